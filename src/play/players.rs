//! Who plays each side.

use std::fmt::{self, Display};
use std::str::FromStr;

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Best,
}

impl Level {
    /// The level after a command such as `computer`. The error is the message for a wrong one.
    pub fn typed(text: &str, default: Self) -> Result<Self, &'static str> {
        match text {
            "" => Ok(default),
            _ => text.parse().map_err(|()| "Please enter easy, medium, hard or best as the level!"),
        }
    }
}

impl Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::words::write_choice(self, formatter)
    }
}

impl FromStr for Level {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        <Self as ValueEnum>::from_str(text, true).map_err(drop)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Human,
    Computer(Level),
}

impl Display for Who {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => formatter.write_str("human"),
            Self::Computer(level) => level.fmt(formatter),
        }
    }
}

impl FromStr for Who {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        text.parse().map(Self::Computer).map_err(|()| "choose human, easy, medium, hard or best")
    }
}

/// By side, from 0. Sides that a game lacks stay human.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players(pub [Who; 2]);

impl Players {
    pub const HUMAN: Self = Self([Who::Human; 2]);
}

#[derive(clap::Args)]
pub struct TwoPlayerArgs {
    /// Who moves first: human, or the computer at easy, medium, hard or best
    #[arg(long, value_name = "WHO", default_value = "human")]
    player1: Who,

    /// Who moves second
    #[arg(long, value_name = "WHO", default_value = "human")]
    player2: Who,
}

impl TwoPlayerArgs {
    pub fn players(&self) -> Players {
        Players([self.player1, self.player2])
    }
}
