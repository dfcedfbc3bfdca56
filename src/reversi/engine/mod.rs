//! The opponents, the advice and the solver, built on one search and one set of learned weights.

mod endgame;
mod last_moves;
mod midgame;
mod opponents;
mod ordering;
mod patterns;
mod player;
mod stability;
#[cfg(test)]
mod tests;
mod training;
mod transposition_table;
mod weights;

use super::board::Board;
use super::state::Move;
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};
use crate::model::{KeepGoing, Rating};
use endgame::Solver;
use midgame::{INFINITY, MidgameSearch};
pub use opponents::{LADDER, choose};
pub use player::Player;
pub use training::Trainer;
use weights::{BUILT_IN, DISC};

#[derive(Clone, Copy)]
struct Effort {
    max_depth: u32,
    /// No deeper iteration is begun after this many nodes.
    nodes: u64,
    /// With this many empty squares or fewer, the game is solved.
    solved: u32,
    /// Moves this close to the best get their true values.
    slack: i32,
}

const HINT: Effort = Effort { max_depth: 60, nodes: 500_000, solved: 18, slack: 2 * INFINITY };

pub struct Outlook {
    /// Each move's square and final margin, best first.
    pub margins: Vec<(usize, i32)>,
    pub is_exact: bool,
}

/// Rates every move, for a hint. The side to move must have a move.
pub fn outlook(board: Board) -> Outlook {
    outlook_within(board, HINT.nodes)
}

/// Each move's final margin, best first, from a search that begins no iteration after `nodes`.
pub fn ratings(board: Board, nodes: u64) -> Vec<Rating<Move>> {
    let Outlook { margins, is_exact } = outlook_within(board, nodes);
    let rating = |(square, margin): (usize, i32)| Rating {
        action: Move(square),
        value: margin.into(),
        is_exact,
    };
    margins.into_iter().map(rating).collect()
}

fn outlook_within(board: Board, nodes: u64) -> Outlook {
    let effort = Effort { nodes, ..HINT };
    let (moves, keep_going): (Vec<usize>, _) = (ones(board.moves()).collect(), &mut || true);
    let is_exact = board.empty_count() <= HINT.solved;
    let mut margins: Vec<(usize, i32)> = if is_exact {
        let solved = |square| Some((square, -solve(board.play(square), keep_going)?.0));
        moves.into_iter().filter_map(solved).collect()
    } else {
        let values = on_widest_lanes(IterativeDeepening { board, moves, effort, keep_going });
        values
            .into_iter()
            .map(|(square, value)| (square, (value + DISC / 2).div_euclid(DISC)))
            .collect()
    };
    margins.sort_by_key(|&(_, margin)| -margin);
    Outlook { margins, is_exact }
}

/// The exact score, and a move that reaches it if there is any move. `None` if `keep_going` said stop.
pub fn solve(board: Board, keep_going: KeepGoing) -> Option<(i32, Option<usize>)> {
    struct Solve<'a>(Board, KeepGoing<'a>);
    impl Task for Solve<'_> {
        type Output = Option<(i32, Option<usize>)>;

        fn on<L: Lanes>(self) -> Self::Output {
            Solver::new(&BUILT_IN, self.0.empty_count(), self.1).solve::<L>(self.0)
        }
    }
    on_widest_lanes(Solve(board, keep_going))
}

/// A task that searches deeper and deeper, and returns the moves with their values, best first.
struct IterativeDeepening<'a> {
    board: Board,
    moves: Vec<usize>,
    effort: Effort,
    keep_going: KeepGoing<'a>,
}

impl Task for IterativeDeepening<'_> {
    type Output = Vec<(usize, i32)>;

    fn on<L: Lanes>(self) -> Self::Output {
        let Self { board, moves, effort, keep_going } = self;
        let mut midgame = MidgameSearch::new(&BUILT_IN, effort.nodes.ilog2() - 4);
        let mut values = Vec::from_iter(moves.into_iter().map(|square| (square, 0)));
        for depth in 1..=effort.max_depth.min(board.empty_count()) {
            let (mut deeper, mut best) = (values.clone(), -INFINITY);
            for (square, value) in &mut deeper {
                if depth > 1 && !keep_going() {
                    return values;
                }
                let floor = (best - effort.slack).max(-INFINITY);
                let mut search =
                    |ceiling| midgame.move_value::<L>(board, *square, depth, floor, ceiling);
                let may_count = floor == -INFINITY || search(floor + 1) > floor;
                *value = if may_count { search(INFINITY).max(floor) } else { floor };
                best = best.max(*value);
            }
            values = deeper;
            values.sort_by_key(|&(_, value)| -value);
            if midgame.nodes >= effort.nodes {
                break;
            }
        }
        values
    }
}
