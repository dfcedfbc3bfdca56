//! The questions that a game's engine answers: what to play, and how good each action is.

use super::{Ladder, Level, Rules, SeededRng};

/// An engine lasts for one game or one review, and may remember what saves it work.
pub trait Engine<R: Rules>: Default {
    /// The engine's numbered levels, if it has any.
    const LADDER: Option<Ladder> = None;

    /// Chooses an action in a game that is not over. `None` leaves the game to a person.
    fn choose(&mut self, view: &R::View, thinking: Thinking) -> Option<R::Action>;

    /// Rates the actions worth a look in a game that is not over. The first is the one to advise.
    /// Hints, `rate`, review and practice all ask through this call, and get a rating even if they
    /// stop it.
    fn rate(&mut self, view: &R::View, query: Query<R::Action>) -> Vec<Rating<R::Action>>;

    /// Gives a legal action, and then the play that the engine expects after it. The line stops
    /// where chance or a secret decides what follows. A `budget` of 1 suits a hint.
    fn line(
        &mut self,
        _view: &R::View,
        first: &R::Action,
        _budget: f64,
        _keep_going: KeepGoing,
    ) -> Vec<R::Action> {
        vec![first.clone()]
    }
}

/// A query says what an engine is to rate, and what it may spend on that.
pub struct Query<'a, A> {
    /// The effort to spend, where 1 is that of a hint.
    pub budget: f64,
    /// A move to compare with the best. If there is one, the ratings may come in any order, and
    /// other actions may be left out.
    pub played: Option<&'a A>,
    pub keep_going: KeepGoing<'a>,
}

/// An engine thinks at this level and with these resources for one choice.
pub struct Thinking<'a> {
    pub level: Level,
    pub rng: SeededRng,
    /// A random number that stays the same for a whole game, where `rng` is new for each move.
    pub mood: u32,
    /// The most threads to use. The choice is the same for any number.
    pub threads: usize,
    pub keep_going: KeepGoing<'a>,
}

#[derive(Clone, Copy)]
pub struct Rating<A> {
    pub action: A,
    /// A higher value is better for the side that acts, in a unit that the game's manual gives.
    pub value: f64,
    /// An exact value is proved, and any other is an estimate.
    pub is_exact: bool,
}

/// An engine calls this now and then, to show that it is at work and to ask whether to go on.
pub type KeepGoing<'a> = &'a mut dyn FnMut() -> bool;
