//! What an engine is asked, and how hard it tries.

use std::fmt::{self, Display};
use std::str::FromStr;

use clap::ValueEnum;

use super::{Rules, SeededRng};

/// One lasts for a game, and may remember what saves it work.
pub trait Engine<R: Rules>: Default {
    /// An action in a game that is not over. `None` leaves the game to a person.
    fn choose(&mut self, view: &R::View, thinking: Thinking) -> Option<R::Action>;

    /// The actions worth a look in a game that is not over. The first is the one to advise.
    fn rate(view: &R::View) -> Vec<Rating<R::Action>>;
}

/// What an engine may use for one choice.
pub struct Thinking<'a> {
    pub level: Level,
    pub rng: SeededRng,
    /// The most threads to use. The choice is the same for any number.
    pub threads: usize,
    pub keep_going: KeepGoing<'a>,
}

pub struct Rating<A> {
    pub action: A,
    /// More is better for the side that acts, in a unit that the game's manual gives.
    pub value: f64,
    /// Whether the value is proved, and not an estimate.
    pub is_exact: bool,
}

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
    pub fn typed(text: &str, default: Option<Self>) -> Result<Self, &'static str> {
        let level = if text.is_empty() { default } else { text.parse().ok() };
        level.ok_or("Please enter easy, medium, hard or best as the level!")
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
