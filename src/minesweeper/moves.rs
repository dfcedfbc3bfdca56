//! What a player can do, its text in a save, and why it may be refused.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use crate::model::GameOver;
use crate::model::grid::Square;
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Reveal(Square),
    /// A flag is set, or removed if it is there.
    Flag(Square),
    /// A `?` is set or removed. It is only a note, and guards nothing.
    Mark(Square),
    /// A chord reveals the unflagged neighbours of a number whose flags are all set.
    Chord(Square),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// The first square is revealed, and the mines are laid on the squares listed.
    Start(Square, Arc<[Square]>),
    Later(Action),
}

impl From<Move> for Action {
    fn from(next: Move) -> Self {
        match next {
            Move::Start(square, _) => Self::Reveal(square),
            Move::Later(action) => action,
        }
    }
}

impl Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reveal(square) => square.fmt(formatter),
            Self::Flag(square) => write!(formatter, "flag {square}"),
            Self::Mark(square) => write!(formatter, "mark {square}"),
            Self::Chord(square) => write!(formatter, "chord {square}"),
        }
    }
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(square, mines) => {
                write!(formatter, "{square} mines")?;
                mines.iter().try_for_each(|mine| write!(formatter, " {mine}"))
            }
            Self::Later(action) => action.fmt(formatter),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            [square] => Self::Later(Action::Reveal(square.parse()?)),
            ["flag", square] => Self::Later(Action::Flag(square.parse()?)),
            ["mark", square] => Self::Later(Action::Mark(square.parse()?)),
            ["chord", square] => Self::Later(Action::Chord(square.parse()?)),
            [square, "mines", ref mines @ ..] => Self::Start(
                square.parse()?,
                mines.iter().map(|mine| mine.parse()).collect::<Result<_, _>>()?,
            ),
            _ => return Err(()),
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    OffBoard(Square),
    Revealed(Square),
    Flagged(Square),
    NoNumber(Square),
    NothingAround(Square),
    WrongFlags { square: Square, number: u8, flags: usize },
    BadMines,
    NoMines,
    GameOver,
}

impl Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::OffBoard(square) => format!("Square {square} is off the board!"),
            Self::Revealed(square) => format!("Square {square} is already revealed!"),
            Self::Flagged(at) => format!("Square {at} has a flag. Remove it with flag {at}!"),
            Self::NoNumber(square) => format!("Square {square} shows no number!"),
            Self::NothingAround(square) => format!("Nothing is left to reveal around {square}!"),
            Self::WrongFlags { square, number, flags } => {
                format!("The {number} at {square} has {} around it!", counted(flags, "flag"))
            }
            Self::BadMines => "All the mines are laid once, away from the first square!".into(),
            Self::NoMines => "The first square comes with the mines!".into(),
            Self::GameOver => GameOver.to_string(),
        })
    }
}
