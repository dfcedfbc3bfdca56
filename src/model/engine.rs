//! What an engine is asked, and how hard it tries.

use std::fmt::{self, Display};
use std::str::FromStr;

use clap::ValueEnum;

/// An engine calls this now and then, to show that it is at work and to ask whether to go on.
pub type KeepGoing<'a> = &'a mut dyn FnMut() -> bool;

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
