//! A move's text in a save, and why it may be refused.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::keys::{self, Key, Keys};
use super::piece::Piece;

/// `dealt` are the pieces that the keys bring into the preview.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub keys: Keys,
    pub dealt: Vec<Piece>,
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.keys.fmt(formatter)?;
        self.dealt
            .iter()
            .try_for_each(|piece| write!(formatter, " +{}", piece.letter().to_ascii_lowercase()))
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.split('+').map(str::trim);
        let first = parts.next().ok_or(())?;
        let (time, typed) = match first.split_once("ms") {
            Some((time, typed)) => (Some(Key::Time(time.parse().map_err(drop)?)), typed),
            None => (None, first),
        };
        let keys = Keys(time.into_iter().chain(keys::parse(typed).ok_or(())?).collect());
        let dealt = parts
            .map(|letter| Piece::from_letter(letter.parse().ok()?))
            .collect::<Option<_>>()
            .ok_or(())?;
        Ok(Self { keys, dealt })
    }
}

impl From<Move> for Keys {
    fn from(next: Move) -> Self {
        next.keys
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    NoEffect,
    StackInTheWay,
    NoRoomToTurn,
    OutOfReach,
    HeldAlready,
    BadDeal,
}

impl Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoEffect => "That move changes nothing. Try again!",
            Self::StackInTheWay => "The stack is in the way of that column!",
            Self::NoRoomToTurn => "The piece has no room to turn!",
            Self::OutOfReach => "That is no place that the piece can be tucked or spun into!",
            Self::HeldAlready => "You can hold only once for each piece!",
            Self::BadDeal => "The pieces must come from the bag, one for each that is used!",
        })
    }
}
