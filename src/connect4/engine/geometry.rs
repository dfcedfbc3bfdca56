//! The masks and tables of a board's size.
//!
//! In a bitboard, each column takes one bit more than its height, from the bottom up. That bit stays
//! empty, so that no shifted line wraps into the next column.

use std::sync::OnceLock;

use crate::connect4::size::LARGEST_SIZE;
use crate::model::grid::Size;

/// A set of cells on a board of any size.
pub type Cells = u128;

/// There is a lane for each column of the widest board, rounded up to whole SIMD registers.
pub const LANES: usize = 12;

#[derive(Clone, Copy)]
pub struct CellFacts {
    /// A bit for each line of four through the cell, but for vertical ones that reach the top. These
    /// only order moves, so lines may share a bit where the word has too few.
    pub lines: u128,
    /// A cell scores five for each line through it, less four for each column away from the middle.
    pub centrality: i32,
    pub column: u8,
    pub height: u8,
}

pub struct Geometry {
    pub size: Size,
    /// The number of bits from one column to the next.
    pub stride: usize,
    pub bottom: Cells,
    pub board: Cells,
    /// The top row, and every second row below it. They go to a side that always plays on top of the
    /// other's last piece.
    pub follower_rows: Cells,
    pub columns: [Cells; LANES],
    /// The middle column or two, and then the same with one and with two more on each side.
    pub middles: [Cells; 3],
    /// The columns' indices, from the middle outward.
    pub centre_first: [usize; LANES],
    cells: [CellFacts; Cells::BITS as usize],
}

impl Geometry {
    pub fn of(size: Size) -> &'static Self {
        static ALL: [[OnceLock<Box<Geometry>>; LARGEST_SIZE.columns + 1]; LARGEST_SIZE.rows + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        ALL[size.rows][size.columns].get_or_init(|| Box::new(Self::new(size)))
    }

    /// This is a `const fn` so that the usual board's masks are constants in the search.
    pub const fn new(size: Size) -> Self {
        let (width, stride) = (size.columns, size.rows + 1);
        let mut it = Self {
            size,
            stride,
            bottom: 0,
            board: 0,
            follower_rows: 0,
            columns: [0; _],
            middles: [0; _],
            centre_first: [0; _],
            cells: [CellFacts { lines: 0, centrality: 0, column: 0, height: 0 }; _],
        };
        let mut index = 0;
        while index < width * stride {
            let (column, height, cell) = (index / stride, index % stride, 1 << index);
            let half_columns_out = (2 * column).abs_diff(width - 1);
            if height < size.rows {
                it.board |= cell;
                it.columns[column] |= cell;
                it.bottom |= if height == 0 { cell } else { 0 };
                it.follower_rows |= if (size.rows - height) % 2 == 1 { cell } else { 0 };
                let mut reach = half_columns_out / 2;
                while reach < it.middles.len() {
                    it.middles[reach] |= cell;
                    reach += 1;
                }
            }
            it.centre_first[half_columns_out - (2 * column < width - 1) as usize] = column;
            it.cells[index] = CellFacts {
                lines: 0,
                centrality: -2 * half_columns_out as i32,
                column: column as u8,
                height: height as u8,
            };
            index += 1;
        }
        it.with_lines()
    }

    const fn with_lines(mut self) -> Self {
        let (stride, line_bits) = (self.stride, if self.is_narrow() { 64 } else { 128 });
        let (mut line_count, mut candidate) = (0, 0);
        while candidate < 4 * self.size.columns * stride {
            let (start, step) = (candidate / 4, [1, stride - 1, stride, stride + 1][candidate % 4]);
            let line = (1 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << start;
            if line & self.board == line {
                let is_counted = step != 1 || start % stride + 4 < self.size.rows;
                let mut index = start;
                while index <= start + 3 * step {
                    self.cells[index].lines |= (is_counted as u128) << (line_count % line_bits);
                    self.cells[index].centrality += 5;
                    index += step;
                }
                line_count += is_counted as u32;
            }
            candidate += 1;
        }
        self
    }

    /// Whether the search can hold this board in 64-bit words.
    pub const fn is_narrow(&self) -> bool {
        self.size.columns * self.stride <= 64
    }

    #[inline(always)]
    pub fn cell(&self, index: usize) -> &CellFacts {
        &self.cells[index % self.cells.len()]
    }
}
