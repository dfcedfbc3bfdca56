//! Looks a number of moves ahead, and judges what it reaches by the learned weights.

use super::ordering::{Candidate, Candidates};
use super::patterns::Features;
use super::table::{Known, Table};
use super::weights::{DISC, Weights};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::reversi::board::Board;

pub const BEYOND: i32 = 65 * DISC;

/// From this depth on, a position is worth a place in the table and ordering its moves.
const DEEP: u32 = 2;
/// From this depth on, a shallow search that ends far outside the window stands for the deep one.
const SELECTIVE: u32 = 4;

pub struct Lookahead<'a> {
    pub weights: &'a Weights,
    pub nodes: u64,
    table: Table,
}

impl<'a> Lookahead<'a> {
    pub fn new(weights: &'a Weights, table_bits: u32) -> Self {
        Self { weights, nodes: 0, table: Table::new(table_bits) }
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
        if depth < DEEP {
            let mut best = -BEYOND;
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

        let known = self.table.get(board);
        if let Some(bound) = known.settles(alpha, beta).filter(|_| u32::from(known.depth) >= depth)
        {
            return bound;
        }
        if depth >= SELECTIVE && beta - alpha == 1 {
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
            let cost = if square == known.best.into() {
                -4 * BEYOND
            } else {
                let (child, features) =
                    (board.after(square, flips), patterns.after(features, square, flips));
                self.value::<L>(child, &features, depth / 6, -BEYOND, BEYOND)
            };
            candidates.add(square, flips, cost);
        }
        let (mut best, mut best_square) = (-BEYOND, 0);
        for Candidate { square, flips } in &mut candidates {
            let (child, features) =
                (board.after(square, flips), patterns.after(features, square, flips));
            let floor = alpha.max(best);
            // After the first, a move most likely fails, which a null window shows sooner.
            let ceiling = if best == -BEYOND { beta } else { floor + 1 };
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
        let fresh = Known { depth: depth as u8, best: known.best, ..Known::NOTHING };
        self.table.put(board, fresh.with(best, best_square, alpha, beta));
        best
    }
}
