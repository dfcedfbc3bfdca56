//! Round pieces, made of the block characters that fit a circle best.

use crate::console::{Area, Canvas, ink_on};

/// A cell of a usual font is about this many times as high as it is wide.
const CELL_HEIGHT: f64 = 2.1;

/// A block has its character, and a bit for each of the 8 by 8 parts of a cell that it covers.
type Block = (char, u64);

pub struct Disc {
    width: usize,
    /// Each cell has its block, and whether the disc is the block's background.
    cells: Vec<Option<(char, bool)>>,
}

impl Disc {
    /// Makes a disc that spans this `share` of a tile of so many rows and columns.
    pub fn new(tile: (usize, usize), share: f64) -> Self {
        Self::turned(tile, share, 1.0)
    }

    /// Makes a disc that is seen at an angle, and so has only a part of its `breadth`.
    pub fn turned((height, width): (usize, usize), share: f64, breadth: f64) -> Self {
        // On two rows, a true circle comes out as a square, and a wider one looks rounder.
        let cell_height = if height == 2 { 2.4 } else { CELL_HEIGHT };
        let radius = share * (height as f64 * cell_height).min(width as f64) / 2.0;
        let from_middle =
            |eighths: usize, cells: usize| (eighths as f64 + 0.5) / 8.0 - cells as f64 / 2.0;
        let blocks = blocks();
        let cells = (0..height * width).map(|cell| {
            let covered = parts_where(|row, column| {
                let down = from_middle(cell / width * 8 + row, height) * cell_height;
                let right = from_middle(cell % width * 8 + column, width) / breadth;
                down * down + right * right <= radius * radius
            });
            let fits = blocks.iter().flat_map(|&(block, parts)| {
                [(parts ^ covered, (block, false)), (!parts ^ covered, (block, true))]
            });
            let best = fits.min_by_key(|(wrong, _)| wrong.count_ones());
            best.map(|(_, fit)| fit).filter(|&fit| fit != ('█', true))
        });
        Self { width, cells: cells.collect() }
    }

    /// Cells that the disc does not touch stay as they are.
    pub fn draw(&self, canvas: &mut Canvas, area: Area, colour: u8, paper: u8) {
        for (cell, fit) in self.cells.iter().enumerate() {
            let (block, style) = match *fit {
                None => continue,
                // Some fonts leave gaps between full blocks.
                Some(('█', _)) => ('█', ink_on(colour, colour)),
                Some((block, false)) => (block, ink_on(colour, paper)),
                Some((block, true)) => (block, ink_on(paper, colour)),
            };
            let (row, column) = (area.top + cell / self.width, area.left + cell % self.width);
            canvas.write(row, column, style, block.encode_utf8(&mut [0; 4]));
        }
    }
}

fn parts_where(is_covered: impl Fn(usize, usize) -> bool) -> u64 {
    (0..64).filter(|part| is_covered(part / 8, part % 8)).map(|part| 1 << part).sum()
}

fn blocks() -> Vec<Block> {
    let lower = (1..)
        .zip("▁▂▃▄▅▆▇█".chars())
        .map(|(eighths, block)| (block, parts_where(|row, _| row + eighths >= 8)));
    let left = (1..)
        .zip("▏▎▍▌▋▊▉".chars())
        .map(|(eighths, block)| (block, parts_where(|_, column| column < eighths)));
    let quarters = (0..).zip("▘▝▖▗".chars()).map(|(quarter, block)| {
        (block, parts_where(|row, column| row / 4 * 2 + column / 4 == quarter))
    });
    lower.chain(left).chain(quarters).collect()
}
