//! The transposition table. Entries hold the whole board, so two positions are never confused.
//! Threads share it without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::engine_kit::memory::{ask_for_huge_pages, prefetch};
use crate::reversi::board::Board;

pub const NO_SQUARE: u8 = 64;

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub lower: i16,
    pub upper: i16,
    pub depth: u8,
    pub best: u8,
    /// The solver's selectivity when it found the bounds. At 0 they are proved.
    pub selectivity: u8,
}

impl TableEntry {
    pub const UNKNOWN: Self =
        Self { lower: -i16::MAX, upper: i16::MAX, depth: 0, best: NO_SQUARE, selectivity: 0 };

    #[inline(always)]
    fn packed(self) -> u64 {
        let bytes = u32::from_le_bytes([self.depth, self.best, self.selectivity, 0]);
        u64::from(self.lower as u16) | u64::from(self.upper as u16) << 16 | u64::from(bytes) << 32
    }

    #[inline(always)]
    fn unpacked(word: u64) -> Self {
        let [.., depth, best, selectivity, _] = word.to_le_bytes();
        Self { lower: word as i16, upper: (word >> 16) as i16, depth, best, selectivity }
    }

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

/// A board, its packed entry, and a checksum, which shows if two threads have each written a part.
#[derive(Default)]
struct Slot([AtomicU64; 4]);

impl Slot {
    #[inline(always)]
    fn read(&self) -> [u64; 4] {
        self.0.each_ref().map(|word| word.load(Relaxed))
    }

    #[inline(always)]
    fn write(&self, words: [u64; 4]) {
        self.0.iter().zip(words).for_each(|(word, value)| word.store(value, Relaxed));
    }
}

/// The first slot is for the deepest search so far, and the second for the latest.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 2]);

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    shift: u32,
}

impl TranspositionTable {
    /// Makes a table of `64 << bits` bytes.
    pub fn new(bits: u32) -> Self {
        let mut buckets = Vec::with_capacity(1 << bits);
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(1 << bits, Bucket::default);
        Self { buckets, shift: 64 - bits }
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        prefetch(self.bucket(board));
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> TableEntry {
        for slot in &self.bucket(board).0 {
            let [own, other, packed, checksum] = slot.read();
            if (Board { own, other }) == board && checksum == packed ^ hash(board) {
                return TableEntry::unpacked(packed);
            }
        }
        TableEntry::UNKNOWN
    }

    #[inline(always)]
    pub fn put(&self, board: Board, entry: TableEntry) {
        let ([deepest, latest], packed) = (&self.bucket(board).0, entry.packed());
        let (old, new) = (deepest.read(), [board.own, board.other, packed, packed ^ hash(board)]);
        if old[..2] == new[..2] {
            deepest.write(new);
        } else if entry.depth >= TableEntry::unpacked(old[2]).depth {
            latest.write(old);
            deepest.write(new);
        } else {
            latest.write(new);
        }
    }

    #[inline(always)]
    fn bucket(&self, board: Board) -> &Bucket {
        &self.buckets[(hash(board) >> self.shift) as usize]
    }
}

#[inline(always)]
pub fn hash(board: Board) -> u64 {
    let own = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    (own ^ board.other).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
