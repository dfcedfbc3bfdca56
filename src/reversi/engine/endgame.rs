//! The solver's null-window search to the end of the game.

use std::collections::VecDeque;
use std::sync::Arc;

use super::abdada::SharedState;
use super::last_moves::{odd_quadrants, search_few};
use super::midgame::MidgameSearch;
use super::move_list::{ListedMove, MoveList};
use super::move_ordering::order_fastest_first;
use super::stability::stable_discs;
use super::transposition_table::{NO_SQUARE, TableEntry, TranspositionTable};
use super::weights::{DISC, Weights};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::model::KeepGoing;
use crate::reversi::board::Board;

/// Up to this many empty squares, moves are tried in a fixed order.
const FEW_EMPTIES: u32 = 6;
/// From this many empty squares on, moves are ordered by the evaluation, and the large table is used.
pub const MANY_EMPTIES: u32 = 12;
/// From this many empty squares on, threads share out a node's moves, and each node calls `keep_going`.
const SHARED_EMPTIES: u32 = 14;
/// ProbCut trusts a shallow search that ends this far from alpha, divided by the selectivity.
const PROBCUT_MARGIN: i32 = 15 * DISC;

pub struct Solver<'a> {
    pub midgame: MidgameSearch<'a>,
    pub shared: Arc<SharedState>,
    /// The table for positions near the end, which is small enough to stay in the cache.
    small_table: TranspositionTable,
    /// A higher selectivity prunes more. At 0 the solver proves its results.
    pub selectivity: u8,
    /// With several threads, the shared nodes that are being searched, each with its alpha.
    path: Vec<(Board, i32)>,
    /// An interruption is set while the search unwinds, when no result may be kept.
    interruption: Option<Interruption>,
    keep_going: KeepGoing<'a>,
}

#[derive(Clone, Copy)]
enum Interruption {
    Stopped,
    /// Another thread has found this bound for the node at this place in the path.
    Settled(usize, i32),
}

/// The size of the tables for so many empty squares. They take at most 73 MB in all.
pub fn table_bits(empty_count: u32) -> u32 {
    empty_count.saturating_sub(5).clamp(6, 20)
}

impl<'a> Solver<'a> {
    pub fn new(weights: &'a Weights, empty_count: u32, keep_going: KeepGoing<'a>) -> Self {
        let shared = SharedState::new(table_bits(empty_count), 1).into();
        Self::sharing(shared, weights, empty_count, keep_going)
    }

    pub fn sharing(
        shared: Arc<SharedState>,
        weights: &'a Weights,
        empty_count: u32,
        keep_going: KeepGoing<'a>,
    ) -> Self {
        Self {
            midgame: MidgameSearch::new(weights, None, table_bits(empty_count).min(17)),
            shared,
            small_table: TranspositionTable::new(table_bits(empty_count).min(13)),
            selectivity: 0,
            path: Vec::new(),
            interruption: None,
            keep_going,
        }
    }

