//! The rules of the maze.

use std::borrow::Cow;
use std::sync::Arc;

use super::sight::in_sight;
use crate::model::grid::{Direction, Size, Square};
use crate::model::{Chance, GameOver, Position, Rules, Side};

pub const MAX_SIDE: usize = 4096;
pub const MAX_MOVES: u32 = 1_000_000_000;
pub const PLAYER: char = 'X';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Tile {
    Wall = b'#',
    Floor = b'.',
    Exit = b'@',
    /// This tile appears only in a player's view in fog.
    Unseen = b'?',
}

impl Tile {
    /// Reads a symbol in a map's text. The player's symbol counts as floor.
    pub fn of(symbol: char) -> Self {
        match symbol {
            '#' => Self::Wall,
            '@' => Self::Exit,
            _ => Self::Floor,
        }
    }

    pub fn symbol(self) -> char {
        (self as u8).into()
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

    /// Gives the square that a step leads to, or `None` for a step into a wall or off the map.
    pub fn walk(&self, from: Square, direction: Direction) -> Option<Square> {
        self.size.step(from, direction).filter(|&next| self.tile(next) != Tile::Wall)
    }

    pub fn open_ways(&self, from: Square) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.walk(from, direction).is_some())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// The map as far as the player has seen it.
    map: Arc<Map>,
    has_fog: bool,
    /// The whole map, if fog hides some of it. A player's view never has this.
    behind_fog: Option<Arc<Map>>,
    player: Square,
    moves_left: u32,
}

impl State {
    pub fn new(map: Arc<Map>) -> Self {
        Self { player: map.start, moves_left: map.moves, map, has_fog: false, behind_fog: None }
    }

    pub fn in_fog(map: Arc<Map>) -> Self {
        let unseen = Map { tiles: vec![Tile::Unseen; map.size.area()], ..*map };
        Self::partly_seen(unseen, map)
    }

    pub fn partly_seen(seen: Map, whole: Arc<Map>) -> Self {
        let mut state =
            Self { has_fog: true, behind_fog: Some(whole), ..Self::new(Arc::new(seen)) };
        state.look_around();
        state
    }

    fn look_around(&mut self) {
        let Some(whole) = &self.behind_fog else { return };
        for index in in_sight(whole, self.player) {
            if self.map.tiles[index] == Tile::Unseen {
                Arc::make_mut(&mut self.map).tiles[index] = whole.tiles[index];
            }
        }
    }

    pub fn has_fog(&self) -> bool {
        self.has_fog
    }

    /// Gives the map without its fog, for saves and records. A player must never see it.
    pub fn whole_map(&self) -> &Map {
        self.behind_fog.as_ref().unwrap_or(&self.map)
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
        self.look_around();
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.moves_left == 0
    }
}

impl Rules for State {
    type Action = Direction;
    type View = Self;
    type Engine = super::engine::Player;

    fn view(&self, _: Side) -> Cow<'_, Self> {
        Cow::Owned(Self { behind_fog: None, map: Arc::clone(&self.map), ..*self })
    }

    /// A step into a wall is legal, and costs a move.
    fn actions(&self) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|_| !self.is_over()).collect()
    }

    fn every_action(&self) -> Vec<Direction> {
        Direction::ALL.into()
    }

    fn resolve(&self, direction: Direction, _: Chance) -> Result<Direction, GameOver> {
        Ok(direction)
    }

    fn winner(&self) -> Option<Side> {
        self.is_won().then_some(Side::First)
    }

    /// The score is the number of moves to spare at the exit.
    fn score(&self) -> f64 {
        if self.is_won() { self.moves_left.into() } else { 0.0 }
    }
}

#[cfg(test)]
impl State {
    pub fn after(map: &str, moves: &str) -> Self {
        Self::new(Arc::new(map.parse().unwrap())).with_moves(moves)
    }

    pub fn with_moves(mut self, moves: &str) -> Self {
        moves.split_whitespace().for_each(|word| self.play(word.parse().unwrap()).unwrap());
        self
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
