//! The opponents, the advice and the solver, which share one midgame search.

mod abdada;
mod best;
mod endgame;
mod iterative_deepening;
mod last_moves;
mod midgame;
mod move_list;
mod move_ordering;
mod mtdf;
mod network;
mod opponents;
mod patterns;
mod player;
mod stability;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub mod training;
mod transposition_table;
mod weights;

use super::board::Board;
use super::state::{Move, State};
use crate::engine_kit::Sorting;
use crate::engine_kit::bits::ones;
use crate::model::{KeepGoing, Position, Rating};
pub use iterative_deepening::{Deepening, Wanted};
use midgame::INFINITY;
pub use mtdf::solve_with;
use network::{NETWORK, Network};
pub use opponents::{LADDER, choose};
pub use player::Player;
use weights::DISC;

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

const HINT: Effort = Effort { max_depth: 60, nodes: 250_000, solved: 18, slack: 2 * INFINITY };

/// With this many empty squares or fewer, solving takes only a moment.
const QUICKLY_SOLVED: u32 = 14;
/// A line that is not solved has this many moves, each found with this share of the budget.
const LINE_LENGTH: usize = 8;
const LINE_SHARE: f64 = 0.02;

/// Gives each move's final margin, best first. A `budget` of 1 is a hint's.
pub fn ratings(board: Board, budget: f64, keep_going: KeepGoing) -> Vec<Rating<Move>> {
    ratings_solving(HINT.solved, board, budget, keep_going)
}

/// Gives a move and the play after it: to the end if that can be solved, and else a few moves.
pub fn best_line(state: &State, first: Move, budget: f64, keep_going: KeepGoing) -> Vec<Move> {
    let is_solved = state.board().empty_count() <= most_solved(budget);
    let (mut state, mut line, mut next) = (*state, Vec::new(), Some(first));
    while let Some(square) = next {
        line.push(square);
        state.play(square).expect("the engine's moves are legal");
        let (board, nodes) = (state.board(), (LINE_SHARE * budget * HINT.nodes as f64) as u64);
        next = match is_solved {
            _ if state.is_over() => None,
            true => solve(board, keep_going).and_then(|(_, best)| best).map(Move),
            false if line.len() == LINE_LENGTH => None,
            false => {
                let (moves, effort) =
                    (ones(board.moves()).collect(), Effort { nodes, slack: 0, ..HINT });
                Some(Move(search(Some(&NETWORK), board, moves, effort, keep_going)[0].0))
            }
        };
    }
    line
}

/// Work with less than a hint's budget is wanted at once.
fn most_solved(budget: f64) -> u32 {
    if budget < 1.0 { QUICKLY_SOLVED } else { HINT.solved }
}

fn ratings_solving(
    solved: u32,
    board: Board,
    budget: f64,
    keep_going: KeepGoing,
) -> Vec<Rating<Move>> {
    let can_be_solved = board.empty_count() <= solved;
    let exact = can_be_solved.then(|| exact_margins(board, keep_going)).flatten();
    let is_exact = exact.is_some();
    let margins = exact.unwrap_or_else(|| {
        let effort = Effort { nodes: (budget * HINT.nodes as f64) as u64, ..HINT };
        let values =
            search(Some(&NETWORK), board, ones(board.moves()).collect(), effort, keep_going);
        values
            .into_iter()
            .map(|(square, value)| (square, (value + DISC / 2).div_euclid(DISC)))
            .collect()
    });
    let rating = |(square, margin): (usize, i32)| Rating {
        action: Move(square),
        value: margin.into(),
        is_exact,
    };
    margins.into_iter().map(rating).collect()
}

/// Each move's square and final margin, best first, or `None` if `keep_going` said stop.
pub fn exact_margins(board: Board, keep_going: KeepGoing) -> Option<Vec<(usize, i32)>> {
    let solved = |square| Some((square, -solve(board.play(square), keep_going)?.0));
    let mut margins = ones(board.moves()).map(solved).collect::<Option<Vec<_>>>()?;
    margins.order_by_key(|&(_, margin)| -margin);
    Some(margins)
}

/// The exact score, and a move that reaches it if there is any move. The result is `None` if
/// `keep_going` said stop.
pub fn solve(board: Board, keep_going: KeepGoing) -> Option<(i32, Option<usize>)> {
    solve_with(1, board, keep_going)
}

/// The moves with their values, best first.
fn search(
    network: Option<&'static Network>,
    board: Board,
    moves: Vec<usize>,
    effort: Effort,
    keep_going: KeepGoing,
) -> Vec<(usize, i32)> {
    let mut search = Deepening::with_network(network, board, moves, effort.nodes);
    while search.depth < effort.max_depth
        && search.nodes() < effort.nodes
        && search.deepen(Wanted::Within(effort.slack), keep_going)
    {}
    search.values
}
