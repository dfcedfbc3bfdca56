//! The transposition table. Entries hold the whole board, so two positions are never confused.

use crate::engine_kit::memory::{ask_for_huge_pages, prefetch};
use crate::reversi::board::Board;

pub const NO_SQUARE: u8 = 64;

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub lower: i16,
    pub upper: i16,
    pub depth: u8,
    pub best: u8,
}

impl TableEntry {
    pub const UNKNOWN: Self = Self { lower: -i16::MAX, upper: i16::MAX, depth: 0, best: NO_SQUARE };

    /// The bound that falls outside the window, if one does.
    #[inline(always)]
    pub fn cutoff(self, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        if lower >= beta { Some(lower) } else { (upper <= alpha).then_some(upper) }
    }

    /// Adds the result of a search with that window. A search that fails low keeps the old best move.
    #[inline(always)]
    pub fn with_result(mut self, value: i32, best: usize, alpha: i32, beta: i32) -> Self {
        if value > alpha {
            (self.lower, self.best) = (value as i16, best as u8);
        }
        if value < beta {
            self.upper = value as i16;
        }
        self
    }
}

/// The first entry is for the deepest search so far, and the second for the latest.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket([(Board, TableEntry); 2]);

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    shift: u32,
}

impl TranspositionTable {
    /// Makes a table of `64 << bits` bytes.
    pub fn new(bits: u32) -> Self {
        let mut buckets = Vec::with_capacity(1 << bits);
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize(1 << bits, Bucket([(Board::default(), TableEntry::UNKNOWN); 2]));
        Self { buckets, shift: 64 - bits }
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        prefetch(&self.buckets[self.index(board)]);
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> TableEntry {
        match &self.buckets[self.index(board)].0 {
            [(key, entry), _] | [_, (key, entry)] if *key == board => *entry,
            _ => TableEntry::UNKNOWN,
        }
    }

    #[inline(always)]
    pub fn put(&mut self, board: Board, entry: TableEntry) {
        let index = self.index(board);
        let [deepest, latest] = &mut self.buckets[index].0;
        if deepest.0 == board {
            deepest.1 = entry;
        } else if entry.depth >= deepest.1.depth {
            *latest = std::mem::replace(deepest, (board, entry));
        } else {
            *latest = (board, entry);
        }
    }

    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        let own = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        ((own ^ board.other).wrapping_mul(0xd6e8_feb8_6659_fd93) >> self.shift) as usize
    }
}
