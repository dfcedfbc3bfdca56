//! Connect 4's hints and review: each move's exact score, and what a mistake overlooked.

use super::drawing::landing_square;
use super::engine::Outlook;
use super::state::{Column, State};
use super::themes;
use crate::engine_kit::Sorting;
use crate::midend::{Coach, Contrast, Decision, Rate, Reason, ReviewTerms, Verdict};
use crate::model::{Position, Rating};
use crate::words::{Message, counted};

/// Estimates closer to zero than this say little.
const CLEAR_ESTIMATE: i32 = 12;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        side_names: ["X", "O"],
        usual_idea: "Take the cells that belong to the most lines of four.",
        ..ReviewTerms::new("score with best play, where above 0 wins", "in the solver's score")
    };

    const LESSONS: &[&str] = &[
        include_str!("lessons/four-and-block.txt"),
        include_str!("lessons/under-a-threat.txt"),
        include_str!("lessons/double-threat.txt"),
        include_str!("lessons/forcing-moves.txt"),
        include_str!("lessons/zugzwang.txt"),
        include_str!("lessons/parity.txt"),
    ];

    fn hint(state: &Self, ratings: &[Rating<Column>]) -> Message {
        let outlook = |it: &Rating<Column>| Outlook::of(it.value, it.is_exact, state);
        let mut outlooks = Vec::from_iter(ratings.iter().map(|it| (it.action, outlook(it))));
        let mut text = match outlooks[0] {
            (column, Outlook::Unproven(_)) => {
                format!("Hint: column {column} looks best, as an estimate.")
            }
            (column, outlook) => format!("Hint: column {column} {}.", in_words(outlook)),
        };
        outlooks[1..].order_by_key(|&(column, _)| column);
        for &(column, outlook) in &outlooks[1..] {
            text += &format!("\n  column {column} {}", in_words(outlook));
        }
        if outlooks.iter().any(|(_, outlook)| matches!(outlook, Outlook::Unproven(_))) {
            text += "\nAn estimate is given where a proof would take too long.";
        }
        Message::about(landing_square(state, outlooks[0].0), text)
    }

    fn is_mistake(state: &Self, best: f64, value: f64) -> bool {
        result(best, state) != result(value, state)
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let verdict = Verdict::new(it, &rate(it.view, Some(it.action)));
        let [before, after] = results(&verdict, it.view);
        let is_decisive = before.is_some() && after.is_some() && before != after;
        let (mover, goes_on) = (it.view.to_move(), !it.after.is_over());
        let misses_four = goes_on && !it.view.winning_columns(mover).is_empty();
        let gives_four = goes_on && !it.after.winning_columns(mover.other()).is_empty();
        let is_mistake = verdict.is_mistake || (verdict.loss > 0.0 && (misses_four || gives_four));
        let is_fatal = before != after && after == Some("loss");
        Verdict { is_mistake, is_decisive, is_fatal, ..verdict }
    }

    fn cost(it: &Decision<Self>, verdict: &Verdict) -> String {
        cost(verdict, it.view)
    }

    fn reason(it: &mut Contrast<Self>) -> Reason {
        themes::reason(it)
    }

    fn name(state: &Self, &column: &Column) -> Message {
        Message::about(landing_square(state, column), format!("column {column}"))
    }

    fn worth(state: &Self, rating: &Rating<Column>) -> (String, String) {
        let outlook = Outlook::of(rating.value, rating.is_exact, state);
        let label = match outlook {
            Outlook::Wins(moves) | Outlook::WinsWithin(moves) => format!("W{moves}"),
            Outlook::Loses(moves) | Outlook::LosesWithin(moves) => format!("L{moves}"),
            Outlook::Draws => "=".to_owned(),
            Outlook::Unproven(_) => "?".to_owned(),
        };
        (label, in_words(outlook))
    }
}

pub fn in_words(outlook: Outlook) -> String {
    match outlook {
        Outlook::Wins(moves) => format!("wins in {}", counted(moves, "move")),
        Outlook::WinsWithin(moves) => format!("wins within {}", counted(moves, "move")),
        Outlook::Draws => "draws".to_owned(),
        Outlook::Loses(moves) => format!("loses in {}", counted(moves, "move")),
        Outlook::LosesWithin(moves) => format!("loses within {}", counted(moves, "move")),
        Outlook::Unproven(CLEAR_ESTIMATE..) => "looks good (estimate)".to_owned(),
        Outlook::Unproven(estimate) if estimate <= -CLEAR_ESTIMATE => {
            "looks poor (estimate)".to_owned()
        }
        Outlook::Unproven(_) => "looks even (estimate)".to_owned(),
    }
}

/// The results with the best move and with the one played, where they are proved.
fn results(verdict: &Verdict, state: &State) -> [Option<&'static str>; 2] {
    [verdict.best_value(), verdict.value].map(|value| result(value, state))
}

fn result(value: f64, state: &State) -> Option<&'static str> {
    match Outlook::of(value, false, state) {
        Outlook::Wins(_) | Outlook::WinsWithin(_) => Some("win"),
        Outlook::Draws => Some("draw"),
        Outlook::Loses(_) | Outlook::LosesWithin(_) => Some("loss"),
        Outlook::Unproven(_) => None,
    }
}

fn cost(verdict: &Verdict, state: &State) -> String {
    let moves = counted(verdict.loss as u32, "move");
    match results(verdict, state) {
        [None, _] => format!("let {} force a win", state.to_move().other()),
        [_, None] => "missed a forced win".to_owned(),
        [Some(before), Some(after)] if before != after => {
            format!("threw away a {before} for a {after}")
        }
        _ if verdict.value > 0.0 => format!("put the win off by {moves}"),
        _ => format!("brought the loss {moves} nearer"),
    }
}
