//! The midgame search: principal variation search with ProbCut, over the learned evaluation.

use super::ordering::{Candidate, Candidates};
use super::patterns::Features;
use super::transposition_table::{TableEntry, TranspositionTable};
use super::weights::{DISC, Weights};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::reversi::board::Board;

pub const INFINITY: i32 = 65 * DISC;

/// From this depth on, a position is worth a table entry and move ordering.
const MIN_TABLE_DEPTH: u32 = 2;
/// ProbCut: from this depth on, a shallow search far outside the window stands for the deep one.
const MIN_PROBCUT_DEPTH: u32 = 4;

pub struct MidgameSearch<'a> {
    pub weights: &'a Weights,
    pub nodes: u64,
    table: TranspositionTable,
}

impl<'a> MidgameSearch<'a> {
    pub fn new(weights: &'a Weights, table_bits: u32) -> Self {
        Self { weights, nodes: 0, table: TranspositionTable::new(table_bits) }
    }

    /// The value of the move on `square`, if it is within the window, or else a bound.
    pub fn move_value<L: Lanes>(
        &mut self,
        board: Board,
        square: usize,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        L::compiled(
            #[inline(always)]
            || {
                let child = board.after(square, board.flips_on::<L>(square));
                let features = self.weights.patterns.features(child);
                -self.value::<L>(child, &features, depth - 1, -beta, -alpha)
            },
        )
    }

    #[inline(always)]
    pub fn value<L: Lanes>(
        &mut self,
        board: Board,
        features: &Features,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.nodes += 1;
        if depth == 0 && board.own != 0 && board.empty() != 0 {
            return self.weights.value::<L>(board, features);
        }
        L::compiled(
            #[inline(always)]
            move || self.expand::<L>(board, features, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn expand<L: Lanes>(
        &mut self,
        board: Board,
        features: &Features,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let (moves, patterns) = (board.moves_on::<L>(), self.weights.patterns);
        if moves == 0 {
            if board.passed().moves_on::<L>() == 0 {
                return board.final_margin() * DISC;
            }
            return -self.value::<L>(board.passed(), &features.passed(), depth, -beta, -alpha);
        }
        if depth < MIN_TABLE_DEPTH {
            let mut best = -INFINITY;
            for square in ones(moves) {
                let flips = board.flips_on::<L>(square);
                let (child, features) =
                    (board.after(square, flips), patterns.after(features, square, flips));
                best = best.max(-self.value::<L>(child, &features, 0, -beta, -alpha));
                if best >= beta {
                    break;
                }
            }
            return best;
        }

        let entry = self.table.get(board);
        if let Some(bound) = entry.cutoff(alpha, beta).filter(|_| u32::from(entry.depth) >= depth) {
            return bound;
        }
        if depth >= MIN_PROBCUT_DEPTH && beta - alpha == 1 {
            let shallow = depth / 4 * 2 + depth % 2;
            let margin = (3 * DISC) + (depth - shallow) as i32 * DISC / 3;
            let (low, high) = (alpha - margin, beta + margin);
            let guess = self.weights.value::<L>(board, features);
            if guess >= beta && self.value::<L>(board, features, shallow, high - 1, high) >= high {
                return beta;
            }
            if guess <= alpha && self.value::<L>(board, features, shallow, low, low + 1) <= low {
                return alpha;
            }
        }

        let mut candidates = Candidates::new();
        for square in ones(moves) {
            let flips = board.flips_on::<L>(square);
            let cost = if square == usize::from(entry.best) {
                -4 * INFINITY
            } else {
                let (child, features) =
                    (board.after(square, flips), patterns.after(features, square, flips));
                self.value::<L>(child, &features, depth / 6, -INFINITY, INFINITY)
            };
            candidates.add(square, flips, cost);
        }
        let (mut best, mut best_square) = (-INFINITY, 0);
        for Candidate { square, flips } in &mut candidates {
            let (child, features) =
                (board.after(square, flips), patterns.after(features, square, flips));
            let floor = alpha.max(best);
            // After the first, a move most likely fails, which a null window shows sooner.
            let ceiling = if best == -INFINITY { beta } else { floor + 1 };
            let mut value = -self.value::<L>(child, &features, depth - 1, -ceiling, -floor);
            if value >= ceiling && value < beta {
                value = -self.value::<L>(child, &features, depth - 1, -beta, -floor);
            }
            if value > best {
                (best, best_square) = (value, square);
                if best >= beta {
                    break;
                }
            }
        }
        let fresh = TableEntry { depth: depth as u8, best: entry.best, ..TableEntry::UNKNOWN };
        self.table.put(board, fresh.with_result(best, best_square, alpha, beta));
        best
    }
}
