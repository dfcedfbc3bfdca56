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
use super::state::Move;
use crate::engine_kit::Sorting;
use crate::engine_kit::bits::ones;
use crate::model::{KeepGoing, Rating};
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
    if board.empty_count() <= HINT.solved
        && let Some(margins) = exact_margins(board, &mut || true)
    {
        return Outlook { margins, is_exact: true };
    }
    let (moves, effort) = (ones(board.moves()).collect(), Effort { nodes, ..HINT });
    let values = search(Some(&NETWORK), board, moves, effort, &mut || true).into_iter();
    let margins = values.map(|(square, value)| (square, (value + DISC / 2).div_euclid(DISC)));
    Outlook { margins: margins.collect(), is_exact: false }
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