    /// Runs `null_window_search`, or gives `None` if the solver has been stopped.
    pub fn search<L: Lanes>(&mut self, board: Board, alpha: i32) -> Option<i32> {
        Some(self.null_window_search::<L>(board, alpha)).filter(|_| self.interruption.is_none())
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
        let is_shared = HAS_MANY && empty_count >= SHARED_EMPTIES;
        if is_shared && self.is_interrupted() {
            return alpha;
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
        let entry = if HAS_MANY { self.large_entry(board) } else { self.small_table.get(board) };
        if let Some(bound) = entry.cutoff(alpha, alpha + 1) {
            return bound;
        }
        let selectivity = if HAS_MANY { self.selectivity } else { 0 };
        if selectivity > 0
            && let Some(bound) = self.probcut::<L>(board, alpha)
        {
            return bound;
        }
        let place = (is_shared && self.shared.has_helpers()).then_some(self.path.len());
        self.path.extend(place.map(|_| (board, alpha)));
        let (score, square) = self.best_move::<L, HAS_MANY>(board, moves, entry.best, alpha);
        place.inspect(|&place| self.path.truncate(place));
        match self.interruption.filter(|_| is_shared) {
            Some(Interruption::Settled(settled, bound)) if Some(settled) == place => {
                self.interruption = None;
                return bound;
            }
            Some(_) => return alpha,
            None => {}
        }
        let entry = TableEntry { depth: empty_count as u8, selectivity, ..entry };
        let table = if HAS_MANY { &self.shared.table } else { &self.small_table };
        table.put(board, entry.with_result(score, square, alpha, alpha + 1));
        score
    }

    /// Looks in the large table. An entry from a more selective search gives only its move.
    #[inline(always)]
    fn large_entry(&self, board: Board) -> TableEntry {
        match self.shared.table.get(board) {
            entry if entry.selectivity <= self.selectivity => entry,
            entry => TableEntry { best: entry.best, ..TableEntry::UNKNOWN },
        }
    }

    fn is_interrupted(&mut self) -> bool {
        if !(self.keep_going)() {
            self.interruption = Some(Interruption::Stopped);
        }
        let settled = |(place, &(board, alpha)): (usize, &(Board, i32))| {
            Some(Interruption::Settled(place, self.large_entry(board).cutoff(alpha, alpha + 1)?))
        };
        self.interruption =
            self.interruption.or_else(|| self.path.iter().enumerate().find_map(settled));
        self.interruption.is_some()
    }

    /// A bound on the score, if a shallow search ends far enough from `alpha`. The bound is even,
    /// as scores are.
    #[inline(always)]
    fn probcut<L: Lanes>(&mut self, board: Board, alpha: i32) -> Option<i32> {
        let empty = board.empty_count();
        let (depth, margin) =
            ((empty - 8) / 4 * 2 + empty % 2, PROBCUT_MARGIN / i32::from(self.selectivity));
        let node = self.midgame.node_at::<L>(board);
        let (low, high) = (alpha * DISC - margin, alpha * DISC + margin);
        let mut search = |floor| self.midgame.value::<L>(&node, depth, floor, floor + 1);
        match node.guess {
            guess if guess > high - 2 * DISC => (search(high) > high).then_some((alpha | 1) + 1),
            guess if guess < low + 2 * DISC => (search(low) <= low).then_some(alpha & !1),
            _ => None,
        }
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
                self.shared.table.prefetch(*child);
            }
            for (&child, square) in children.iter().zip(ones(moves)) {
                let entry = self.large_entry(child);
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
        if best.0 > alpha || moves == 0 || HAS_MANY && self.interruption.is_some() {
            return best;
        }
        let mut list = MoveList::new();
        if HAS_MANY {
            self.order_by_evaluation::<L>(board, moves, alpha, &mut list);
        } else {
            order_fastest_first::<L>(board, moves, &mut list);
        }
        if HAS_MANY && self.shared.has_helpers() && board.empty_count() >= SHARED_EMPTIES {
            return best.max(self.search_with_helpers::<L>(board, list, first != 0, alpha));
        }
        for ListedMove { square, flips } in &mut list {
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

    /// Every thread searches the first move, since it often settles the node. Any later one is put
    /// off while another thread has it.
    fn search_with_helpers<L: Lanes>(
        &mut self,
        board: Board,
        list: MoveList,
        mut has_tried_one: bool,
        alpha: i32,
    ) -> (i32, usize) {
        let (mut best, mut waiting) = ((-66, 0), VecDeque::from_iter(list.map(|it| (it, true))));
        while best.0 <= alpha
            && let Some((next, may_wait)) = waiting.pop_front()
        {
            let child = board.after(next.square, next.flips);
            let is_own = self.shared.claim(child);
            if std::mem::replace(&mut has_tried_one, true) && may_wait && !is_own {
                waiting.push_back((next, false));
                continue;
            }
            best = best.max((-self.null_window_search::<L>(child, -alpha - 1), next.square));
            self.shared.release(child);
            if self.interruption.is_some() {
                break;
            }
        }
        best
    }
}
