//! What a player can do, its text in a save, and why it may be refused.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use super::blocks::Blocks;
use super::engine::{Failure, MAX_GENERATION};
use super::format::writer;
use super::rule::Rule;
use super::state::VIEW;
use crate::model::grid::{Direction, Square};
use crate::words::whole_number;

const MAX_PAN: u64 = 4096;

#[derive(Clone)]
pub enum Action {
    Exact(Move),
    /// The game starts over with random cells.
    Soup,
}

impl From<Move> for Action {
    fn from(next: Move) -> Self {
        Self::Exact(next)
    }
}

impl Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(Move::Step(1)) => formatter.write_str("step"),
            Self::Exact(next) => next.fmt(formatter),
            Self::Soup => formatter.write_str("soup"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Step(u64),
    Toggle(Square),
    /// The view moves by so many of its squares.
    Pan(Direction, u64),
    ZoomIn,
    ZoomOut,
    Fit,
    Rule(Rule),
    /// The game starts over with another pattern, given in full as an RLE body.
    Replace(Arc<str>),
}

impl Move {
    pub fn replace(blocks: &Blocks) -> Self {
        let mut body = String::new();
        writer::runs(blocks, |run| body.push_str(run));
        Self::Replace(body.into())
    }
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(count) => write!(formatter, "step {count}"),
            Self::Toggle(square) => square.fmt(formatter),
            Self::Pan(direction, count) => write!(formatter, "{direction} {count}"),
            Self::ZoomIn => formatter.write_str("zoom in"),
            Self::ZoomOut => formatter.write_str("zoom out"),
            Self::Fit => formatter.write_str("fit"),
            Self::Rule(rule) => write!(formatter, "rule {}", rule.to_string().to_ascii_lowercase()),
            Self::Replace(body) => write!(formatter, "rle {body}"),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let up_to =
            |most, count| whole_number(count).filter(|count| (1..=most).contains(count)).ok_or(());
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["step"] => Self::Step(1),
            ["step", count] => Self::Step(up_to(u64::MAX, count)?),
            ["zoom", "in"] => Self::ZoomIn,
            ["zoom", "out"] => Self::ZoomOut,
            ["fit"] => Self::Fit,
            ["rule", rule] => Self::Rule(rule.parse().map_err(drop)?),
            ["rle", body] => Self::Replace(body.into()),
            [direction, count] => Self::Pan(direction.parse()?, up_to(MAX_PAN, count)?),
            [word] => match word.parse() {
                Ok(direction) => Self::Pan(direction, 8),
                Err(()) => Self::Toggle(VIEW.square(VIEW.parse_index(word).ok_or(())?)),
            },
            _ => return Err(()),
        })
    }
}

pub enum Illegal {
    PastTheLastGeneration,
    TooMuchWork(Failure),
    ZoomedOut,
    TooFar,
    Closest,
    Farthest,
    BadRle,
    Outside,
    DoesNotFit(String),
}

impl Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::PastTheLastGeneration => {
                return write!(formatter, "The last generation is {MAX_GENERATION}!");
            }
            Self::TooMuchWork(Failure::OutOfMemory) => {
                "The pattern would outgrow the memory. Try a smaller step!"
            }
            Self::TooMuchWork(Failure::Stopped) => {
                "That would take too long here. Try a smaller step, or cli-games life run!"
            }
            Self::ZoomedOut => "Please zoom in until a square is one cell!",
            Self::TooFar => "Nothing can ever be that far away!",
            Self::Closest => "A square is already one cell!",
            Self::Farthest => "All that can ever live is in view!",
            Self::DoesNotFit(cause) => return write!(formatter, "Sorry, {cause}."),
            Self::Outside => "That square is outside the grid!",
            Self::BadRle => "That is not valid RLE!",
        })
    }
}
