//! The opening book: exact scores and best moves for early positions.
//!
//! A book is sorted records of six bytes, each a big-endian number: the position's code, then its
//! score plus 32 in six bits, then a best column in three. Of a position and its mirror image, only
//! the one with the lower code is there.

use super::position::{Position, column_cells};
use crate::connect4::state::{CELLS, Column, WIDTH};
use crate::engine_kit::bits::ones;

/// The most pieces whose code fits a record.
pub const MAX_PIECES: usize = 17;

pub type Record = [u8; 6];

pub const VALUE_BITS: u32 = 9;
pub const SCORE_BIAS: i32 = 32;

/// A static is in the program once, where a constant would be copied into each unit that uses it.
static FILE: [u8; include_bytes!("book.bin").len()] = *include_bytes!("book.bin");

#[derive(Clone, Copy)]
pub struct Book<'a>(pub &'a [Record]);

impl Book<'_> {
    pub const BUILT_IN: Book<'static> = Book(FILE.as_chunks().0);
    pub const EMPTY: Book<'static> = Book(&[]);

    pub fn get(self, position: Position) -> Option<(i32, Column)> {
        let code = code(position)?;
        let index = self.0.binary_search_by_key(&code, |&record| code_in(record)).ok()?;
        read(self.0[index], position)
    }
}

/// A code that a position shares with its mirror image; `None` if it has too many pieces.
pub fn code(position: Position) -> Option<u64> {
    let fits = position.empty_count() as usize >= CELLS - MAX_PIECES;
    fits.then(|| oriented_code(position).min(oriented_code(position.mirrored())))
}

pub fn code_in(record: Record) -> u64 {
    number(record) >> VALUE_BITS
}

/// The score and the move in `position`'s own record.
pub fn read(record: Record, position: Position) -> Option<(i32, Column)> {
    let value = number(record) as usize % (1 << VALUE_BITS);
    Some(((value >> 3) as i32 - SCORE_BIAS, oriented(*Column::ALL.get(value & 7)?, position)))
}

fn number(record: Record) -> u64 {
    record.into_iter().fold(0, |number, byte| number << 8 | u64::from(byte))
}

/// Turns a column of `position` into one of its record, or back.
pub fn oriented(column: Column, position: Position) -> Column {
    let is_mirrored = oriented_code(position.mirrored()) < oriented_code(position);
    if is_mirrored { column.mirrored() } else { column }
}

/// The position as a number in base 3: each column's pieces as 1 or 2, and then a 0.
fn oriented_code(position: Position) -> u64 {
    (0..WIDTH).fold(0, |code, column| {
        let pieces = ones(position.filled() & column_cells(column));
        3 * pieces.fold(code, |code, index| 3 * code + 1 + (position.mine >> index & 1))
    })
}
