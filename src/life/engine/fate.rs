//! Whether a pattern has died, or repeats.

use super::plane::{EMPTY, Plane};
use super::tiles::Tiles;
use crate::life::blocks::Point;
use crate::life::rule::Rule;

const MAX_PERIOD: u64 = 64;
const MAX_SQUARES_OF_64: u128 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Dead,
    /// The shortest period, and how far the pattern moves in it.
    Repeats(u64, Point),
}

/// `None` if it does neither, as far as can be seen quickly.
pub fn fate(plane: &Plane, rule: Rule) -> Option<Fate> {
    if plane.root == EMPTY {
        return Some(Fate::Dead);
    }
    let blocks = (plane.occupied(6) <= MAX_SQUARES_OF_64).then(|| plane.blocks())??;
    let mut tiles = Tiles::new(&blocks);
    let (population, first) = (tiles.population(), blocks.cells().next()?);
    (1..=MAX_PERIOD).find_map(|period| {
        tiles.round(rule, 1);
        let mut later =
            (tiles.population() == population).then(|| tiles.blocks().cells().peekable())?;
        let by = later.peek().map(|moved| (moved.0 - first.0, moved.1 - first.1))?;
        later
            .eq(blocks.cells().map(|cell| (cell.0 + by.0, cell.1 + by.1)))
            .then_some(Fate::Repeats(period, by))
    })
}
