//! Solves a position exactly, by asking again and again whether its score is above some bound.

use super::last_moves::{few, odd_quarters};
use super::midgame::{BEYOND, Lookahead};
use super::ordering::{Candidate, Candidates};
use super::stability::stable;
use super::table::{Known, NO_SQUARE, Table};
use super::weights::{DISC, Weights};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::play::KeepGoing;
use crate::reversi::board::{Board, CORNERS, widened};

/// Up to this many empty squares, moves are tried in a fixed order.
const FEW: u32 = 6;
/// From this many on, they are ordered by the weights, and positions go in the large table.
const MANY: u32 = 12;
/// From this many on, the watcher is called.
const WATCHED: u32 = 17;

pub struct Solver<'a> {
    lookahead: Lookahead<'a>,
    large: Table,
    /// Small enough to stay in the cache.
    small: Table,
    keep_going: KeepGoing<'a>,
    stopped: bool,
}

impl<'a> Solver<'a> {
    /// For positions with up to `empty_count` empty squares. Takes at most 73 MB.
    pub fn new(weights: &'a Weights, empty_count: u32, keep_going: KeepGoing<'a>) -> Self {
        let bits = empty_count.saturating_sub(5).clamp(6, 20);
        Self {
            lookahead: Lookahead::new(weights, bits.min(17)),
            large: Table::new(bits),
            small: Table::new(bits.min(13)),
            keep_going,
            stopped: false,
        }
    }

    /// The score and a move that reaches it, if there is any move. `None` if the watcher said stop,
    /// after which the tables are spoiled and the solver gives no more answers.
    pub fn solve<L: Lanes>(&mut self, board: Board) -> Option<(i32, Option<usize>)> {
        if board.moves() == 0 {
            if board.passed().moves() == 0 {
                return Some((board.final_margin(), None));
            }
            return self.solve::<L>(board.passed()).map(|(score, _)| (-score, None));
        }
        let (mut lower, mut upper, mut best_square) = (-66, 64, None);
        let mut target = self.guess::<L>(board);
        while lower < upper {
            target = target.clamp(lower + 2, upper);
            let alpha = target - 1;
            let (score, square) = L::compiled(
                #[inline(always)]
                || {
                    self.best_move::<L, true>(
                        board,
                        board.moves(),
                        self.large.get(board).best,
                        alpha,
                    )
                },
            );
            if self.stopped {
                return None;
            } else if score > alpha {
                (lower, best_square) = (score, Some(square));
                self.large
                    .put(board, Known { depth: u8::MAX, best: square as u8, ..Known::NOTHING });
            } else {
                upper = score;
            }
            target = score;
        }
        Some((lower, best_square))
    }

    /// An even number near the score.
    fn guess<L: Lanes>(&mut self, board: Board) -> i32 {
        let (features, mut value) = (self.lookahead.weights.patterns.features(board), 0);
        for depth in (0..=board.empty_count().saturating_sub(8).min(18)).step_by(2) {
            value = self.lookahead.value::<L>(board, &features, depth, -BEYOND, BEYOND);
        }
        (value + DISC).div_euclid(2 * DISC) * 2
    }

    /// A lower bound above `alpha`, or else an upper bound of at most `alpha`.
    #[inline(always)]
    fn null_window_search<L: Lanes>(&mut self, board: Board, alpha: i32) -> i32 {
        match board.empty_count() {
            ..=FEW => few::<L>(board, odd_quarters(board.empty()), alpha),
            count if count < MANY => L::compiled(
                #[inline(always)]
                move || self.expand::<L, false>(board, alpha),
            ),
            _ => L::compiled(
                #[inline(always)]
                move || self.expand::<L, true>(board, alpha),
            ),
        }
    }

