//! The modes of play, and what ends each.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    Marathon,
    #[value(aliases = ["40", "40-line", "40-lines"])]
    Sprint,
    Endless,
    Ultra,
}

/// Where no time passes, as at the prompt, a piece takes this many of an ultra's milliseconds.
pub const UNTIMED_PIECE: u32 = 1000;

impl Mode {
    /// The number of lines that wins the game.
    pub fn goal(self) -> Option<usize> {
        match self {
            Self::Marathon => Some(150),
            Self::Sprint => Some(40),
            Self::Endless | Self::Ultra => None,
        }
    }

    pub fn milliseconds(self) -> Option<u32> {
        (self == Self::Ultra).then_some(120_000)
    }
}

impl Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::words::write_choice(self, formatter)
    }
}
