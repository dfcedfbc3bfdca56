//! The rules of the maze.

use std::sync::Arc;

use crate::model::grid::{Direction, Size, Square};
use crate::model::{Chance, GameOver, PerfectInformation, Position, Rules, Side};

pub const MAX_SIDE: usize = 4096;
pub const MAX_MOVES: u32 = 1_000_000_000;
pub const PLAYER: char = 'X';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Exit,
}

impl Tile {
    pub fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Exit => '@',
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub size: Size,
    /// The tiles, row by row.
    pub tiles: Vec<Tile>,
    pub start: Square,
    pub moves: u32,
}

impl Map {
    pub fn tile(&self, square: Square) -> Tile {
        self.tiles[self.size.index(square)]
    }

    /// `None` for a step into a wall or off the map.
    pub fn walk(&self, from: Square, direction: Direction) -> Option<Square> {
        self.size.step(from, direction).filter(|&next| self.tile(next) != Tile::Wall)
    }

    pub fn open_ways(&self, from: Square) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.walk(from, direction).is_some())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    map: Arc<Map>,
    player: Square,
    moves_left: u32,
}

impl State {
    pub fn new(map: Arc<Map>) -> Self {
        Self { player: map.start, moves_left: map.moves, map }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn player(&self) -> Square {
        self.player
    }

    pub fn moves_left(&self) -> u32 {
        self.moves_left
    }

    pub fn is_won(&self) -> bool {
        self.map.tile(self.player) == Tile::Exit
    }
}

impl Position for State {
    type Move = Direction;
    type Illegal = GameOver;

    fn play(&mut self, direction: Direction) -> Result<(), GameOver> {
        if self.is_over() {
            return Err(GameOver);
        }
        self.player = self.map.walk(self.player, direction).unwrap_or(self.player);
        self.moves_left -= 1;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.moves_left == 0
    }
}

impl PerfectInformation for State {}

impl Rules for State {
    type Action = Direction;
    type Engine = super::engine::Player;

    /// A step into a wall is legal, and costs a move.
    fn actions(&self) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|_| !self.is_over()).collect()
    }

    fn resolve(&self, direction: Direction, _: Chance) -> Result<Direction, GameOver> {
        Ok(direction)
    }

    fn winner(&self) -> Option<Side> {
        self.is_won().then_some(Side::First)
    }

    /// The moves to spare at the exit.
    fn score(&self) -> f64 {
        if self.is_won() { self.moves_left.into() } else { 0.0 }
    }
}

#[cfg(test)]
impl State {
    pub fn after(map: &str, moves: &str) -> Self {
        let mut state = Self::new(Arc::new(map.parse().unwrap()));
        moves.split_whitespace().for_each(|word| state.play(word.parse().unwrap()).unwrap());
        state
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAP: &str = "2 4 3
        @X.@
        ####";

    #[test]
    fn walls_and_edges_cost_a_move() {
        let state = State::after(MAP, "up down");
        assert_eq!((state.player(), state.moves_left()), (state.map().start, 1));
    }

    #[test]
    fn any_exit_wins_even_on_the_last_move() {
        assert!(State::after(MAP, "left").is_won());
        assert!(State::after(MAP, "up right right").is_won());
    }

    #[test]
    fn no_move_follows_the_last() {
        let mut lost = State::after(MAP, "up up right");
        assert!(lost.is_over() && !lost.is_won());
        assert!(lost.play(Direction::Right).is_err());
        assert_eq!(lost, State::after(MAP, "up up right"));
    }
}
