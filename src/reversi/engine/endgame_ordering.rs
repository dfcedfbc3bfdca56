//! The order in which the solver tries moves, so that a proof comes soon and is small.

use super::endgame::Solver;
use super::last_moves::odd_quadrants;
use super::ordering::Candidates;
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
        candidates: &mut Candidates,
    ) {
        let patterns = self.midgame.weights.patterns;
        let (features, beyond) = (patterns.features(board), board.empty_count() as i32 - 12);
        // The exact value does not matter for moves that surely fail or surely succeed.
        let (depth, [sure_win, sure_loss], weights) = match self.is_deep {
            true => ((beyond - 2) * 5 / 8, [24, 2], [14 + beyond, 4]),
            false => ((beyond - 2) / 2, [12, 8], [12, 0]),
        };
        let (low, high) = ((-alpha - sure_win) * DISC, (-alpha + sure_loss) * DISC);
        for square in ones(moves) {
            let flips = board.flips_on::<L>(square);
            let (child, features) =
                (board.after(square, flips), patterns.after(&features, square, flips));
            let value = self.midgame.value::<L>(child, &features, depth.max(0) as u32, low, high);
            let replies =
                weights[0] * weighted_mobility::<L>(child) + weights[1] * potential_mobility(child);
            candidates.add(square, flips, value.max(low - 8 * DISC) + replies);
        }
    }
}

/// Fastest-first ordering: few replies make a small tree, and usually a good move too.
#[inline(always)]
pub fn order_fastest_first<L: Lanes>(board: Board, moves: u64, candidates: &mut Candidates) {
    let odd = odd_quadrants(board.empty());
    for square in ones(moves) {
        let flips = board.flips_on::<L>(square);
        let child = board.after(square, flips);
        let bonus = 6 * (odd >> square & 1) + 12 * (CORNERS >> square & 1);
        candidates.add(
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
