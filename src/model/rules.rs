//! What a game is: its positions, the actions in them, what each side sees, and how it ends.

use std::borrow::Cow;
use std::fmt::{self, Display};

use super::{Engine, Ladder, Seed, Side};

/// The refusal of any move after the end.
#[derive(Debug, PartialEq, Eq)]
pub struct GameOver;

impl Display for GameOver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("The game is over!")
    }
}

pub type Play<P> = fn(&mut P, <P as Position>::Move) -> Result<(), <P as Position>::Illegal>;

/// A state with no I/O, clock or chance of its own. History keeps some clones, so anything large
/// and constant belongs behind a shared pointer.
pub trait Position: Clone {
    /// A choice together with the outcome of its chance, as a save holds it.
    type Move: Clone;
    type Illegal;

    /// For a game whose moves can take very long: it plays a new move, or refuses it as too much
    /// work. Undo and sound saves never come through here, so that tuning an engine cannot make a
    /// recorded move illegal.
    const PLAY_WITHIN_BUDGET: Option<Play<Self>> = None;

    /// An illegal move leaves the position as it was.
    fn play(&mut self, next: Self::Move) -> Result<(), Self::Illegal>;

    fn is_over(&self) -> bool {
        false
    }

    fn side_to_move(&self) -> Side {
        Side::First
    }

    /// Whether one side's word is as good as the other's now, as in agreeing on a count.
    fn either_may_move(&self) -> bool {
        false
    }
}

/// All of it can go to another thread, so that an engine may think there.
pub trait Rules: Position<Move: Send> + Visible<View: Send> + Send + 'static {
    /// A choice without its chance, as a person or a program makes it.
    type Action: Clone + Send + From<Self::Move>;
    type Engine: Engine<Self> + Send;

    const SIDES: usize = 1;
    const LADDER: Option<Ladder> = Self::Engine::LADDER;

    /// The legal actions, without those that only take notes or give up. A game that is over has
    /// none, unless it offers to go on.
    fn actions(&self) -> Vec<Self::Action>;

    /// Adds the chance. An illegal action may be refused here, or later by `play`.
    fn resolve(&self, action: Self::Action, chance: Chance) -> Result<Self::Move, Self::Illegal>;

    /// The winner of a game that is over. A draw has none, nor has a solo game that is lost.
    fn winner(&self) -> Option<Side>;

    /// How well the first side has done so far. Between two sides, it is that side's lead.
    fn score(&self) -> f64;
}

/// What a side may see. Engines and other programs are given nothing else.
pub trait Visible {
    type View: Clone;

    /// Whether each side hides something from the other, so that they cannot share a screen.
    const HAS_SECRETS: bool = false;

    fn view(&self, side: Side) -> Cow<'_, Self::View>;
}

/// Marks a state that hides nothing, and so is its own view.
pub trait PerfectInformation: Clone {}

impl<S: PerfectInformation> Visible for S {
    type View = Self;

    fn view(&self, _: Side) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }
}

/// All that the chance in a move may depend on, so that neither undo nor `resume` rolls it anew.
#[derive(Clone, Copy)]
pub struct Chance {
    pub seed: Seed,
    /// The number of moves played so far.
    pub turn: u64,
}
