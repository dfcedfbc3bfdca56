//! Ships, and where they lie.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::model::SeededRng;
use crate::model::grid::{Size, Square};

pub const SIDE: usize = 10;
pub const SIZE: Size = Size { rows: SIDE, columns: SIDE };
pub const CELLS: usize = SIDE * SIDE;
pub const SHIPS: usize = 5;

/// A set of cells has a bit for each cell, row by row.
pub type Cells = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship(usize);

impl Ship {
    pub const ALL: [Self; SHIPS] = [Self(0), Self(1), Self(2), Self(3), Self(4)];

    pub fn index(self) -> usize {
        self.0
    }

    pub fn length(self) -> usize {
        [5, 4, 3, 3, 2][self.0]
    }

    pub fn name(self) -> &'static str {
        ["carrier", "battleship", "cruiser", "submarine", "destroyer"][self.0]
    }

    /// Every ship needs its own letter, so the carrier has the A of "aircraft".
    pub fn letter(self) -> char {
        ['A', 'B', 'C', 'S', 'D'][self.0]
    }

    /// Finds the ship that has this name or letter, which must be in lower case.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ship| {
            word == ship.name() || word.parse() == Ok(ship.letter().to_ascii_lowercase())
        })
    }

    /// Gives every placement of the ship that lies within the grid.
    pub fn placements(self) -> impl Iterator<Item = Placement> {
        let all = (0..2 * CELLS)
            .map(|index| Placement { bow: SIZE.square(index / 2), is_down: index % 2 == 1 });
        all.filter(move |placement| placement.cells(self).is_some())
    }
}

impl Display for Ship {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A placement is a ship's top or left end and its direction, written as in `c4 across`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub bow: Square,
    pub is_down: bool,
}

impl Placement {
    /// Gives the cells that the ship would cover, or `None` if it would stick out of the grid.
    pub fn cells(self, ship: Ship) -> Option<Cells> {
        let (start, step) = if self.is_down { (self.bow.row, SIDE) } else { (self.bow.column, 1) };
        let cells =
            || (0..ship.length()).map(|along| 1 << (SIZE.index(self.bow) + along * step)).sum();
        (start + ship.length() <= SIDE).then(cells)
    }

    pub fn parse(bow: &str, way: &str) -> Option<Self> {
        let is_down = match way {
            "down" | "d" | "vertical" | "v" => true,
            "across" | "a" | "right" | "horizontal" | "h" => false,
            _ => return None,
        };
        Some(Self { bow: SIZE.square(SIZE.parse_index(bow)?), is_down })
    }
}

impl Display for Placement {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.bow, if self.is_down { "down" } else { "across" })
    }
}

/// Ships may touch, but neither overlap nor stick out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fleet {
    placements: [Placement; SHIPS],
    cells: [Cells; SHIPS],
}

#[derive(Debug, PartialEq, Eq)]
pub enum Misfit {
    SticksOut(Ship),
    Overlap(Ship, Ship),
}

impl Fleet {
    pub fn new(placements: [Placement; SHIPS]) -> Result<Self, Misfit> {
        let mut cells = [0; SHIPS];
        for (ship, placement) in Ship::ALL.into_iter().zip(placements) {
            let own = placement.cells(ship).ok_or(Misfit::SticksOut(ship))?;
            if let Some(other) = Ship::ALL.into_iter().find(|other| cells[other.0] & own != 0) {
                return Err(Misfit::Overlap(other, ship));
            }
            cells[ship.0] = own;
        }
        Ok(Self { placements, cells })
    }

    /// Starts over whenever a ship does not fit, which makes every fleet equally likely.
    pub fn random(rng: &mut SeededRng) -> Self {
        loop {
            let placements = Ship::ALL.map(|_| Placement {
                bow: SIZE.square(rng.below(CELLS)),
                is_down: rng.percent(50),
            });
            if let Ok(fleet) = Self::new(placements) {
                return fleet;
            }
        }
    }

    pub fn with(mut self, ship: Ship, placement: Placement) -> Result<Self, Misfit> {
        self.placements[ship.0] = placement;
        Self::new(self.placements)
    }

    pub fn placement(&self, ship: Ship) -> Placement {
        self.placements[ship.0]
    }

    pub fn cells(&self, ship: Ship) -> Cells {
        self.cells[ship.0]
    }

    pub fn ship_at(&self, cell: usize) -> Option<Ship> {
        Ship::ALL.into_iter().find(|ship| self.cells[ship.0] >> cell & 1 == 1)
    }
}

/// A fleet is written as its placements from the longest ship down, with commas between.
impl Display for Fleet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.placements.map(|placement| placement.to_string()).join(", "))
    }
}

impl FromStr for Fleet {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let placements = text.split(',').map(|placement| {
            placement.trim().split_once(' ').and_then(|(bow, way)| Placement::parse(bow, way))
        });
        let placements: Vec<Placement> = placements.collect::<Option<_>>().ok_or(())?;
        Self::new(placements.try_into().map_err(drop)?).map_err(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    #[test]
    fn each_ship_has_its_placements() {
        assert_eq!(Ship::ALL.map(|ship| ship.placements().count()), [120, 140, 160, 160, 180]);
    }

    #[test]
    fn ships_may_touch_but_not_overlap_or_stick_out() {
        let fleet: Fleet = "a1 across, a2 across, a3 across, a4 down, j9 down".parse().unwrap();
        let moved = |bow, way| fleet.with(Ship(4), Placement::parse(bow, way).unwrap());
        assert_eq!(moved("e1", "down"), Err(Misfit::Overlap(Ship(0), Ship(4))));
        assert_eq!(moved("j9", "across"), Err(Misfit::SticksOut(Ship(4))));
        assert_eq!(moved("f1", "down").unwrap().ship_at(15), Some(Ship(4)));
    }

    #[test]
    fn random_fleets_survive_as_text() {
        let mut rng = Seed(1).start_rng();
        for fleet in (0..200).map(|_| Fleet::random(&mut rng)) {
            assert_eq!(fleet.to_string().parse(), Ok(fleet));
            assert_eq!((0..CELLS).filter_map(|cell| fleet.ship_at(cell)).count(), 17);
        }
    }
}
