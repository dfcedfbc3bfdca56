//! The order in which the solver tries moves, so that a proof comes soon and is small.

use super::endgame::{MANY_EMPTIES, Solver};
use super::last_moves::odd_quadrants;
use super::move_list::MoveList;
use super::weights::DISC;
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::reversi::board::{Board, CORNERS, widened};

impl Solver<'_> {
    #[inline(always)]
    pub fn order_by_evaluation<L: Lanes>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        list: &mut MoveList,
    ) {
        let (node, beyond) = (self.midgame.node_at::<L>(board), board.empty_count() - MANY_EMPTIES);
        let depth = beyond.saturating_sub(2) * 5 / 8;
        // The exact value does not matter for moves that surely fail or surely succeed.
        let (low, high) = ((-alpha - 24) * DISC, (-alpha + 2) * DISC);
        for square in ones(moves) {
            let flips = board.flips_on::<L>(square);
            let child = self.midgame.child::<L>(&node, square, flips);
            let value = self.midgame.value::<L>(&child, depth, low, high);
            let replies = (14 + beyond as i32) * weighted_mobility::<L>(child.board)
                + 4 * potential_mobility(child.board);
            list.add(square, flips, value.max(low - 8 * DISC) + replies);
        }
    }
}

/// Fastest-first ordering: few replies make a small tree, and usually a good move too.
#[inline(always)]
pub fn order_fastest_first<L: Lanes>(board: Board, moves: u64, list: &mut MoveList) {
    let odd = odd_quadrants(board.empty());
    for square in ones(moves) {
        let flips = board.flips_on::<L>(square);
        let child = board.after(square, flips);
        let bonus = 6 * (odd >> square & 1) + 12 * (CORNERS >> square & 1);
        list.add(
            square,
            flips,
            16 * weighted_mobility::<L>(child) + 4 * potential_mobility(child) - bonus as i32,
        );
    }
}

/// The empty squares beside the other side's discs, where the mover may get moves later.
#[inline(always)]
fn potential_mobility(board: Board) -> i32 {
    (widened(board.other) & board.empty()).count_ones() as i32
}

/// The mover's number of moves, where a corner counts twice.
#[inline(always)]
fn weighted_mobility<L: Lanes>(board: Board) -> i32 {
    let moves = board.moves_on::<L>();
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}
