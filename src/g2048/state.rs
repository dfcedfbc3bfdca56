//! The rules of 2048: turns, points, winning and playing on.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::board::{Board, SIZE, Tile, parse_tile, value};
use crate::model::SeededRng;
use crate::model::grid::Direction;
use crate::play::Rules;

pub const NO_EFFECT: &str = "That move changes nothing. Try again!";
pub const CONTINUE: &str = "continue";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// With the new tile that followed.
    Slide(Direction, Tile),
    /// Plays on after a win.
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
                Tile { square: square.parse()?, rank: parse_tile(tile).ok_or(())? },
            )),
            _ => Err(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    board: Board,
    turn: u64,
    points: u64,
    /// `None` once the player has chosen to play on.
    target: Option<u32>,
}

impl State {
    pub fn new(board: Board, target: u32) -> Self {
        Self { board, turn: 0, points: 0, target: Some(target) }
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

    pub fn is_won(&self) -> bool {
        self.target.is_some_and(|target| self.board.highest() >= target)
    }

    /// A slide with its new tile; `None` if it would change nothing.
    pub fn roll(&self, direction: Direction, rng: &mut SeededRng) -> Option<Move> {
        Some(Move::Slide(direction, self.board.slid(direction)?.roll_tile(rng)))
    }

    fn slide(&mut self, direction: Direction, tile: Tile) -> Result<(), &'static str> {
        let mut points = 0;
        let slid = self.board.slide(direction, |merged| points += u64::from(value(merged.rank)));
        let slid = slid.ok_or(NO_EFFECT)?;
        if tile.rank > 2 || !SIZE.contains(tile.square) || slid.0[SIZE.index(tile.square)] != 0 {
            return Err("A new tile is a 2 or a 4 on an empty cell!");
        }
        self.board = slid.with(tile);
        self.turn += 1;
        self.points += points;
        Ok(())
    }
}

impl Rules for State {
    type Move = Move;
    type Illegal = &'static str;

    fn play(&mut self, next: Move) -> Result<(), &'static str> {
        match (next, self.is_won()) {
            (Move::Slide(direction, tile), false) => return self.slide(direction, tile),
            (Move::Slide(..), true) => return Err("The game is over!"),
            (Move::Continue, false) => return Err("Only a won game can be continued!"),
            (Move::Continue, true) => self.target = None,
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.board.is_stuck()
    }

    fn can_play_on(&self) -> bool {
        self.is_won() && !self.board.is_stuck()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    fn about_to_win() -> State {
        State::new("1024 1024 0 0  0 0 0 0  0 0 0 0  0 0 0 0".parse().unwrap(), 2048)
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
    fn an_illegal_move_leaves_the_position_alone() {
        for text in ["w 2 d4", "a 8 d4", "a 2 a1", "a 2 e1", "a 2 a5", "continue"] {
            let mut state = about_to_win();
            assert!(state.play(text.parse().unwrap()).is_err(), "{text}");
            assert_eq!(state, about_to_win());
        }
    }

    #[test]
    fn random_play_adds_only_the_new_tile_and_moves_survive_as_text() {
        let total = |state: &State| state.board().0.map(value).iter().sum::<u32>();
        let mut rng = Seed(1).start_rng();
        for _ in 0..50 {
            let mut state = State::new(Board::opening(&mut rng), 2048);
            assert_eq!(state.board().0.iter().filter(|&&rank| rank != 0).count(), 2);
            while !state.is_over() {
                let direction = Direction::ALL[rng.below(4)];
                if let Some(next @ Move::Slide(_, tile)) = state.roll(direction, &mut rng) {
                    let before = total(&state);
                    assert_eq!(next.to_string().parse(), Ok(next));
                    state.play(next).unwrap();
                    assert_eq!(total(&state), before + value(tile.rank));
                }
            }
        }
    }
}
