//! A game as files record it, in which stones may be set up and a side may move twice.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::points::{Point, Points};
use super::rules::RuleSet;
use crate::model::colour::Colour;
use crate::model::komi::Komi;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A side plays a stone, or passes if there is no point.
    Play(Colour, Option<Point>),
    /// Stones of a colour are put on the points. With no colour, the points are cleared.
    Set(Option<Colour>, Points),
    /// This side moves next.
    Turn(Colour),
}

/// How a file says that the game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The game was counted, and this is Black's lead in points, after komi.
    Counted(f64),
    Resigned {
        winner: Colour,
    },
    /// The game was won on time, by forfeit, or by a margin that is not given.
    Awarded {
        winner: Colour,
    },
    Unreadable,
}

/// A record's steps have been checked, so each can be followed.
#[derive(Debug, PartialEq)]
pub struct Record {
    pub size: usize,
    /// The komi, if the file gives one.
    pub komi: Option<Komi>,
    /// The rules that the file names, if they are known here.
    pub rules: Option<RuleSet>,
    /// The file's name for its rules, if they are not known here.
    pub unknown_rules: Option<String>,
    pub steps: Vec<Step>,
    pub result: Option<Outcome>,
    /// The dead stones, if the file marks them.
    pub dead: Option<Points>,
}

impl Record {
    /// Whether the record ends with two passes, or gives a result.
    pub fn is_finished(&self) -> bool {
        self.result.is_some()
            || matches!(self.steps[..], [.., Step::Play(_, None), Step::Play(_, None)])
    }
}

/// A step is written as a line of a save: `black d4`, `white pass`, `set empty c3`, `turn white`.
impl Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Play(colour, Some(point)) => format!("{colour} {point}"),
            Self::Play(colour, None) => format!("{colour} pass"),
            Self::Set(Some(colour), points) => format!("set {colour} {points}"),
            Self::Set(None, points) => format!("set empty {points}"),
            Self::Turn(colour) => format!("turn {colour}"),
        };
        formatter.write_str(&text.to_ascii_lowercase())
    }
}

impl FromStr for Step {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["turn", colour] => Self::Turn(colour.parse()?),
            ["set", "empty", ref points @ ..] => Self::Set(None, Points::parse(points)?),
            ["set", colour, ref points @ ..] => {
                Self::Set(Some(colour.parse()?), Points::parse(points)?)
            }
            [colour, "pass"] => Self::Play(colour.parse()?, None),
            [colour, point] => Self::Play(colour.parse()?, Some(point.parse()?)),
            _ => return Err(()),
        })
    }
}
