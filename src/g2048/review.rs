//! The review of 2048: the points that each slide was expected to cost, apart from the luck of the tiles.

use super::board::{Board, SIDE, SIZE, Tile, value};
use super::engine::{HARD_BUDGET, rank_within};
use super::narration::made;
use super::state::{Action, State, key};
use crate::front::review::{self, Chart, Decision, Role, Verdict};
use crate::model::grid::{Direction, Square};
use crate::model::{KeepGoing, Rating};
use crate::words::counted;

/// The boards that a whole review may value. Only a very long game gets less than `hard` would.
const BOARDS: f64 = 80e6;
/// A mistake costs at least this share of the points to come.
const LEAST_MISTAKE: f64 = 0.02;
const CORNERS: [usize; 4] = [0, SIDE - 1, SIDE * (SIDE - 1), SIDE * SIDE - 1];

/// It keeps the last board that it rated, with its worth, since the move before led there.
#[derive(Default)]
pub struct Coach(Option<(Board, f64)>);

impl review::Coach<State> for Coach {
    const CHART: Chart = Chart::of("points to come, if the AI took over");
    const LOSS_UNIT: &str = "expected points";

    fn judge(&mut self, it: &Decision<State>, share: f64, _: KeepGoing) -> Verdict<Action> {
        let budget = HARD_BUDGET.min((BOARDS * share) as u64);
        let rate = |board| {
            let rating = |(way, points): (Direction, f32)| Rating {
                action: Action::Slide(way),
                value: points.round().into(),
                is_exact: false,
            };
            Vec::from_iter(rank_within(board, budget).into_iter().map(rating))
        };
        let (ratings, next) = (rate(it.view.board()), it.after.board());
        let known = self.0.replace((it.view.board(), ratings[0].value)).filter(|it| it.0 == next);
        let worth = known.map_or_else(|| rate(next).first().map_or(0.0, |it| it.value), |it| it.1);
        let verdict = Verdict::from_ratings(&ratings, it.action, 0.0);
        let luck = (it.after.points() - it.view.points()) as f64 + worth - verdict.value;
        let least = (LEAST_MISTAKE * verdict.best_value()).max(1.0);
        Verdict { luck, is_decisive: next.is_stuck(), ..verdict.mistaken_from(least) }
    }

    fn cost(verdict: &Verdict<Action>) -> String {
        let percent = 100.0 * verdict.loss / verdict.best_value().max(1.0);
        format!("cost {} expected points, or {percent:.0}% of those to come", verdict.loss)
    }

    fn reason(it: &Decision<State>, verdict: &Verdict<Action>) -> String {
        let (Action::Slide(played), Action::Slide(best)) = (*it.action, verdict.best) else {
            return String::new();
        };
        let board = it.view.board();
        let [worse, better] = [played, best].map(|way| board.slid(way).unwrap_or(board));
        let [risk, less] = [worse, better].map(|after| 100.0 * chance_of_ending(after));
        let [room, more] =
            [worse, better].map(|after| after.0.iter().filter(|&&it| it == 0).count());
        let (top, best) = (board.highest(), best.word());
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
        } else if let Action::Slide(way) = verdict.best
            && let Some(tiles) = made(board, way).filter(|_| more > room)
        {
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

    fn squares(_: &Decision<State>, _: &Action) -> Vec<Square> {
        Vec::new()
    }

    fn role(action: &Action) -> Role {
        if *action == Action::Continue { Role::Note } else { Role::Decision }
    }

    fn luck(moves: &[(usize, &Verdict<Action>)]) -> Option<String> {
        let own: f64 = moves.iter().map(|(_, verdict)| verdict.loss).sum();
        // The reason for a last move tells of its own luck.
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

    fn name(_: &Decision<State>, action: &Action) -> String {
        match *action {
            Action::Slide(way) => format!("{} ({way})", key(way)),
            Action::Continue => action.to_string(),
        }
    }
}

/// The chance that the new tile leaves no move.
fn chance_of_ending(slid: Board) -> f64 {
    let empty = Vec::from_iter((0..SIZE.area()).filter(|&cell| slid.0[cell] == 0));
    let tiles = empty.iter().flat_map(|&cell| [(cell, 1, 0.9), (cell, 2, 0.1)]);
    let ends = |cell, rank| slid.with(Tile { square: SIZE.square(cell), rank }).is_stuck();
    let chance = tiles.filter(|&(cell, rank, _)| ends(cell, rank)).fold(0.0, |sum, it| sum + it.2);
    chance / empty.len().max(1) as f64
}

fn is_cornered(board: Board) -> bool {
    CORNERS.into_iter().any(|cell| value(board.0[cell]) == board.highest())
}

/// The largest two tiles, equal or one the half of the other, that touch only on the first board.
fn parted(together: Board, apart: Board) -> Option<(u32, u32)> {
    let touch = |board: Board, large, next| {
        (0..SIZE.area()).filter(|&cell| board.0[cell] == large).any(|cell| {
            let beside =
                Direction::ALL.into_iter().filter_map(|way| SIZE.step(SIZE.square(cell), way));
            beside.map(|at| board.0[SIZE.index(at)]).any(|rank| rank == next)
        })
    };
    let mut pairs =
        (3..=apart.highest().ilog2() as u8).rev().flat_map(|it| [(it, it), (it, it - 1)]);
    let found = pairs.find(|&(large, next)| {
        touch(together, large, next)
            && !touch(apart, large, next)
            && [large, next].iter().all(|it| apart.0.contains(it))
    });
    found.map(|(large, next)| (value(large), value(next)))
}
