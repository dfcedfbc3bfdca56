//! Connect 4's hints and review: each move's exact score, and what a mistake overlooked.

use super::drawing::landing_square;
use super::engine::Outlook;
use super::state::{Column, State};
use crate::engine_kit::Sorting;
use crate::midend::{Coach, Decision, Rate, ReviewTerms, Verdict};
use crate::model::{Position, Rating, Rules};
use crate::words::{Message, counted, listed};

/// Estimates closer to zero than this say little.
const CLEAR_ESTIMATE: i32 = 12;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        side_names: ["X", "O"],
        ..ReviewTerms::new("score with best play, where above 0 wins", "in the solver's score")
    };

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

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let verdict = Verdict::new(&rate(it.view, Some(it.action)), it.action, 0.0);
        let [before, after] = results(&verdict, it.view);
        let is_decisive = before.is_some() && after.is_some() && before != after;
        let (mover, goes_on) = (it.view.to_move(), !it.after.is_over());
        let misses_four = goes_on && !it.view.winning_columns(mover).is_empty();
        let gives_four = goes_on && !it.after.winning_columns(mover.other()).is_empty();
        let is_mistake = before != after || (verdict.loss > 0.0 && (misses_four || gives_four));
        Verdict { is_mistake, is_decisive, ..verdict }
    }

    fn explain(it: &Decision<Self>, best: &Column, verdict: &Verdict) -> (String, String) {
        (cost(verdict, it.view), reason(it, *best, verdict))
    }

    fn name(it: &Decision<Self>, &column: &Column) -> Message {
        Message::about(landing_square(it.view, column), format!("column {column}"))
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
    [verdict.best_value(), verdict.value].map(|value| match Outlook::of(value, false, state) {
        Outlook::Wins(_) | Outlook::WinsWithin(_) => Some("win"),
        Outlook::Draws => Some("draw"),
        Outlook::Loses(_) | Outlook::LosesWithin(_) => Some("loss"),
        Outlook::Unproven(_) => None,
    })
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

fn reason(it: &Decision<State>, best: Column, verdict: &Verdict) -> String {
    let (mover, enemy) = (it.view.to_move(), it.view.to_move().other());
    if it.view.winning_columns(mover).contains(&best) {
        return format!("Column {best} would have made four at once.");
    } else if let Some(danger) = danger(it.view, *it.action) {
        return danger;
    }
    let outlook = |score: f64| Outlook::of(score, verdict.is_exact, it.view);
    let better = match outlook(verdict.best_value()) {
        Outlook::Wins(moves) | Outlook::WinsWithin(moves) => {
            format!("wins within {}{}", counted(moves, "move"), threat(it.view, best))
        }
        Outlook::Draws => "holds the draw".to_owned(),
        _ => "holds out longer".to_owned(),
    };
    let worse = match outlook(verdict.value) {
        Outlook::Loses(moves) | Outlook::LosesWithin(moves) => {
            format!("{enemy} can force four within {}", counted(moves, "move"))
        }
        Outlook::Unproven(_) => format!("{mover} has no win as quick"),
        _ => format!("{enemy} can hold the draw"),
    };
    format!("Column {best} {better}. After column {}, {worse}.", it.action)
}

/// The position after a move to an open column.
pub fn after(state: &State, column: Column) -> State {
    let mut next = state.clone();
    next.play(column).expect("the column is open");
    next
}

/// Tells how the other side wins within two moves after this one, if it plainly does.
pub fn danger(state: &State, column: Column) -> Option<String> {
    let (next, enemy) = (after(state, column), state.to_move().other());
    let threats = state.winning_columns(enemy);
    let wins = next.winning_columns(enemy);
    match (wins.iter().find(|open| threats.contains(open)), &wins[..]) {
        _ if next.is_over() => None,
        (Some(open), _) => {
            Some(format!("{enemy} was about to make four in column {open}, and had to be blocked."))
        }
        (_, [_, ..]) => Some(format!("It let {enemy} make four on top of it.")),
        _ => next.actions().into_iter().find_map(|reply| {
            let fork = fork(&next, reply)?;
            Some(format!("It let {enemy} play column {reply}, which {fork}."))
        }),
    }
}

/// Describes a move after which its player makes four whatever the reply.
fn fork(state: &State, column: Column) -> Option<String> {
    let (next, mover) = (after(state, column), state.to_move());
    match next.winning_columns(mover)[..] {
        _ if next.is_over() || !next.winning_columns(mover.other()).is_empty() => None,
        [] => None,
        [only] => after(&next, only)
            .winning_columns(mover)
            .contains(&only)
            .then(|| format!("threatens four twice in column {only}, one above the other")),
        ref columns => {
            Some(format!("threatens four in columns {} at once", listed(columns, "and")))
        }
    }
}

/// Tells what a winning move threatens, as the end of a sentence.
pub fn threat(state: &State, column: Column) -> String {
    let forced = after(state, column).winning_columns(state.to_move()).first().copied();
    let forcing = || forced.map(|forced| format!("forces a block in column {forced}"));
    fork(state, column).or_else(forcing).map_or(String::new(), |what| format!(": it {what}"))
}
