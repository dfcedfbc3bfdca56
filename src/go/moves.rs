//! What a player can do, its text in a save, and why it may be refused.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::points::{Point, Points};

/// A game's length is limited because each position is compared with all before it.
pub const MAX_MOVES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Stone(Point),
    /// The second pass in a row carries the stones that are proposed as dead.
    Pass(Points),
    Resign,
    /// A mark changes a group from alive to dead, or back.
    Mark(Point),
    PlayOn,
    Done,
}

impl Move {
    pub fn stone(self) -> Option<Point> {
        if let Self::Stone(point) = self { Some(point) } else { None }
    }
}

/// An action is a move in which a pass names no dead stones.
#[derive(Clone, Copy)]
pub struct Action(pub Move);

impl From<Move> for Action {
    fn from(next: Move) -> Self {
        Self(if let Move::Pass(_) = next { Move::Pass(Points::NONE) } else { next })
    }
}

impl Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    OffBoard(Point),
    Taken(Point),
    Suicide(Point),
    Ko(Point),
    Repeats(Point),
    NoStone(Point),
    NotNow,
    TooLong,
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Stone(point) => point.to_string(),
            Self::Pass(dead) => format!("pass {dead}"),
            Self::Resign => "resign".to_owned(),
            Self::Mark(point) => format!("mark {point}"),
            Self::PlayOn => "play".to_owned(),
            Self::Done => "done".to_owned(),
        };
        formatter.write_str(&text.trim_end().to_ascii_lowercase())
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["pass", ref dead @ ..] => Self::Pass(Points::parse(dead)?),
            ["resign"] => Self::Resign,
            ["mark", point] => Self::Mark(point.parse()?),
            ["play"] => Self::PlayOn,
            ["done"] => Self::Done,
            [point] => Self::Stone(point.parse()?),
            _ => return Err(()),
        })
    }
}

impl Illegal {
    /// Gives the refusal without its final punctuation, for use in a longer message.
    pub fn cause(&self) -> String {
        match self {
            Self::OffBoard(point) => format!("{point} is off the board"),
            Self::Taken(point) => format!("{point} has a stone already"),
            Self::Suicide(point) => {
                format!("{point} would be suicide: it captures nothing and has no liberty")
            }
            Self::Ko(point) => {
                format!("{point} would retake the ko at once, before a move elsewhere")
            }
            Self::Repeats(point) => {
                format!("{point} would repeat an earlier position, which is superko")
            }
            Self::NoStone(point) => format!("{point} has no stone to mark"),
            Self::NotNow => "That cannot be done at this stage of the game".to_owned(),
            Self::TooLong => format!("{MAX_MOVES} moves are the most that a game may have"),
        }
    }
}

impl Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}!", self.cause())
    }
}
