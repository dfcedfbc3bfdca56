//! Threads share a proof by ABDADA: all search the same tree through one table, and each puts off
//! the moves that another is busy with.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::transposition_table::{TranspositionTable, hash};
use crate::reversi::board::Board;

const BUSY_BITS: u32 = 12;

pub struct SharedState {
    /// The table for positions with many empty squares.
    pub table: TranspositionTable,
    /// The hashes of positions that are being searched. A lone thread has none.
    busy: Vec<AtomicU64>,
    is_done: AtomicBool,
}

impl SharedState {
    pub fn new(table_bits: u32, threads: usize) -> Self {
        let busy = (0..usize::from(threads > 1) << BUSY_BITS).map(|_| AtomicU64::new(0)).collect();
        Self { table: TranspositionTable::new(table_bits), busy, is_done: AtomicBool::new(false) }
    }

    #[inline(always)]
    pub fn has_helpers(&self) -> bool {
        !self.busy.is_empty()
    }

    /// Marks a position as busy, and returns `false` if it already was. A race here costs only
    /// time.
    pub fn claim(&self, board: Board) -> bool {
        self.flag(board).swap(hash(board), Relaxed) != hash(board)
    }

    pub fn release(&self, board: Board) {
        self.flag(board).store(0, Relaxed);
    }

    pub fn finish(&self) {
        self.is_done.store(true, Relaxed);
    }

    pub fn is_done(&self) -> bool {
        self.is_done.load(Relaxed)
    }

    fn flag(&self, board: Board) -> &AtomicU64 {
        &self.busy[(hash(board) >> (64 - BUSY_BITS)) as usize]
    }
}