    #[inline(always)]
    fn expand<L: Lanes, const HAS_MANY: bool>(&mut self, board: Board, alpha: i32) -> i32 {
        let empty_count = board.empty_count();
        if HAS_MANY && empty_count >= WATCHED {
            self.stopped = self.stopped || !(self.keep_going)();
            if self.stopped {
                return alpha;
            }
        }
        // Stable discs are counted only where there could be enough of them.
        if 64 - 2 * board.other.count_ones() as i32 + 2 * empty_count as i32 <= alpha {
            let most = 64 - 2 * stable(board.other, board.empty()).count_ones() as i32;
            if most <= alpha {
                return most;
            }
        }
        let moves = board.moves_on::<L>();
        if moves == 0 {
            if board.passed().moves_on::<L>() == 0 {
                return board.final_margin();
            }
            return -self.null_window_search::<L>(board.passed(), -alpha - 1);
        }
        let known = if HAS_MANY { &self.large } else { &self.small }.get(board);
        if let Some(bound) = known.settles(alpha, alpha + 1) {
            return bound;
        }
        let (score, square) = self.best_move::<L, HAS_MANY>(board, moves, known.best, alpha);
        let known =
            Known { depth: empty_count as u8, ..known }.with(score, square, alpha, alpha + 1);
        if HAS_MANY { &mut self.large } else { &mut self.small }.put(board, known);
        score
    }

    #[inline(always)]
    fn best_move<L: Lanes, const HAS_MANY: bool>(
        &mut self,
        board: Board,
        mut moves: u64,
        favourite: u8,
        alpha: i32,
    ) -> (i32, usize) {
        let mut best = (-66, 0);
        if HAS_MANY && board.empty_count() > MANY {
            let mut children = [Board::default(); 32];
            for (child, square) in children.iter_mut().zip(ones(moves)) {
                *child = board.after(square, board.flips_on::<L>(square));
                self.large.prefetch(*child);
            }
            for (&child, square) in children.iter().zip(ones(moves)) {
                let known = self.large.get(child);
                if -i32::from(known.upper) > alpha {
                    return (-i32::from(known.upper), square);
                } else if -i32::from(known.lower) <= alpha {
                    best = best.max((-i32::from(known.lower), square));
                    moves ^= 1 << square;
                }
            }
        }
        // The move that did best before, or the only one, may save ordering the rest.
        let first = if favourite == NO_SQUARE { 0 } else { moves & 1 << favourite };
        if let Some(square) = ones(if moves.is_power_of_two() { moves } else { first }).next() {
            let child = board.after(square, board.flips_on::<L>(square));
            best = best.max((-self.null_window_search::<L>(child, -alpha - 1), square));
            moves ^= 1 << square;
        }
        if best.0 > alpha || moves == 0 {
            return best;
        }
        let mut candidates = Candidates::new();
        if HAS_MANY {
            self.order_by_weights::<L>(board, moves, alpha, &mut candidates);
        } else {
            order_by_replies::<L>(board, moves, &mut candidates);
        }
        for Candidate { square, flips } in &mut candidates {
            best = best.max((
                -self.null_window_search::<L>(board.after(square, flips), -alpha - 1),
                square,
            ));
            if best.0 > alpha {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn order_by_weights<L: Lanes>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        candidates: &mut Candidates,
    ) {
        let patterns = self.lookahead.weights.patterns;
        let (features, depth) =
            (patterns.features(board), board.empty_count().saturating_sub(14) / 2);
        // Of moves that surely fail, or surely do not, the exact value does not matter.
        let (low, high) = ((-alpha - 12) * DISC, (-alpha + 8) * DISC);
        for square in ones(moves) {
            let flips = board.flips_on::<L>(square);
            let (child, features) =
                (board.after(square, flips), patterns.after(&features, square, flips));
            let value = self.lookahead.value::<L>(child, &features, depth, low, high);
            candidates.add(square, flips, value.max(low - 8 * DISC) + 12 * replies::<L>(child));
        }
    }
}

/// Few replies make a small tree, and mostly a good move too.
#[inline(always)]
fn order_by_replies<L: Lanes>(board: Board, moves: u64, candidates: &mut Candidates) {
    let odd = odd_quarters(board.empty());
    for square in ones(moves) {
        let flips = board.flips_on::<L>(square);
        let child = board.after(square, flips);
        let exposed = (widened(child.other) & child.empty()).count_ones() as i32;
        let merit = 6 * (odd >> square & 1) + 12 * (CORNERS >> square & 1);
        candidates.add(square, flips, 16 * replies::<L>(child) + 4 * exposed - merit as i32);
    }
}

/// A corner counts twice.
#[inline(always)]
fn replies<L: Lanes>(board: Board) -> i32 {
    let moves = board.moves_on::<L>();
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}
