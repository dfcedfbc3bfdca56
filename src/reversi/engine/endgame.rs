//! Solves a position exactly by MTD(f): a series of null-window searches that starts from a guess.

use super::last_moves::{odd_quadrants, search_few};
use super::midgame::{INFINITY, MidgameSearch};
use super::ordering::{Candidate, Candidates};
use super::stability::stable_discs;
use super::transposition_table::{NO_SQUARE, TableEntry, TranspositionTable};
use super::weights::{DISC, Weights};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::model::KeepGoing;
use crate::reversi::board::{Board, CORNERS, widened};

/// Up to this many empty squares, moves are tried in a fixed order.
const FEW_EMPTIES: u32 = 6;
/// From this many empty squares on, moves are ordered by the evaluation, and the large table is used.
const MANY_EMPTIES: u32 = 12;
/// From this many empty squares on, each node calls `keep_going`.
const POLLING_EMPTIES: u32 = 17;

pub struct Solver<'a> {
    midgame: MidgameSearch<'a>,
    large_table: TranspositionTable,
    /// The table for positions near the end, which is small enough to stay in the cache.
    small_table: TranspositionTable,
    keep_going: KeepGoing<'a>,
    stopped: bool,
}

impl<'a> Solver<'a> {
    /// Makes a solver for positions with up to `empty_count` empty squares. It takes at most 73 MB.
    pub fn new(weights: &'a Weights, empty_count: u32, keep_going: KeepGoing<'a>) -> Self {
        let bits = empty_count.saturating_sub(5).clamp(6, 20);
        Self {
            midgame: MidgameSearch::new(weights, bits.min(17)),
            large_table: TranspositionTable::new(bits),
            small_table: TranspositionTable::new(bits.min(13)),
            keep_going,
            stopped: false,
        }
    }

    /// The score and a move that reaches it, if there is any move. `None` if `keep_going` said
    /// stop, after which the tables are spoiled and the solver gives no more answers.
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
                        self.large_table.get(board).best,
                        alpha,
                    )
                },
            );
            if self.stopped {
                return None;
            } else if score > alpha {
                (lower, best_square) = (score, Some(square));
                self.large_table.put(
                    board,
                    TableEntry { depth: u8::MAX, best: square as u8, ..TableEntry::UNKNOWN },
                );
            } else {
                upper = score;
            }
            target = score;
        }
        Some((lower, best_square))
    }

    /// The first guess for MTD(f): an even number near the score.
    fn guess<L: Lanes>(&mut self, board: Board) -> i32 {
        let (features, mut value) = (self.midgame.weights.patterns.features(board), 0);
        for depth in (0..=board.empty_count().saturating_sub(8).min(18)).step_by(2) {
            value = self.midgame.value::<L>(board, &features, depth, -INFINITY, INFINITY);
        }
        (value + DISC).div_euclid(2 * DISC) * 2
    }

    /// Returns a lower bound above `alpha`, or else an upper bound of at most `alpha`.
    #[inline(always)]
    fn null_window_search<L: Lanes>(&mut self, board: Board, alpha: i32) -> i32 {
        match board.empty_count() {
            ..=FEW_EMPTIES => search_few::<L>(board, odd_quadrants(board.empty()), alpha),
            count if count < MANY_EMPTIES => L::compiled(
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
        if HAS_MANY && empty_count >= POLLING_EMPTIES {
            self.stopped = self.stopped || !(self.keep_going)();
            if self.stopped {
                return alpha;
            }
        }
        // Stability cutoff: stable discs are counted only where there could be enough of them.
        if 64 - 2 * board.other.count_ones() as i32 + 2 * empty_count as i32 <= alpha {
            let most = 64 - 2 * stable_discs(board.other, board.empty()).count_ones() as i32;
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
        let entry = if HAS_MANY { &self.large_table } else { &self.small_table }.get(board);
        if let Some(bound) = entry.cutoff(alpha, alpha + 1) {
            return bound;
        }
        let (score, square) = self.best_move::<L, HAS_MANY>(board, moves, entry.best, alpha);
        let entry = TableEntry { depth: empty_count as u8, ..entry }.with_result(
            score,
            square,
            alpha,
            alpha + 1,
        );
        if HAS_MANY { &mut self.large_table } else { &mut self.small_table }.put(board, entry);
        score
    }

    #[inline(always)]
    fn best_move<L: Lanes, const HAS_MANY: bool>(
        &mut self,
        board: Board,
        mut moves: u64,
        hash_move: u8,
        alpha: i32,
    ) -> (i32, usize) {
        let mut best = (-66, 0);
        if HAS_MANY && board.empty_count() > MANY_EMPTIES {
            // Enhanced transposition cutoffs: every child is looked up before any is searched.
            let mut children = [Board::default(); 32];
            for (child, square) in children.iter_mut().zip(ones(moves)) {
                *child = board.after(square, board.flips_on::<L>(square));
                self.large_table.prefetch(*child);
            }
            for (&child, square) in children.iter().zip(ones(moves)) {
                let entry = self.large_table.get(child);
                if -i32::from(entry.upper) > alpha {
                    return (-i32::from(entry.upper), square);
                } else if -i32::from(entry.lower) <= alpha {
                    best = best.max((-i32::from(entry.lower), square));
                    moves ^= 1 << square;
                }
            }
        }
        // Trying the hash move, or the only move, first may save ordering the rest.
        let first = if hash_move == NO_SQUARE { 0 } else { moves & 1 << hash_move };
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
            self.order_by_evaluation::<L>(board, moves, alpha, &mut candidates);
        } else {
            order_fastest_first::<L>(board, moves, &mut candidates);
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
    fn order_by_evaluation<L: Lanes>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        candidates: &mut Candidates,
    ) {
        let patterns = self.midgame.weights.patterns;
        let (features, depth) =
            (patterns.features(board), board.empty_count().saturating_sub(14) / 2);
        // The exact value does not matter for moves that surely fail or surely succeed.
        let (low, high) = ((-alpha - 12) * DISC, (-alpha + 8) * DISC);
        for square in ones(moves) {
            let flips = board.flips_on::<L>(square);
            let (child, features) =
                (board.after(square, flips), patterns.after(&features, square, flips));
            let value = self.midgame.value::<L>(child, &features, depth, low, high);
            candidates.add(
                square,
                flips,
                value.max(low - 8 * DISC) + 12 * weighted_mobility::<L>(child),
            );
        }
    }
}

/// Fastest-first ordering: few replies make a small tree, and usually a good move too.
#[inline(always)]
fn order_fastest_first<L: Lanes>(board: Board, moves: u64, candidates: &mut Candidates) {
    let odd = odd_quadrants(board.empty());
    for square in ones(moves) {
        let flips = board.flips_on::<L>(square);
        let child = board.after(square, flips);
        let potential_mobility = (widened(child.other) & child.empty()).count_ones() as i32;
        let bonus = 6 * (odd >> square & 1) + 12 * (CORNERS >> square & 1);
        candidates.add(
            square,
            flips,
            16 * weighted_mobility::<L>(child) + 4 * potential_mobility - bonus as i32,
        );
    }
}

/// The mover's number of moves, where a corner counts twice.
#[inline(always)]
fn weighted_mobility<L: Lanes>(board: Board) -> i32 {
    let moves = board.moves_on::<L>();
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}
