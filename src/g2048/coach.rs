//! The hints and review of 2048: the points that each slide is expected to cost, apart from luck.

use super::board::{Board, Tile, value};
use super::narration::made;
use super::state::{Action, State, key};
use crate::midend::{Coach, Decision, Rate, ReviewTerms, Role, Verdict};
use crate::model::Rating;
use crate::model::grid::Direction;
use crate::words::{Message, counted};

/// A mistake costs at least this share of the points to come. It is small, since the AI can mend
/// most of the harm. A smaller difference may be only the network's error.
const LEAST_MISTAKE: f64 = 0.002;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        luck,
        ..ReviewTerms::new("points to come, if the AI took over", "expected points")
    };

    fn hint(state: &Self, ratings: &[Rating<Action>]) -> Message {
        let (board, Rating { action: best, value: most, .. }) = (state.board(), &ratings[0]);
        let tiles = if let Action::Slide(way) = *best { made(board, way) } else { None };
        let effect = tiles.map_or(String::new(), |tiles| format!(", which makes {tiles}"));
        let mut text = format!("Hint: {}{effect}.", named(*best));
        for Rating { action, value, .. } in &ratings[1..] {
            let verdict = match (most - value) / most.max(1.0) {
                ..LEAST_MISTAKE => "is about as good",
                ..0.02 => "is a little worse",
                ..0.5 => "is worse",
                _ => "may well lose the game",
            };
            text += &format!("\n  {} {verdict}", named(*action));
        }
        for blocked in Direction::ALL.into_iter().filter(|&way| board.slid(way).is_none()) {
            text += &format!("\n  {} changes nothing", named(Action::Slide(blocked)));
        }
        text.into()
    }

    fn role(action: &Action) -> Role {
        if *action == Action::Continue { Role::Note } else { Role::Decision }
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let worth = rate(it.after, None).first().map_or(0.0, |best| best.value.round());
        let mut ratings = rate(it.view, Some(it.action));
        ratings.iter_mut().for_each(|rating| rating.value = rating.value.round());
        let verdict = Verdict::new(&ratings, it.action, 0.0);
        let luck = (it.after.points() - it.view.points()) as f64 + worth - verdict.value;
        let least = (LEAST_MISTAKE * verdict.best_value()).max(1.0);
        Verdict { luck, is_decisive: it.after.board().is_stuck(), ..verdict.mistaken_from(least) }
    }

    fn explain(it: &Decision<Self>, best: &Action, verdict: &Verdict) -> (String, String) {
        let percent = 100.0 * verdict.loss / verdict.best_value().max(1.0);
        let cost =
            format!("cost {} expected points, or {percent:.1}% of those to come", verdict.loss);
        let (&Action::Slide(played), &Action::Slide(best)) = (it.action, best) else {
            return (cost, String::new());
        };
        (cost, reason(it.view.board(), played, best, verdict))
    }

    fn name(_: &Decision<Self>, action: &Action) -> Message {
        named(*action).into()
    }
}

fn named(action: Action) -> String {
    match action {
        Action::Slide(way) => format!("{} ({way})", key(way)),
        Action::Continue => action.to_string(),
    }
}

fn reason(board: Board, played: Direction, best: Direction, verdict: &Verdict) -> String {
    let [worse, better] = [played, best].map(|way| board.slid(way).unwrap_or(board));
    let [risk, less] = [worse, better].map(|after| 100.0 * chance_of_ending(after));
    let [room, more] = [worse, better].map(|after| after.empty_squares().count());
    let top = board.highest();
    if risk > less {
        format!(
            "The next tile then ends the game {risk:.0}% of the time, and after {best} {less:.0}%."
        )
    } else if verdict.is_decisive && risk < 100.0 {
        format!("The new tile was bad luck: it ends the game only {risk:.0}% of the time.")
    } else if verdict.is_decisive {
        "No new tile could have left a move, so the game was lost before this.".to_owned()
    } else if is_cornered(better) && !is_cornered(worse) {
        let verb = if is_cornered(board) { "pulled" } else { "left" };
        format!("It {verb} the {top} out of a corner, where small tiles cannot get behind it.")
    } else if let Some(tiles) = made(board, best).filter(|_| more > room) {
        format!(
            "It left {} empty. Going {best} makes {tiles}, and leaves {more}.",
            counted(room, "cell")
        )
    } else if let Some((large, next)) = parted(better, worse) {
        let other = if large == next { "other " } else { "" };
        format!(
            "It left the {large} apart from the {other}{next}, and going {best} has them side by side."
        )
    } else {
        format!("Going {best} leaves the tiles in better order for the merges to come.")
    }
}

fn luck(moves: &[(usize, &Verdict)]) -> Option<String> {
    let own: f64 = moves.iter().map(|(_, verdict)| verdict.loss).sum();
    // The move that ended the game is left out, since its own explanation tells of its luck.
    let others = moves.iter().filter(|(_, verdict)| !verdict.is_decisive);
    let (number, worst) = others.min_by(|a, b| a.1.luck.total_cmp(&b.1.luck))?;
    (worst.luck < -LEAST_MISTAKE * worst.value).then(|| {
        format!(
            "All the moves together cost {own} expected points. The unluckiest tile came \
                 after move {number}, and cost {}.",
            -worst.luck
        )
    })
}

/// The chance that the new tile leaves no move.
fn chance_of_ending(slid: Board) -> f64 {
    let tiles = slid.empty_squares().flat_map(|square| [(square, 1, 0.9), (square, 2, 0.1)]);
    let ending = tiles.filter(|&(square, rank, _)| slid.with(Tile { square, rank }).is_stuck());
    ending.fold(0.0, |sum, it| sum + it.2) / slid.empty_squares().count().max(1) as f64
}

fn is_cornered(board: Board) -> bool {
    let side = board.side();
    let corners = [0, side - 1, side * (side - 1), side * side - 1];
    corners.into_iter().any(|cell| value(board.ranks()[cell]) == board.highest())
}

/// Finds the largest two tiles, equal or one twice the other, that touch only in `together`.
fn parted(together: Board, apart: Board) -> Option<(u32, u32)> {
    let touch = |board: Board, large, next| {
        let size = board.size();
        (0..size.area()).filter(|&cell| board.ranks()[cell] == large).any(|cell| {
            let mut beside =
                Direction::ALL.into_iter().filter_map(|way| size.step(size.square(cell), way));
            beside.any(|square| board.at(square) == next)
        })
    };
    let mut pairs =
        (3..=apart.highest().ilog2() as u8).rev().flat_map(|it| [(it, it), (it, it - 1)]);
    let found = pairs.find(|&(large, next)| {
        touch(together, large, next)
            && !touch(apart, large, next)
            && [large, next].iter().all(|it| apart.ranks().contains(it))
    });
    found.map(|(large, next)| (value(large), value(next)))
}
