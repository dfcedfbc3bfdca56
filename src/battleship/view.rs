//! What one side can see. The engine is given this and nothing else.

use super::fleet::{Cells, Fleet, SHIPS, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Hit,
    Sunk(Ship),
}

/// A sinking names the ship, but does not tell which of the hits were on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sinking {
    pub cell: usize,
    pub hits_by_then: Cells,
}

/// `OWN` and `ENEMY` are the indices of the two sides in a `PlayerView`'s fields.
pub const OWN: usize = 0;
pub const ENEMY: usize = 1;

#[derive(Clone)]
pub struct PlayerView {
    /// The enemy's fleet shows only once the game is over, and on a shared screen so does one's own.
    pub fleets: [Option<Fleet>; 2],
    pub shots: [View; 2],
    pub last_shots: [Option<usize>; 2],
    pub is_own_turn: bool,
    pub can_arrange: bool,
    /// This side has its turn for placing ships, and ends it by saying that it is ready.
    pub is_placing: bool,
    /// Two people at one screen go by their names, since "you" could be either.
    pub names: Option<[String; 2]>,
}

impl PlayerView {
    /// Gives the side's own fleet while it can be seen and moved.
    pub fn movable_fleet(&self) -> Option<Fleet> {
        self.fleets[OWN].filter(|_| self.can_arrange)
    }

    /// Gives a side's name with its `'s`, or else the `usual` words for it.
    pub fn whose(&self, side: usize, usual: [&str; 2]) -> String {
        self.names.as_ref().map_or(usual[side].to_owned(), |names| format!("{}'s", names[side]))
    }

    /// Gives the heading of a side's grid.
    pub fn title(&self, owner: usize) -> String {
        self.whose(owner, ["Your", "Enemy"]) + [" fleet", " waters"][owner]
    }
}

/// A view holds what one side has learned from its shots.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub hits: Cells,
    pub misses: Cells,
    pub sinkings: [Option<Sinking>; SHIPS],
}

impl View {
    pub fn shots(&self) -> Cells {
        self.hits | self.misses
    }

    pub fn afloat(&self) -> impl Iterator<Item = Ship> + Clone {
        Ship::ALL.into_iter().filter(|ship| self.sinkings[ship.index()].is_none())
    }

    /// Counts the hits that are on sunk ships.
    fn sunk_length(&self) -> usize {
        let sunk = Ship::ALL.into_iter().filter(|ship| self.sinkings[ship.index()].is_some());
        sunk.map(Ship::length).sum()
    }

    pub fn has_damaged_ship(&self) -> bool {
        self.hits.count_ones() as usize > self.sunk_length()
    }

    pub fn has_won(&self) -> bool {
        self.afloat().next().is_none()
    }

    /// Whether a ship could lie on these cells, for all that its own sinking and the misses tell.
    pub fn allows(&self, ship: Ship, cells: Cells) -> bool {
        match self.sinkings[ship.index()] {
            Some(sinking) => cells & !sinking.hits_by_then == 0 && cells >> sinking.cell & 1 == 1,
            None => cells & self.misses == 0 && cells & !self.hits != 0,
        }
    }

    /// Gives `None` for a cell that has not been shot at.
    pub fn outcome(&self, cell: usize) -> Option<Outcome> {
        let sunk = Ship::ALL
            .into_iter()
            .find(|ship| self.sinkings[ship.index()].is_some_and(|sinking| sinking.cell == cell));
        let plain = if self.hits >> cell & 1 == 1 { Outcome::Hit } else { Outcome::Miss };
        (self.shots() >> cell & 1 == 1).then(|| sunk.map_or(plain, Outcome::Sunk))
    }

    /// Shoots at a cell that has not been shot at.
    pub fn shoot(&mut self, cell: usize, target: &Fleet) {
        let Some(ship) = target.ship_at(cell) else {
            self.misses |= 1 << cell;
            return;
        };
        self.hits |= 1 << cell;
        if target.cells(ship) & !self.hits == 0 {
            self.sinkings[ship.index()] = Some(Sinking { cell, hits_by_then: self.hits });
        }
    }
}
