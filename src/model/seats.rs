//! The sides of a game, and who plays each.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{Ladder, Level};

/// The sides are written 1 and 2. A solo game has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as usize + 1).fmt(formatter)
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Human,
    Computer(Level),
    /// The computer's level follows its opponent's results. Each game is given a fixed level.
    Auto,
    Program(Program),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub protocol: Protocol,
    /// A command line for the system's shell.
    pub command: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Json,
    Gtp,
}

/// A seat for each side. A side that a game lacks stays human.
pub type Seats = [Seat; 2];

impl Seat {
    pub fn is_human(&self) -> bool {
        matches!(self, Self::Human)
    }

    /// Whether a game with this ladder, or with none, can fill the seat.
    pub fn is_on(&self, ladder: Option<Ladder>) -> bool {
        match self {
            Self::Computer(level) => level.is_on(ladder),
            Self::Auto => ladder.is_some(),
            _ => true,
        }
    }
}

impl FromStr for Seat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, command) = text.split_once(':').unwrap_or((text, ""));
        let protocol = match kind.to_ascii_lowercase().as_str() {
            "exec" => Protocol::Json,
            "gtp" => Protocol::Gtp,
            _ if text.eq_ignore_ascii_case("human") => return Ok(Self::Human),
            _ if text.eq_ignore_ascii_case("auto") => return Ok(Self::Auto),
            _ => return text.parse().map(Self::Computer).map_err(|()| CHOICES),
        };
        let program = Program { protocol, command: command.trim().to_owned() };
        if program.command.is_empty() { Err(CHOICES) } else { Ok(Self::Program(program)) }
    }
}

const CHOICES: &str = "choose human, easy, medium, hard, best, exec:COMMAND or gtp:COMMAND";
