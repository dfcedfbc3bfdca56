//! The opening book: exact scores and best moves for early positions on the usual board.
//!
//! A record is a number. From the highest bits down, it has the position's key, its score plus 32 in
//! six bits, and a best column in three. Of a position and its mirror image, only the one with the
//! lower key is there. After `HEADER`, the file has each record's difference from the one before, in
//! LEB128.

use std::sync::LazyLock;

use super::position::Position;
use super::shape::Usual;
use crate::connect4::size::USUAL_SIZE;
use crate::connect4::state::Column;
use crate::model::grid::Size;

pub const HEADER: &[u8] = b"cli-games connect4 book\n";
pub const VALUE_BITS: u32 = 9;
pub const SCORE_BIAS: i32 = 32;

pub type Record = u64;

static BUILT_IN: LazyLock<Vec<Record>> =
    LazyLock::new(|| decode(include_bytes!("book.bin")).expect("the built-in book is sound"));

/// Records in rising order.
#[derive(Clone, Copy)]
pub struct Book(pub &'static [Record]);

impl Book {
    pub const EMPTY: Self = Self(&[]);

    /// The built-in book, which is empty for every board but the usual one.
    pub fn of(size: Size) -> Self {
        if size == USUAL_SIZE { Self(&BUILT_IN) } else { Self::EMPTY }
    }

    pub fn get(self, position: Position) -> Option<(i32, Column)> {
        let key = key(position);
        let index = self.0.binary_search_by_key(&key, |record| record >> VALUE_BITS).ok()?;
        Some(read(self.0[index], position))
    }
}

/// Reads the records of a file; `None` if it is not a book.
pub fn decode(file: &[u8]) -> Option<Vec<Record>> {
    let (mut records, mut record, mut shift) = (Vec::new(), 0_u64, 0);
    for byte in file.strip_prefix(HEADER)? {
        record = record.checked_add(u64::from(byte & 0x7f).checked_shl(shift)?)?;
        shift += 7;
        if byte & 0x80 == 0 {
            records.push(Some(record).filter(|it| (it & 7) < USUAL_SIZE.columns as u64)?);
            shift = 0;
        }
    }
    (shift == 0).then_some(records)
}

/// The key of a position on the usual board, which it shares with its mirror image.
pub fn key(position: Position) -> u64 {
    position.reshaped::<Usual>().symmetric_key()
}

/// The score and the move in `position`'s own record.
pub fn read(record: Record, position: Position) -> (i32, Column) {
    let value = (record % (1 << VALUE_BITS)) as usize;
    ((value >> 3) as i32 - SCORE_BIAS, oriented(Column::at(value & 7), position))
}

/// Turns a column of `position` into one of its record, or back.
pub fn oriented(column: Column, position: Position) -> Column {
    if u128::from(key(position)) == position.key() { column } else { column.mirrored(USUAL_SIZE) }
}
