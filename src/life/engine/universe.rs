//! The cells of a game in play, in the form that suited its last move.
//!
//! Building a quadtree costs far more than a generation does, so short steps keep the stepper's tiles.

use std::sync::Arc;

use super::plane::{EMPTY, Plane};
use super::run::{Failure, GenerationCallback, advance};
use super::tiles::Tiles;
use crate::life::blocks::{Blocks, Point};
use crate::life::rule::Rule;
use crate::model::grid::{Size, Square};

const MAX_SHORT_STEP: u64 = 32;
/// The most squares of 64 by 64 cells that a short step may cover. That takes well under a second,
/// so it needs no budget.
const MAX_SQUARES: usize = 1500;

#[derive(Clone)]
pub enum Universe {
    Quadtree(Arc<Plane>),
    Tiled {
        tiles: Arc<Tiles>,
        /// Tiles that have emptied are never freed, so at this count they are laid out anew.
        rebuild_at: usize,
    },
}

impl Universe {
    pub fn new(blocks: &Blocks) -> Self {
        Self::Quadtree(Arc::new(Plane::new(blocks)))
    }

    pub fn plane(&self) -> Arc<Plane> {
        match self {
            Self::Quadtree(plane) => Arc::clone(plane),
            Self::Tiled { tiles, .. } => Arc::new(Plane::new(&tiles.blocks())),
        }
    }

    pub fn is_empty_quadtree(&self) -> bool {
        matches!(self, Self::Quadtree(plane) if plane.root == EMPTY)
    }

    pub fn population(&self) -> u128 {
        match self {
            Self::Quadtree(plane) => plane.population(),
            Self::Tiled { tiles, .. } => tiles.population().into(),
        }
    }

    /// The live cells as blocks; `None` if there would be too many blocks.
    pub fn blocks(&self) -> Option<Blocks> {
        match self {
            Self::Quadtree(plane) => plane.blocks(),
            Self::Tiled { tiles, .. } => Some(tiles.blocks()),
        }
    }

    /// Whether life touches at most `most` squares of 64 by 64 cells.
    pub fn is_within(&self, most: usize) -> bool {
        match self {
            Self::Quadtree(plane) => plane.occupied(6) <= most as u128,
            Self::Tiled { tiles, .. } => tiles.touches_at_most(most),
        }
    }

    /// Row by row, which squares of a window have life. They are 2^`zoom` cells wide, and `corner`
    /// is in those units.
    pub fn window(&self, corner: Point, size: Size, zoom: u32) -> Vec<bool> {
        let at = |row: usize, column: usize| (corner.0 + row as i128, corner.1 + column as i128);
        match self {
            Self::Quadtree(plane) => (0..size.area())
                .map(|index| size.square(index))
                .map(|square| plane.has_life(at(square.row, square.column), zoom))
                .collect(),
            Self::Tiled { tiles, .. } => {
                let mut window = vec![false; size.area()];
                let [first, end] = [corner, at(size.rows, size.columns)]
                    .map(|(row, column)| (row << zoom, column << zoom));
                tiles.visit_cells(first, end, |(row, column)| {
                    let (row, column) = ((row >> zoom) - corner.0, (column >> zoom) - corner.1);
                    window[size.index(Square { row: row as usize, column: column as usize })] =
                        true;
                });
                window
            }
        }
    }

    pub fn toggle(&mut self, cell: Point) {
        *self = Self::Quadtree(self.plane());
        if let Self::Quadtree(plane) = self {
            Arc::make_mut(plane).toggle(cell);
        }
    }

    /// Advances by `generations`. After a failure the cells are as they were.
    pub fn step(
        &mut self,
        rule: Rule,
        generations: u64,
        megabytes: usize,
        keep_going: GenerationCallback,
    ) -> Result<(), Failure> {
        if generations <= MAX_SHORT_STEP
            && rule.grid.is_none()
            && let Some(tiles) = self.as_tiles()
        {
            tiles.advance(rule, generations);
            return Ok(());
        }
        let plane =
            advance(Arc::unwrap_or_clone(self.plane()), rule, generations, megabytes, keep_going)?;
        *self = Self::Quadtree(Arc::new(plane));
        Ok(())
    }

    /// Switches to tiles and returns them; `None` if there would be too many tiles.
    fn as_tiles(&mut self) -> Option<&mut Tiles> {
        if !matches!(self, Self::Tiled { tiles, rebuild_at } if tiles.count() < *rebuild_at) {
            let tiles = Tiles::new(&self.is_within(MAX_SQUARES).then(|| self.blocks())??);
            *self = Self::Tiled { rebuild_at: 4 * tiles.count() + 16, tiles: Arc::new(tiles) };
        }
        if let Self::Tiled { tiles, .. } = self { Some(Arc::make_mut(tiles)) } else { None }
    }
}
