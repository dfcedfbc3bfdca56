//! The n-tuples: the patterns whose weights add up to a board's value.
//!
//! There are four shapes of six cells, each laid on the board in all eight ways:
//!
//! ```text
//! 0 1 2 3    . . . .    0 1 2 .    . . . .
//! 4 5 . .    0 1 2 3    3 4 5 .    0 1 2 .
//! . . . .    4 5 . .    . . . .    3 4 5 .
//! ```
//!
//! A pattern is the shape's number, and then the ranks of cells 5 down to 0, in four bits each.

use super::bitboard::Bitboard;

pub const PER_BOARD: usize = 32;
pub const PATTERNS: usize = 4 << 24;

pub const LAST_CELL_SHIFT: u32 = 20;
pub const LAST_CELL: u32 = 15 << LAST_CELL_SHIFT;

/// The index of a pattern's weight. Putting the low bits of all six ranks lowest keeps similar
/// patterns close together, which spares the caches.
#[inline(always)]
pub fn slot(pattern: u32) -> usize {
    let differing = (pattern ^ pattern >> 10) & 0xccc;
    (pattern ^ differing ^ differing << 10) as usize % PATTERNS
}

/// The slots of a board's patterns, with the bits in `ignored` cleared.
#[inline(always)]
pub fn slots(board: Bitboard, ignored: u32) -> [u32; PER_BOARD] {
    let turned = board.transposed();
    let views = [board.0, board.mirrored().0, turned.0, turned.mirrored().0];
    // Each pair is two rows, the outer one lowest: first as they are, and then upside down.
    let mut pairs = [0; 16];
    for (index, view) in views.into_iter().enumerate() {
        pairs[index] = view as u32;
        pairs[4 + index] = ((view >> 32) as u32).rotate_left(16);
        pairs[8 + index] = (view >> 16) as u32;
        pairs[12 + index] = ((view >> 16) as u32).rotate_left(16);
    }
    let mut slots = [0; PER_BOARD];
    for (index, rows) in pairs.into_iter().enumerate() {
        let shape = index as u32 / 8;
        let (long, block) = (rows & 0xff_ffff, rows & 0xfff | rows >> 4 & 0xff_f000);
        slots[index] = slot(shape << 24 | long & !ignored) as u32;
        slots[16 + index] = slot((2 + shape) << 24 | block & !ignored) as u32;
    }
    slots
}

/// Patterns that differ only in their last cell form a family. These are its 16 members' slots.
pub fn family(number: u32) -> [usize; 16] {
    let first = (number >> LAST_CELL_SHIFT << 24) | (number % (1 << LAST_CELL_SHIFT));
    std::array::from_fn(|rank| slot(first | (rank as u32) << LAST_CELL_SHIFT))
}

pub const FAMILIES: u32 = PATTERNS as u32 / 16;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_or_mirroring_a_board_keeps_its_patterns() {
        let sorted = |board| {
            let mut slots = slots(board, 0);
            slots.sort_unstable();
            slots
        };
        let board = Bitboard(0xfedc_ba98_7654_3210);
        assert!(sorted(board).is_sorted_by(|a, b| a < b));
        assert_eq!(sorted(board), sorted(board.mirrored()));
        assert_eq!(sorted(board), sorted(board.transposed()));
        for pattern in [0x054_3210, 0x198_7654, 0x265_4210, 0x3a9_8654] {
            assert!(sorted(board).contains(&(slot(pattern) as u32)), "{pattern:x}");
        }
    }
}
