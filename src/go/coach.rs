//! Go's hints and review: the chance of winning that each move costs, and the tactic it misses.

use super::board::Board;
use super::drawing::square;
use super::ladders::ladder;
use super::moves::{Action, Move};
use super::points::{Point, Points};
use super::state::{Phase, State};
use super::{engine, narration};
use crate::midend::{Coach, Decision, Rate, ReviewTerms, Verdict};
use crate::model::{Position, Rating, Rules};
use crate::words::{Message, counted, listed, wrapped};

const LEAST_MISTAKE: f64 = 0.1;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        baseline: 50.0,
        chart_unit: "%",
        side_names: ["Black", "White"],
        ..ReviewTerms::new("chance of winning, as an estimate", "in chance of winning")
    };

    fn hint(state: &Self, ratings: &[Rating<Action>]) -> Message {
        if let Phase::Counting(marked) = state.phase() {
            let dead = engine::dead_stones(state.board());
            let (looks, stones) = (
                if dead == marked { "right" } else { "wrong" },
                narration::dead_stones(state.board(), dead),
            );
            let text = wrapped(&format!("Hint: the count looks {looks}. {stones}"));
            return Message::about(dead.iter().map(|point| square(state, point)), text);
        }
        let Some(point) = stone(ratings[0].action) else {
            return "Hint: pass. Nothing is left to gain.".into();
        };
        let (aim, mover, percent) =
            (purpose(state, point), state.to_move(), (100.0 * ratings[0].value).round());
        let mut text =
            format!("Hint: {point}{aim}. {mover}'s chance of winning is then about {percent}%.");
        let others = Vec::from_iter(ratings[1..].iter().filter_map(|it| stone(it.action)).take(2));
        if !others.is_empty() {
            text += &format!("\nAlso worth a look: {}.", listed(others, "and"));
        }
        Message::about([square(state, point)], wrapped(&text))
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let mut ratings = rate(it.view, Some(it.action));
        // The engine cannot know which stones the players then agreed to be dead.
        if let (Phase::Counted(_), [played, best]) = (it.after.phase(), &mut ratings[..])
            && stone(best.action).is_some()
        {
            let wins = it.after.winner().map(|winner| winner == it.view.side_to_move());
            played.value = wins.map_or(0.5, f64::from);
        }
        let verdict = Verdict::new(&ratings, it.action, 0.0);
        Verdict { standing: 100.0 * verdict.value, ..verdict.mistaken_from(LEAST_MISTAKE) }
    }

    fn explain(it: &Decision<Self>, best: &Action, verdict: &Verdict) -> (String, String) {
        let [before, after] = [verdict.best_value(), verdict.value].map(|chance| 100.0 * chance);
        (format!("cut the chance of winning from {before:.0}% to {after:.0}%"), reason(it, best.0))
    }

    fn name(it: &Decision<Self>, action: &Action) -> Message {
        match action.0 {
            Move::Stone(point) => Message::about([square(it.view, point)], point.to_string()),
            Move::Resign => "a resignation".into(),
            _ => "a pass".into(),
        }
    }
}

fn stone(action: Action) -> Option<Point> {
    if let Move::Stone(point) = action.0 { Some(point) } else { None }
}

/// Tells what a stone achieves, as the end of a sentence. The text is empty if that is unclear.
fn purpose(state: &State, point: Point) -> String {
    let (before, mover) = (state.board(), state.to_move());
    let Some(after) = before.after(mover, point) else { return String::new() };
    let groups_beside =
        |colour| before.stones(colour).joined_to(Points::from(point).widened()).parts();
    let with_liberties = |colour, count| -> usize {
        groups_beside(colour)
            .filter(|&group| before.liberties(group).len() == count)
            .map(Points::len)
            .sum()
    };
    let is_safe = after.liberties(after.group(point)).len() > 1;
    match [
        with_liberties(mover.other(), 1),
        with_liberties(mover, 1),
        with_liberties(mover.other(), 2),
    ] {
        [taken @ (1..), ..] => format!(", to capture {}", counted(taken, "stone")),
        [_, saved @ (1..), _] if is_safe => format!(", to save {}", counted(saved, "stone")),
        [.., threatened @ (1..)] => format!(", to threaten {}", counted(threatened, "stone")),
        _ if groups_beside(mover).count() > 1 => ", to connect".to_owned(),
        _ => String::new(),
    }
}

fn reason(it: &Decision<State>, best: Move) -> String {
    let fault = match it.action.0 {
        Move::Stone(point) => fault(it, point, best),
        Move::Resign => Some("The game was not lost yet.".to_owned()),
        _ => Some("There was still something to play for.".to_owned()),
    };
    let Move::Stone(best) = best else { return fault.unwrap_or_default() };
    let aim = Some(purpose(it.view, best)).filter(|aim| !aim.is_empty());
    let aim = aim.map(|aim| format!("The move to play was {best}{aim}."));
    let place = || match it.action.0 {
        Move::Stone(point) if distance(point, best) > 3 => {
            format!("The play that mattered was elsewhere, {}.", region(it.view.board(), best))
        }
        _ => format!("It was the right area, but {best} does more there."),
    };
    Some(Vec::from_iter(fault.into_iter().chain(aim)).join(" "))
        .filter(|text| !text.is_empty())
        .unwrap_or_else(place)
}

/// Tells what is plainly wrong with a stone, by the rules and by reading ladders.
fn fault(it: &Decision<State>, point: Point, best: Move) -> Option<String> {
    let (before, after, mover) = (it.view.board(), it.after.board(), it.view.to_move());
    let (own, enemy) = (after.group(point), mover.other());
    let instead = if let Move::Stone(best) = best { before.after(mover, best) } else { None };
    let instead = instead.unwrap_or(*before);
    // Stones that the better move would also leave in atari are not held against this one.
    let in_atari = after.stones(mover).parts().filter(|&group| {
        let as_well = instead.liberties(instead.stones(mover).joined_to(group)).len() == 1;
        after.liberties(group).len() == 1 && (group == own || !as_well)
    });
    let captures = after.stones(enemy) != before.stones(enemy);
    let beside = (Points::from(point).widened() & before.points()) - point.into();
    Some(if let Some(group) = in_atari.max_by_key(|group| group.len()).filter(|_| !captures) {
        let (stones, last) = (counted(group.len(), "stone"), after.liberties(group));
        let verb = if group == own { "put" } else { "left" };
        format!("It {verb} {stones} in atari, for {enemy} to capture at {last}.")
    } else if let Some(line) = ladder(it.after, point).filter(|_| !it.after.is_over()) {
        format!("{enemy} can capture it by a run of ataris, starting at {}.", line[0])
    } else if (beside - before.stones(mover)).is_empty() {
        "It filled one of its own eyes.".to_owned()
    } else if beside.len() < 4 && 3 * before.occupied().len() < before.points().len() && !captures {
        "A stone on the edge surrounds very little, so early in the game.".to_owned()
    } else {
        return None;
    })
}

fn distance(a: Point, b: Point) -> usize {
    a.column().abs_diff(b.column()) + a.row().abs_diff(b.row())
}

fn region(board: &Board, point: Point) -> &'static str {
    const REGIONS: [[&str; 3]; 3] = [
        ["in the lower left", "on the lower side", "in the lower right"],
        ["on the left side", "in the centre", "on the right side"],
        ["in the upper left", "on the upper side", "in the upper right"],
    ];
    REGIONS[3 * point.row() / board.size()][3 * point.column() / board.size()]
}
