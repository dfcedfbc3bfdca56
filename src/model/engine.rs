//! What an engine is asked.

use super::{Ladder, Level, Rules, SeededRng};

/// One lasts for a game, and may remember what saves it work.
pub trait Engine<R: Rules>: Default {
    /// Its numbered levels, if it has any.
    const LADDER: Option<Ladder> = None;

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
