//! What the network sees of a board: 27 rows of its table of embeddings.
//!
//! The board is first turned so that its largest corner is the last cell. So each feature has one
//! place, and learns what that place means beside a chain of large tiles.
//!
//! Most features are tuples of four cells. They see a large tile only as the first, the second or a
//! later one of the board's large sizes, so what they learn beside one chain holds beside any
//! other. The other features give the true sizes.

use super::bitboard::Bitboard;
use crate::engine_kit::array_of;

/// Tiles count as large from this rank up, which is that of 512.
const FIRST_LARGE: u32 = 9;
const SYMBOLS: u32 = FIRST_LARGE + 3;
const PATTERNS: u32 = SYMBOLS.pow(4);
/// The tuples are the four rows, the four columns and the nine squares of two by two.
pub const TUPLES: usize = 17;
pub const TUPLE_ROWS: usize = TUPLES * PATTERNS as usize;
/// Each of the eight pairs of cells has 256 rows, as has the tiles' sum. The set of sizes has 512.
pub const ROWS: usize = TUPLE_ROWS + 11 * 256;

pub type Features = [u32; TUPLES + 10];

#[inline(always)]
pub fn features(board: Bitboard, side: usize) -> Features {
    let board = board.canonical(side).0;
    let ranks: [u32; 16] = array_of(|cell| (board >> (4 * cell) & 15) as u32);
    let (mut sizes, mut sum) = (0_u32, 0);
    for rank in ranks {
        (sizes, sum) = (sizes | 1 << rank, sum + (1 << rank >> 1));
    }
    // The bit for 65536 stands in for large sizes that the board lacks.
    let large = (sizes | 3 << 16) >> FIRST_LARGE << FIRST_LARGE;
    let (first, second) = (large.trailing_zeros(), (large & (large - 1)).trailing_zeros());
    let symbols: [u32; 16] = array_of(|cell| {
        let rank = ranks[cell];
        rank.min(FIRST_LARGE) + u32::from(rank > first) + u32::from(rank > second)
    });
    let pair = |cell: usize, step: usize| symbols[cell] * SYMBOLS + symbols[cell + step];
    let tuple = |cell, step, jump| pair(cell, step) * SYMBOLS.pow(2) + pair(cell + jump, step);
    let mut rows = Features::default();
    for line in 0..4 {
        (rows[line], rows[4 + line]) = (tuple(4 * line, 1, 2), tuple(line, 4, 8));
    }
    for square in 0..9 {
        rows[8 + square] = tuple(square + square / 3, 1, 4);
    }
    for pair in 0..8 {
        rows[TUPLES + pair] = (board >> (8 * pair) & 255) as u32;
    }
    (rows[TUPLES + 8], rows[TUPLES + 9]) = (sum % 256, sizes >> 7);
    array_of(|index| {
        let tuples_before = index.min(TUPLES) as u32;
        rows[index] + tuples_before * PATTERNS + (index as u32 - tuples_before) * 256
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_or_mirroring_a_board_keeps_its_features_which_are_all_different() {
        let boards = [(0xfedc_ba98_7654_3210, 4), (u64::MAX, 4), (0x0321_0a04_0019, 3)];
        for (board, side) in boards.map(|(cells, side)| (Bitboard(cells), side)) {
            let rows = features(board, side);
            assert!(rows.is_sorted_by(|a, b| a < b) && (rows[TUPLES + 9] as usize) < ROWS);
            assert_eq!(rows, features(board.mirrored(side), side));
            assert_eq!(rows, features(board.transposed(), side));
        }
    }

    #[test]
    fn tuples_see_the_order_of_large_tiles_and_the_rest_see_their_sizes() {
        let [low, high] = [0x0001_0123_0456_89ab, 0x0001_0123_0456_8ace].map(Bitboard);
        assert_eq!(features(low, 4)[..TUPLES], features(high, 4)[..TUPLES]);
        assert_ne!(features(low, 4)[TUPLES..], features(high, 4)[TUPLES..]);
    }
}
