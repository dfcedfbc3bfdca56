//! Bounded grids, as Golly names them: the plane `P40,20` and the torus `T40,20`.

use std::fmt::{self, Display};

use super::blocks::{Blocks, Point};
use crate::words::whole_number;

const MAX_SIDE: u64 = 8192;

/// A bounded grid is centred on the origin. A length of 0 has no end, so a torus may be a tube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoundedGrid {
    pub wraps: bool,
    /// The numbers of rows and of columns.
    pub lengths: [u32; 2],
}

impl BoundedGrid {
    /// Reads what follows a rule's colon, in lower case, and gives `None` for a grid with no
    /// bounds. An error is the end of a sentence that starts with "the rule".
    pub fn read(text: &str) -> Result<Option<Self>, String> {
        let (kind, size) = text.split_at_checked(1).unwrap_or_default();
        let (width, height) = size.split_once(',').unwrap_or((size, size));
        let (Some(columns), Some(rows), "p" | "t") =
            (whole_number(width), whole_number(height), kind)
        else {
            return Err("has a bounded grid that is no plane like :P40,20 or plain torus like \
                        :T40,20, which is not supported"
                .to_owned());
        };
        if rows.max(columns) > MAX_SIDE {
            return Err(format!("has a bounded grid with a side over the limit of {MAX_SIDE}"));
        }
        let lengths = [rows as u32, columns as u32];
        Ok((lengths != [0; 2]).then_some(Self { wraps: kind == "t", lengths }))
    }

    /// Makes a torus with these lengths, each kept between 1 and `MAX_SIDE`.
    pub fn torus(lengths: [i128; 2]) -> Self {
        Self { wraps: true, lengths: lengths.map(|it| it.clamp(1, MAX_SIDE.into()) as u32) }
    }

    /// Gives the grid's first and last corners. Where the grid has no end, `other` supplies them.
    pub fn corners(self, other: (Point, Point)) -> (Point, Point) {
        let ends = |length: u32, others| match i128::from(length) {
            0 => others,
            length => (-(length / 2), (length - 1) / 2),
        };
        let rows = ends(self.lengths[0], (other.0.0, other.1.0));
        let columns = ends(self.lengths[1], (other.0.1, other.1.1));
        ((rows.0, columns.0), (rows.1, columns.1))
    }

    pub fn contains(self, cell: Point) -> bool {
        let (first, last) = self.corners((cell, cell));
        (first.0..=last.0).contains(&cell.0) && (first.1..=last.1).contains(&cell.1)
    }

    /// Leaves a pattern in place if it lies inside the grid, and else centres it. `None` stands for
    /// a pattern with too many blocks to list. An error says why the pattern does not fit.
    pub fn placed(self, blocks: Option<Blocks>) -> Result<Blocks, String> {
        let blocks = blocks.ok_or(format!("the pattern is too large for the grid {self}"))?;
        let holds = |(first, last)| self.contains(first) && self.contains(last);
        if blocks.bounds().is_none_or(holds) {
            return Ok(blocks);
        }
        let (centred, [rows, columns]) = (blocks.centred(), blocks.lengths());
        match centred.bounds().is_none_or(holds) {
            true => Ok(centred),
            false => {
                Err(format!("the pattern is {columns} by {rows}, too large for the grid {self}"))
            }
        }
    }
}

impl Display for BoundedGrid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([rows, columns], kind) = (self.lengths, if self.wraps { 'T' } else { 'P' });
        write!(formatter, "{kind}{columns},{rows}")
    }
}
