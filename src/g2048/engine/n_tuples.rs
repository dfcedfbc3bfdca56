//! The n-tuples: the patterns whose weights add up to a board's value.
//!
//! The board is first turned so that its largest corner is the top left. So each tuple has one place,
//! and learns what that place means beside a chain of large tiles.
//!
//! ```text
//! 0 1 2 3
//! 4 5 6 7
//! 8 9 a b
//! c d e f
//! ```
//!
//! Tuples of six cells see a large tile only as the first, second and so on of the board's large
//! sizes. What they learn beside one chain then holds beside any other, so they learn several times
//! as fast and need fewer weights. Tuples of four cells see the true sizes.

use super::bitboard::Bitboard;

/// Tiles count as large from this rank up, which is that of 128.
const FIRST_LARGE: u32 = 7;
/// A cell's symbol is empty, 2 to 64, one of four large sizes, or any size above those.
const SYMBOLS: u32 = 12;
const SIX_CELL_PATTERNS: u32 = SYMBOLS.pow(6);
const FOUR_CELL_PATTERNS: u32 = 1 << 16;
const SETS_OF_LARGE_SIZES: usize = 1 << (16 - FIRST_LARGE);

/// The six-cell tuples are every block of two by three, and four tuples that hold a whole line.
const SIX_CELLS: [[u32; 2]; 16] = [
    [0x012, 0x456],
    [0x123, 0x567],
    [0x456, 0x89a],
    [0x567, 0x9ab],
    [0x89a, 0xcde],
    [0x9ab, 0xdef],
    [0x048, 0x159],
    [0x48c, 0x59d],
    [0x159, 0x26a],
    [0x59d, 0x6ae],
    [0x26a, 0x37b],
    [0x6ae, 0x7bf],
    [0x89a, 0xbcd],
    [0xabc, 0xdef],
    [0x456, 0x789],
    [0x37b, 0xfae],
];

pub const SIX_CELL_TUPLES: usize = SIX_CELLS.len();
pub const PER_BOARD: usize = 32;
pub const SIX_CELL_WEIGHTS: usize = SIX_CELL_TUPLES * SIX_CELL_PATTERNS as usize;
pub const WEIGHTS: usize =
    SIX_CELL_WEIGHTS + 15 * FOUR_CELL_PATTERNS as usize + SETS_OF_LARGE_SIZES;

/// For each set of large sizes, each rank's symbol.
static SYMBOL_OF: [[u8; 16]; SETS_OF_LARGE_SIZES] = {
    let (mut table, mut index) = ([[0; 16]; SETS_OF_LARGE_SIZES], 0);
    while index < 16 * SETS_OF_LARGE_SIZES as u32 {
        let (set, rank) = (index / 16, index % 16);
        let symbol = match rank.checked_sub(FIRST_LARGE) {
            Some(above) => FIRST_LARGE + (set % (1 << above)).count_ones(),
            None => rank,
        };
        table[set as usize][rank as usize] =
            if symbol < SYMBOLS { symbol } else { SYMBOLS - 1 } as u8;
        index += 1;
    }
    table
};

/// The indices of a board's weights. Those of the six-cell tuples come first.
pub type Slots = [u32; PER_BOARD];

#[inline(always)]
pub fn slots(board: Bitboard) -> Slots {
    let board = board.canonical();
    let (cells, mut sizes) = (board.ranks(), 0_u32);
    for rank in cells {
        sizes |= 1 << rank;
    }
    let large_sizes = sizes >> FIRST_LARGE;
    let symbol_of = &SYMBOL_OF[large_sizes as usize % SETS_OF_LARGE_SIZES];
    let symbol = |cell: u32| u32::from(symbol_of[usize::from(cells[cell as usize % 16])]);
    let triple = |it: u32| (symbol(it >> 8) * SYMBOLS + symbol(it >> 4)) * SYMBOLS + symbol(it);
    let (rows, columns) = (board.0, board.transposed().0);
    let line = |cells: u64, number: u32| (cells >> (16 * number)) as u32 & 0xffff;
    let square = |corner: u32| {
        let cells = (rows >> (4 * corner)) as u32;
        cells & 0xff | cells >> 8 & 0xff00
    };
    // The loops are spelled out, so that each cell's place is a constant and triples are shared.
    macro_rules! slots {
        ($($six:literal)*; $($four:literal $pattern:expr),*) => {[
            $($six * SIX_CELL_PATTERNS
                + triple(SIX_CELLS[$six][0]) * SYMBOLS.pow(3)
                + triple(SIX_CELLS[$six][1]),)*
            $(SIX_CELL_WEIGHTS as u32 + $four * FOUR_CELL_PATTERNS + $pattern,)*
        ]};
    }
    slots!(
        0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15;
        0 line(rows, 0), 1 line(rows, 1), 2 line(rows, 2),
        3 line(columns, 0), 4 line(columns, 1), 5 line(columns, 2), 6 line(columns, 3),
        7 square(0), 8 square(1), 9 square(2), 10 square(4), 11 square(5), 12 square(6),
        13 square(8), 14 square(9), 15 large_sizes
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_or_mirroring_a_board_keeps_its_slots_which_are_all_different() {
        for board in [0xfedc_ba98_7654_3210, 0x1210_3040_0a57_1b2c, u64::MAX].map(Bitboard) {
            assert!(slots(board).is_sorted_by(|a, b| a < b));
            assert!((slots(board)[PER_BOARD - 1] as usize) < WEIGHTS);
            assert_eq!(slots(board), slots(board.mirrored()));
            assert_eq!(slots(board), slots(board.transposed()));
        }
    }

    #[test]
    fn six_cells_see_the_order_of_large_tiles_and_four_see_their_sizes() {
        let [low, high] = [0x0001_0123_0456_789a, 0x0001_0123_0456_8bce].map(Bitboard).map(slots);
        assert_eq!(low[..SIX_CELL_TUPLES], high[..SIX_CELL_TUPLES]);
        assert_ne!(low[SIX_CELL_TUPLES], high[SIX_CELL_TUPLES]);
    }
}
