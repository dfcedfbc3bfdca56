//! What a player can do, its text in a save, and why it may be refused.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::fleet::{Fleet, Placement, SIZE, Ship};
use crate::model::GameOver;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Exact(Move),
    Shuffle,
    Place(Ship, Placement),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Shoot(usize),
    /// The side to move replaces its fleet, which it may do only before its own first shot.
    Arrange(Box<Fleet>),
    /// The side to move ends its turn for placing ships.
    Ready,
}

impl From<Move> for Action {
    fn from(next: Move) -> Self {
        Self::Exact(next)
    }
}

impl Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(next) => next.fmt(formatter),
            Self::Shuffle => formatter.write_str("shuffle"),
            Self::Place(ship, placement) => write!(formatter, "place {ship} {placement}"),
        }
    }
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shoot(cell) => SIZE.square(*cell).fmt(formatter),
            Self::Ready => formatter.write_str("ready"),
            Self::Arrange(fleet) => write!(formatter, "fleet {fleet}"),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix("fleet ") {
            Some(fleet) => Ok(Self::Arrange(Box::new(fleet.parse()?))),
            None if text == "ready" => Ok(Self::Ready),
            None => SIZE.parse_index(text).map(Self::Shoot).ok_or(()),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    AlreadyShot(usize),
    SticksOut(Ship),
    InTheWay(Ship),
    TooLate,
    /// The new fleet would change what the first shot, at this cell, has shown.
    ChangesShot(usize),
    NotReady,
    NotPlacing,
    GameOver,
}

impl Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::AlreadyShot(cell) => {
                format!("You have already shot at {}. Try again!", SIZE.square(cell))
            }
            Self::SticksOut(ship) => format!("The {ship} would stick out of the grid there!"),
            Self::InTheWay(ship) => format!("The {ship} is in the way!"),
            Self::TooLate => "Ships cannot move after the first shot!".into(),
            Self::ChangesShot(cell) => {
                format!("The shot at {} must stay the hit or miss that it was!", SIZE.square(cell))
            }
            Self::NotReady => "First place your ships, and say that you are ready!".into(),
            Self::NotPlacing => "Nobody is placing ships. Take your shot!".into(),
            Self::GameOver => GameOver.to_string(),
        })
    }
}
