//! The rules of 2048: turns, points, winning and playing on.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::str::FromStr;

use super::board::{Board, LAST_TILE, Tile, parse_tile, value};
use crate::model::grid::{Direction, Square};
use crate::model::{Chance, GameOver, Position, Rules, Side};

pub const CONTINUE: &str = "continue";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Slide(Direction),
    /// The player goes on after a win.
    Continue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A slide comes with the new tile that followed it.
    Slide(Direction, Tile),
    Continue,
}

pub fn key(direction: Direction) -> char {
    match direction {
        Direction::Up => 'w',
        Direction::Left => 'a',
        Direction::Down => 's',
        Direction::Right => 'd',
    }
}

pub fn direction_of(letter: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| key(direction) == letter)
}

impl From<Move> for Action {
    fn from(next: Move) -> Self {
        if let Move::Slide(direction, _) = next { Self::Slide(direction) } else { Self::Continue }
    }
}

impl Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Slide(direction) => key(direction).fmt(formatter),
            Self::Continue => formatter.write_str(CONTINUE),
        }
    }
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Slide(direction, Tile { square, rank }) => {
                write!(formatter, "{} {} {square}", key(direction), value(rank))
            }
            Self::Continue => formatter.write_str(CONTINUE),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [CONTINUE] => Ok(Self::Continue),
            [letter, tile, square] => Ok(Self::Slide(
                letter.parse().ok().and_then(direction_of).ok_or(())?,
                Tile { square: square.parse()?, rank: parse_tile(tile, LAST_TILE).ok_or(())? },
            )),
            _ => Err(()),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    NoEffect,
    BadTile,
    NotWon,
    GameOver,
}

impl Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoEffect => "That move changes nothing. Try again!",
            Self::BadTile => "A new tile is a 2 or a 4 on an empty cell!",
            Self::NotWon => "Only a won game can be continued!",
            Self::GameOver => return GameOver.fmt(formatter),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    board: Board,
    turn: u64,
    points: u64,
    /// There is no target once the player has chosen to play on.
    target: Option<u32>,
    /// The square of the tile that the last move brought.
    newest: Option<Square>,
}

impl State {
    pub fn new(board: Board, target: u32) -> Self {
        Self { board, turn: 0, points: 0, target: Some(target), newest: None }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn turn(&self) -> u64 {
        self.turn
    }

    pub fn points(&self) -> u64 {
        self.points
    }

    pub fn target(&self) -> Option<u32> {
        self.target
    }

    pub fn newest(&self) -> Option<Square> {
        self.newest
    }

    pub fn is_won(&self) -> bool {
        self.board.highest() >= self.target.unwrap_or(LAST_TILE)
    }

    pub fn can_continue(&self) -> bool {
        self.is_won() && self.board.highest() < LAST_TILE
    }

    fn slide(&mut self, direction: Direction, tile: Tile) -> Result<(), Illegal> {
        let mut points = 0;
        let slid = self.board.slide(direction, |merged| points += u64::from(value(merged.rank)));
        let slid = slid.ok_or(Illegal::NoEffect)?;
        if tile.rank > 2 || !slid.size().contains(tile.square) || slid.at(tile.square) != 0 {
            return Err(Illegal::BadTile);
        }
        (self.board, self.newest) = (slid.with(tile), Some(tile.square));
        self.turn += 1;
        self.points += points;
        Ok(())
    }
}

impl Position for State {
    type Move = Move;
    type Illegal = Illegal;

    fn play(&mut self, next: Move) -> Result<(), Illegal> {
        match (next, self.is_won()) {
            (Move::Slide(direction, tile), false) => return self.slide(direction, tile),
            (Move::Continue, _) if self.can_continue() => (self.target, self.newest) = (None, None),
            (Move::Continue, false) => return Err(Illegal::NotWon),
            (_, true) => return Err(Illegal::GameOver),
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.board.is_stuck()
    }
}

impl Rules for State {
    type Action = Action;
    type View = Self;
    type Engine = super::engine::Player;

    fn view(&self, _: Side) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }

    fn actions(&self) -> Vec<Action> {
        if self.is_won() {
            let goes_on = self.can_continue() && !self.board.is_stuck();
            return Vec::from_iter(goes_on.then_some(Action::Continue));
        }
        let slides = Direction::ALL.into_iter().filter(|&way| self.board.slid(way).is_some());
        slides.map(Action::Slide).collect()
    }

    fn every_action(&self) -> Vec<Action> {
        Direction::ALL.map(Action::Slide).into()
    }

    fn resolve(&self, action: Action, chance: Chance) -> Result<Move, Illegal> {
        let Action::Slide(direction) = action else { return Ok(Move::Continue) };
        let slid = self.board.slid(direction).ok_or(Illegal::NoEffect)?;
        Ok(Move::Slide(direction, slid.roll_tile(&mut chance.seed.turn_rng(self.turn))))
    }

    fn winner(&self) -> Option<Side> {
        (self.is_won() || self.target.is_none()).then_some(Side::First)
    }

    fn score(&self) -> f64 {
        self.points as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::g2048::board::SIDES;
    use crate::model::Seed;

    fn about_to_win() -> State {
        State::new(Board::of("1024 1024 0 0  0 0 0 0  0 0 0 0  0 0 0 0"), 2048)
    }

    #[test]
    fn a_win_ends_the_game_until_it_is_continued() {
        let mut state = about_to_win();
        state.play("a 2 d4".parse().unwrap()).unwrap();
        assert!(state.is_won() && state.is_over());
        assert!(state.play("s 2 a1".parse().unwrap()).is_err());
        state.play(Move::Continue).unwrap();
        state.play("s 2 a1".parse().unwrap()).unwrap();
        assert!(!state.is_over());
        assert_eq!((state.turn(), state.points()), (2, 2048));
    }

    #[test]
    fn the_last_tile_ends_the_game_for_good() {
        let mut state = State::new(Board::new(6, [25, 25]), 2048);
        state.play(Move::Continue).unwrap();
        state.play("a 2 f6".parse().unwrap()).unwrap();
        assert!(state.is_won() && state.actions().is_empty());
        assert_eq!(state.play(Move::Continue), Err(Illegal::GameOver));
    }

    #[test]
    fn an_illegal_move_leaves_the_position_alone() {
        for text in ["w 2 d4", "a 8 d4", "a 2 a1", "a 2 e1", "a 2 a5", "continue"] {
            let mut state = about_to_win();
            assert!(state.play(text.parse().unwrap()).is_err(), "{text}");
            assert_eq!(state, about_to_win());
        }
    }

    #[test]
    fn random_play_adds_only_the_new_tile_and_moves_survive_as_text() {
        let total = |state: &State| state.board().ranks().iter().copied().map(value).sum::<u32>();
        let mut rng = Seed(1).start_rng();
        for (seed, side) in (0..48).map(Seed).zip(SIDES.cycle()) {
            let mut state = State::new(Board::opening(side, &mut rng), 512);
            assert_eq!(state.board().ranks().iter().filter(|&&rank| rank != 0).count(), 2);
            while !state.is_over() {
                let action = Action::Slide(Direction::ALL[rng.below(4)]);
                if let Ok(next @ Move::Slide(_, tile)) =
                    state.resolve(action, Chance { seed, turn: 0 })
                {
                    let before = total(&state);
                    assert_eq!(next.to_string().parse(), Ok(next));
                    state.play(next).unwrap();
                    assert_eq!(total(&state), before + value(tile.rank));
                }
            }
        }
    }
}
