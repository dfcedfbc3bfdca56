//! What searches have found out about positions. Entries hold the whole board, so none is mistaken.

use crate::engine_kit::memory::{ask_for_huge_pages, prefetch};
use crate::reversi::board::Board;

pub const NO_SQUARE: u8 = 64;

#[derive(Clone, Copy)]
pub struct Known {
    pub lower: i16,
    pub upper: i16,
    pub depth: u8,
    pub best: u8,
}

impl Known {
    pub const NOTHING: Self = Self { lower: -i16::MAX, upper: i16::MAX, depth: 0, best: NO_SQUARE };

    /// The bound that falls outside the window, if one does.
    #[inline(always)]
    pub fn settles(self, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        if lower >= beta { Some(lower) } else { (upper <= alpha).then_some(upper) }
    }

    /// Takes in the result of a search with that window. A move that fails says little.
    #[inline(always)]
    pub fn with(mut self, value: i32, best: usize, alpha: i32, beta: i32) -> Self {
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
struct Bucket([(Board, Known); 2]);

pub struct Table {
    buckets: Vec<Bucket>,
    shift: u32,
}

impl Table {
    /// Takes `64 << bits` bytes.
    pub fn new(bits: u32) -> Self {
        let mut buckets = Vec::with_capacity(1 << bits);
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize(1 << bits, Bucket([(Board::default(), Known::NOTHING); 2]));
        Self { buckets, shift: 64 - bits }
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        prefetch(&self.buckets[self.index(board)]);
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Known {
        match &self.buckets[self.index(board)].0 {
            [(key, known), _] | [_, (key, known)] if *key == board => *known,
            _ => Known::NOTHING,
        }
    }

    #[inline(always)]
    pub fn put(&mut self, board: Board, known: Known) {
        let index = self.index(board);
        let [deepest, latest] = &mut self.buckets[index].0;
        if deepest.0 == board {
            deepest.1 = known;
        } else if known.depth >= deepest.1.depth {
            *latest = std::mem::replace(deepest, (board, known));
        } else {
            *latest = (board, known);
        }
    }

    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        let own = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        ((own ^ board.other).wrapping_mul(0xd6e8_feb8_6659_fd93) >> self.shift) as usize
    }
}
