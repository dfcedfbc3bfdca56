//! Collects the cells that a file gives, from left to right, and holds them to the limits.

use crate::life::blocks::{BlockWriter, Blocks, MAX_BLOCKS, Point};

/// No coordinate, run, width or height may be larger than this.
pub const MAX_COORDINATE: i128 = 1_000_000_000_000;

#[derive(Default)]
pub struct PatternBuilder {
    blocks: BlockWriter,
    /// The next cell goes at `at`, and each row starts at the column `left`.
    pub at: Point,
    pub left: i128,
}

impl PatternBuilder {
    /// Adds a run of live cells.
    pub fn add(&mut self, length: i128) -> Result<(), String> {
        if length / 8 > MAX_BLOCKS as i128 {
            return Err(too_large());
        }
        let mut lengths = (0..length as i64).step_by(56).map(|done| (length as i64 - done).min(56));
        lengths.try_for_each(|length| self.add_word((1 << length) - 1, length))
    }

    /// Adds up to 56 cells at once. Each set bit of `cells` is a live cell.
    pub fn add_word(&mut self, cells: u64, length: i64) -> Result<(), String> {
        if cells != 0 {
            within_limit(
                self.at.0.abs().max(self.at.1.abs()),
                "a cell's distance from the origin",
            )?;
            self.blocks.add_row((self.at.0 as i64, self.at.1 as i64), cells);
        }
        self.at.1 += i128::from(length);
        if self.blocks.least_count() > MAX_BLOCKS { Err(too_large()) } else { Ok(()) }
    }

    pub fn finish(self) -> Result<Blocks, String> {
        match self.blocks.finish() {
            blocks if blocks.0.len() > MAX_BLOCKS => Err(too_large()),
            blocks if blocks.extent() > MAX_COORDINATE => {
                Err(format!("the pattern is over {MAX_COORDINATE} cells across"))
            }
            blocks => Ok(blocks),
        }
    }
}

pub fn within_limit(number: i128, what: &str) -> Result<i128, String> {
    if number <= MAX_COORDINATE {
        Ok(number)
    } else {
        Err(format!("{what} is over the limit of {MAX_COORDINATE}"))
    }
}

fn too_large() -> String {
    format!("the pattern is too large: the limit is {MAX_BLOCKS} blocks of 8 by 8 cells")
}
