//! A pattern's fate: it has died, or repeats as a still life, an oscillator or a spaceship.
//!
//! A pattern that repeats does so for ever. So if a later generation does not repeat, no earlier one
//! does, and one look ahead answers for many steps.

use super::bounded::{self, BoundedRun};
use super::tiles::Tiles;
use super::universe::Universe;
use crate::life::blocks::{Blocks, Point};
use crate::life::rule::Rule;

const MAX_PERIOD: u64 = 64;
const MAX_SQUARES_OF_64: usize = 400;
/// A bounded grid is stepped whole, so one of over about 1,400 by 1,400 cells is not looked at.
const MAX_GRID_BYTES: usize = 4 << 20;
const MAX_LOOKAHEAD: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Dead,
    /// The shortest period, and how far the pattern moves in it.
    Repeats(u64, Point),
}

/// A cache of what is known of one pattern under one rule. It only saves work, and changes no answer.
#[derive(Clone, Copy, Default)]
pub struct Forecast {
    settled: Option<Fate>,
    /// The number of generations, from this one on, that are known not to repeat.
    unsettled: u64,
    /// The number of generations to look ahead next. It grows while the steps are short enough to
    /// profit.
    lookahead: u64,
}

impl Forecast {
    pub fn after(self, generations: u64) -> Self {
        let lookahead = if generations <= MAX_PERIOD { self.lookahead } else { 0 };
        Self { unsettled: self.unsettled.saturating_sub(generations), lookahead, ..self }
    }

    /// The pattern's fate; `None` if it neither has died nor repeats, as far as can be seen quickly.
    pub fn fate(&mut self, universe: &Universe, rule: Rule) -> Option<Fate> {
        if universe.is_empty_quadtree() {
            return Some(Fate::Dead);
        } else if self.unsettled > 0 || !universe.is_within(MAX_SQUARES_OF_64) {
            return None;
        } else if self.settled.is_some() {
            return self.settled;
        }
        let blocks = universe.blocks()?;
        loop {
            match later(&blocks, rule, self.lookahead).and_then(|later| fate(&later, rule)) {
                None => {
                    self.unsettled = self.lookahead + 1;
                    self.lookahead = (2 * self.lookahead).clamp(8, MAX_LOOKAHEAD);
                    return None;
                }
                Some(_) if self.lookahead > 0 => self.lookahead /= 2,
                settled => {
                    self.settled = settled;
                    return settled;
                }
            }
        }
    }
}

fn later(blocks: &Blocks, rule: Rule, generations: u64) -> Option<Blocks> {
    if rule.grid.is_some() {
        let keep_going = &mut |_, _| true;
        return bounded::advance(blocks.clone(), rule, generations, MAX_GRID_BYTES, keep_going)
            .ok();
    }
    let mut tiles = Tiles::new(blocks);
    tiles.advance(rule, generations);
    Some(tiles.blocks())
}

/// In a bounded grid, only a return to the same place counts, since a spaceship meets the edge.
fn repeat_in_grid(blocks: &Blocks, rule: Rule) -> Option<Fate> {
    let mut run = BoundedRun::new(blocks, rule, MAX_GRID_BYTES)?;
    let start = run.cells().to_vec();
    (1..=MAX_PERIOD).find_map(|period| {
        run.round(1);
        (run.cells() == start).then_some(Fate::Repeats(period, (0, 0)))
    })
}

/// Whether this very generation is dead, or comes back within `MAX_PERIOD` generations.
pub fn fate(blocks: &Blocks, rule: Rule) -> Option<Fate> {
    let Some(first) = blocks.cells().next() else { return Some(Fate::Dead) };
    if rule.grid.is_some() {
        return repeat_in_grid(blocks, rule);
    }
    let mut tiles = Tiles::new(blocks);
    let population = tiles.population();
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
