//! The board's lines of four as bits of a word, for rating moves.

use super::position::{BOARD, Cells, STRIDE};
use crate::engine_kit::bits::ones;

/// A bit for each line of four. Of the 69, it leaves out the seven vertical ones that reach the top.
pub type Lines = u64;

/// For each cell's bit, the lines through the cell and its centrality.
static CELLS: [(Lines, i32); 64] = {
    let (mut cells, mut line_count, mut candidate) = ([(0, 0); 64], 0, 0);
    while candidate < 4 * 7 * STRIDE {
        let (start, step) = (candidate / 4, [1, STRIDE - 1, STRIDE, STRIDE + 1][candidate % 4]);
        let line = (1_u128 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << start;
        if line & BOARD as u128 == line {
            let is_counted = step != 1 || start % STRIDE < 2;
            let mut index = start;
            while index <= start + 3 * step {
                cells[index].0 |= (is_counted as u64) << line_count;
                cells[index].1 += 5;
                index += step;
            }
            line_count += is_counted as u32;
        }
        cells[start].1 -= (start / STRIDE).abs_diff(3) as i32;
        candidate += 1;
    }
    cells
};

#[inline(always)]
pub fn through(index: usize) -> Lines {
    CELLS[index % 64].0
}

/// A cell scores five for each line through it, less four for each column away from the middle.
#[inline(always)]
pub fn centrality(index: usize) -> i32 {
    CELLS[index % 64].1
}

pub fn touched_by(pieces: Cells) -> Lines {
    ones(pieces).fold(0, |lines, index| lines | through(index))
}
