//! Detects whether a pattern has died, or repeats as a still life, an oscillator or a spaceship.
//!
//! A pattern that repeats does so for ever. So if a later generation does not repeat, no earlier one
//! does, and one look ahead answers for many steps.

use super::tiles::Tiles;
use super::universe::Universe;
use crate::life::blocks::{Blocks, Point};
use crate::life::rule::Rule;

const MAX_PERIOD: u64 = 64;
const MAX_SQUARES_OF_64: usize = 400;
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
    /// How many generations, from this one on, are known not to repeat.
    unsettled: u64,
    /// How far to look next. It grows while the steps are short enough to profit.
    lookahead: u64,
}

impl Forecast {
    pub fn after(self, generations: u64) -> Self {
        let lookahead = if generations <= MAX_PERIOD { self.lookahead } else { 0 };
        Self { unsettled: self.unsettled.saturating_sub(generations), lookahead, ..self }
    }

    /// The pattern's fate; `None` if it neither has died nor repeats, as far as can be seen quickly.
    pub fn fate(&mut self, universe: &Universe, rule: Rule) -> Option<Fate> {
        if self.unsettled > 0 || !universe.is_within(MAX_SQUARES_OF_64) {
            return None;
        } else if self.settled.is_some() {
            return self.settled;
        }
        let blocks = universe.blocks()?;
        loop {
            let mut later = Tiles::new(&blocks);
            later.advance(rule, self.lookahead);
            match fate(&later.blocks(), rule) {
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

/// Whether this very generation is dead, or comes back within `MAX_PERIOD` generations.
pub fn fate(blocks: &Blocks, rule: Rule) -> Option<Fate> {
    let Some(first) = blocks.cells().next() else { return Some(Fate::Dead) };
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
