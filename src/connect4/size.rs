//! The sizes that a board can have, and the options that choose one.

use std::ops::RangeInclusive;

use super::state::Column;
use crate::front::within;
use crate::model::grid::Size;

pub const USUAL_SIZE: Size = Size { rows: 6, columns: 7 };
pub const LARGEST_SIZE: Size = Size { rows: 8, columns: 9 };
pub const ROWS: RangeInclusive<usize> = 4..=LARGEST_SIZE.rows;
pub const COLUMNS: RangeInclusive<usize> = 4..=LARGEST_SIZE.columns;

#[cfg(test)]
pub fn all_sizes() -> impl Iterator<Item = Size> {
    ROWS.flat_map(|rows| COLUMNS.map(move |columns| Size { rows, columns }))
}

/// A board's columns, from left to right.
pub fn columns(size: Size) -> impl Iterator<Item = Column> {
    (0..size.columns).map(Column::at)
}

#[derive(Clone, Copy, clap::Args)]
pub struct SizeOptions {
    /// The board's height, from 4 to 8
    #[arg(long, global = true, value_name = "R", value_parser = within(ROWS))]
    #[arg(default_value_t = USUAL_SIZE.rows)]
    rows: usize,

    /// The board's width, from 4 to 9
    #[arg(long, global = true, value_name = "C", value_parser = within(COLUMNS))]
    #[arg(default_value_t = USUAL_SIZE.columns)]
    cols: usize,
}

impl SizeOptions {
    pub fn size(self) -> Size {
        Size { rows: self.rows, columns: self.cols }
    }
}
