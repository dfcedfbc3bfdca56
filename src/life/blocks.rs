//! Live cells as 8 by 8 blocks, the form in which patterns are read, written and handed around.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::engine_kit::bits::ones;

/// The most blocks in a pattern that is read, written or stepped cell by cell.
pub const MAX_BLOCKS: usize = 1_800_000;

/// A point is a row and a column, which grow downward and to the right.
pub type Point = (i128, i128);

/// A block has a byte for each row from the top, whose lowest bit is the leftmost cell.
pub type Block = u64;

#[derive(Default)]
pub struct PointHasher(u64);

impl Hasher for PointHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_i128(byte.into()));
    }

    fn write_u32(&mut self, number: u32) {
        self.write_i128(number.into());
    }

    fn write_i128(&mut self, number: i128) {
        self.0 = (self.0 ^ number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }

    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(26)
    }
}

pub type PointMap<T> = HashMap<Point, T, BuildHasherDefault<PointHasher>>;

/// The blocks that are not empty, by their place in units of 8 cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blocks(pub PointMap<Block>);

impl Blocks {
    /// Brings to life the cells that have a bit in `cells`, whose lowest bit is at the point.
    pub fn add_row(&mut self, (row, column): Point, cells: u64) {
        let (mut rest, mut at) = (u128::from(cells) << (column & 7), column >> 3);
        while rest != 0 {
            if rest as u8 != 0 {
                *self.0.entry((row >> 3, at)).or_default() |=
                    Block::from(rest as u8) << (8 * (row & 7));
            }
            (rest, at) = (rest >> 8, at + 1);
        }
    }

    /// The live cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let mut blocks: Vec<(Point, Block)> =
            self.0.iter().map(|(&at, &block)| (at, block)).collect();
        blocks.sort_unstable();
        let bands: Vec<Vec<_>> =
            blocks.chunk_by(|a, b| a.0.0 == b.0.0).map(<[_]>::to_vec).collect();
        bands.into_iter().flat_map(|band| {
            (0..8 * band.len()).flat_map(move |index| {
                let (y, ((row, column), block)) = (index / band.len(), band[index % band.len()]);
                ones(block >> (8 * y) & 255)
                    .map(move |x| (8 * row + y as i128, 8 * column + x as i128))
            })
        })
    }

    /// Moves the pattern's top left corner to the origin, which may take four times the blocks.
    pub fn at_origin(&self) -> Self {
        let (top, left) = self.bounds().unwrap_or_default().0;
        self.moved((-top, -left))
    }

    /// Centres the pattern on the origin, as Golly does.
    pub fn centred(&self) -> Self {
        let ((top, left), [rows, columns]) = (self.bounds().unwrap_or_default().0, self.lengths());
        self.moved((-top - rows / 2, -left - columns / 2))
    }

    pub fn moved(&self, (down, right): Point) -> Self {
        let mut moved = Self::default();
        for (&(row, column), block) in &self.0 {
            for (y, cells) in (8 * row + down..).zip(block.to_le_bytes()) {
                moved.add_row((y, 8 * column + right), cells.into());
            }
        }
        moved
    }

    /// Gives the pattern's height and width.
    pub fn lengths(&self) -> [i128; 2] {
        self.bounds().map_or([0; 2], |(first, last)| [last.0 - first.0 + 1, last.1 - first.1 + 1])
    }

    /// Gives the greater of the pattern's width and height.
    pub fn extent(&self) -> i128 {
        self.lengths().into_iter().max().unwrap_or(0)
    }

    /// Gives the top left and bottom right corners, or `None` if nothing lives.
    pub fn bounds(&self) -> Option<(Point, Point)> {
        self.0
            .iter()
            .map(|(&(row, column), &block)| shifted(block_bounds(block), (8 * row, 8 * column)))
            .reduce(union)
    }
}

/// A writer gathers cells into blocks. Files go row by row, so it keeps the latest block of each
/// column at hand, which saves a look-up for nearly every row.
pub struct BlockWriter {
    blocks: Blocks,
    at_hand: Vec<((i64, i64), Block)>,
}

const COLUMNS_AT_HAND: usize = 512;

impl Default for BlockWriter {
    fn default() -> Self {
        Self { blocks: Blocks::default(), at_hand: vec![((0, 0), 0); COLUMNS_AT_HAND] }
    }
}

impl BlockWriter {
    /// Adds a row of up to 56 cells, as `Blocks::add_row` does.
    pub fn add_row(&mut self, (row, column): (i64, i64), cells: u64) {
        let (mut rest, mut at) = (cells << (column & 7), (row >> 3, column >> 3));
        while rest != 0 {
            let index = at.1 as usize % COLUMNS_AT_HAND;
            if self.at_hand[index].0 != at {
                self.put_away(index, at);
            }
            self.at_hand[index].1 |= (rest & 0xff) << (8 * (row & 7));
            (rest, at.1) = (rest >> 8, at.1 + 1);
        }
    }

    /// Counts the blocks so far, without the few that are still at hand.
    pub fn least_count(&self) -> usize {
        self.blocks.0.len()
    }

    pub fn finish(mut self) -> Blocks {
        (0..COLUMNS_AT_HAND).for_each(|index| self.put_away(index, (0, 0)));
        self.blocks
    }

    #[cold]
    fn put_away(&mut self, index: usize, next: (i64, i64)) {
        let ((row, column), block) = std::mem::replace(&mut self.at_hand[index], (next, 0));
        if block != 0 {
            *self.blocks.0.entry((row.into(), column.into())).or_default() |= block;
        }
    }
}

impl FromIterator<Point> for Blocks {
    fn from_iter<I: IntoIterator<Item = Point>>(cells: I) -> Self {
        let mut blocks = Self::default();
        cells.into_iter().for_each(|cell| blocks.add_row(cell, 1));
        blocks
    }
}

/// The corners of the life in a block that is not empty.
pub fn block_bounds(block: Block) -> (Point, Point) {
    let columns = block.to_le_bytes().into_iter().fold(0, |all, row| all | row);
    let corner = |row: u32, column: u32| (i128::from(row / 8), i128::from(column));
    (
        corner(block.trailing_zeros(), columns.trailing_zeros()),
        corner(block.ilog2(), columns.ilog2()),
    )
}

pub fn shifted((first, last): (Point, Point), by: Point) -> (Point, Point) {
    ((first.0 + by.0, first.1 + by.1), (last.0 + by.0, last.1 + by.1))
}

pub fn union(a: (Point, Point), b: (Point, Point)) -> (Point, Point) {
    ((a.0.0.min(b.0.0), a.0.1.min(b.0.1)), (a.1.0.max(b.1.0), a.1.1.max(b.1.1)))
}
