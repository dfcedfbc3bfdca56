//! A pattern as it was read, with its rule, and where it then lies.

use std::sync::Arc;

use super::blocks::Blocks;
use super::engine::Plane;
use super::format::{macrocell, writer};
use super::rule::Rule;

#[derive(Clone)]
pub enum Cells {
    Blocks(Blocks),
    /// A macrocell file's cells stay in a quadtree, since they may be far too many for blocks.
    Quadtree(Arc<Plane>),
}

/// A pattern in a bounded grid always has its cells as blocks, which lie inside the grid.
#[derive(Clone)]
pub struct Pattern {
    pub cells: Cells,
    pub rule: Rule,
}

impl Pattern {
    /// Places the cells in the rule's grid, if it has one. An error says why they do not fit.
    pub fn new(cells: Cells, rule: Rule) -> Result<Self, String> {
        let Some(grid) = rule.grid else { return Ok(Self { cells, rule }) };
        let blocks = match cells {
            Cells::Blocks(blocks) => Some(blocks),
            Cells::Quadtree(plane) => {
                plane.blocks().map(|blocks| blocks.moved((macrocell::MIDDLE_ROW, 0)))
            }
        };
        Ok(Self { cells: Cells::Blocks(grid.placed(blocks)?), rule })
    }

    /// Makes a pattern of cells that have no place of their own. A bounded grid centres them.
    pub fn centred(blocks: Blocks, rule: Rule) -> Result<Self, String> {
        Self::new(Cells::Blocks(if rule.grid.is_some() { blocks.centred() } else { blocks }), rule)
    }

    pub fn into_plane(self) -> Plane {
        match self.cells {
            Cells::Blocks(blocks) => Plane::new(&blocks),
            Cells::Quadtree(plane) => Arc::unwrap_or_clone(plane),
        }
    }

    /// Writes the pattern as RLE, or as macrocell if it is a quadtree.
    pub fn text(&self) -> String {
        match &self.cells {
            Cells::Blocks(blocks) => writer::rle(blocks, self.rule),
            Cells::Quadtree(plane) => macrocell::write(plane, self.rule),
        }
    }
}
