//! The network's inputs, each of which selects one row of its first layer.

use crate::engine_kit::lanes::Lanes;
use crate::reversi::board::Board;
use crate::reversi::engine::patterns::transformed;
use crate::reversi::engine::weights::DISC;

/// Groups of four squares, each as a row and a column in octal. Their images cover the board.
const SHAPES: [[usize; 4]; 4] = [
    [0o00, 0o01, 0o02, 0o11],
    [0o02, 0o03, 0o04, 0o13],
    [0o11, 0o12, 0o13, 0o22],
    [0o22, 0o23, 0o24, 0o33],
];
pub const SYMMETRIES: usize = 8;
/// A square is empty and a move for neither side, one or both, or else it holds a disc.
const STATES: usize = 6;
const SHAPE_ROWS: usize = STATES.pow(4);

/// After the images of the shapes come the number of empty squares and the patterns' value.
pub const INPUTS: usize = SHAPES.len() * SYMMETRIES + 2;
pub const ROWS: usize = SHAPES.len() * SHAPE_ROWS + 2 * 64;

const IMAGES: [[u8; 4]; INPUTS - 2] = {
    let (mut images, mut place) = ([[0; 4]; INPUTS - 2], 0);
    while place < 4 * images.len() {
        let (input, digit) = (place / 4, place % 4);
        let square = SHAPES[input / SYMMETRIES][digit];
        images[input][digit] = transformed(square, input % SYMMETRIES) as u8;
        place += 1;
    }
    images
};

/// A shape's images share their rows. A row has a block of units for each symmetry, and each image
/// adds them in its own order, so that turning the board only reorders the blocks of the sum.
pub const BLOCK_ORDERS: [[usize; SYMMETRIES]; SYMMETRIES] = {
    let (mut orders, mut case) = ([[0; SYMMETRIES]; SYMMETRIES], 0);
    while case < SYMMETRIES.pow(3) {
        let (image, block, both) = (case / 64, case / 8 % 8, case % 8);
        // Each symmetry takes b1 to another square.
        if transformed(1, both) == transformed(transformed(1, block), image) {
            orders[image][both] = block;
        }
        case += 1;
    }
    orders
};

/// This table spreads each bit of a byte into a byte of its own.
static SPREAD: [u64; 256] = {
    let (mut spread, mut byte) = ([0; 256], 1);
    while byte < 256 {
        spread[byte] = spread[byte / 2] << 8 | byte as u64 & 1;
        byte += 1;
    }
    spread
};

/// The numbers of the rows, by shape and then by symmetry.
#[inline(always)]
pub fn rows<L: Lanes>(board: Board, pattern_value: i32) -> [usize; INPUTS] {
    let planes =
        [board.moves_on::<L>() | board.other, board.passed().moves_on::<L>(), !board.empty()];
    let mut states = [[0; 8]; 8];
    for (row, states) in states.iter_mut().enumerate() {
        let plane = |bit: usize| SPREAD[usize::from((planes[bit] >> (8 * row)) as u8)] << bit;
        *states = (plane(0) | plane(1) | plane(2)).to_le_bytes();
    }
    let mut rows = [0; INPUTS];
    for (input, squares) in IMAGES.iter().enumerate() {
        let state = |&square: &u8| usize::from(states.as_flattened()[usize::from(square % 64)]);
        let shape = input / SYMMETRIES;
        rows[input] = squares.iter().map(state).fold(shape, |row, state| row * STATES + state);
    }
    rows[INPUTS - 2] = ROWS - 128 + board.empty_count() as usize % 64;
    rows[INPUTS - 1] = ROWS - 64 + (pattern_value + 64 * DISC) as usize / (2 * DISC as usize) % 64;
    rows
}
