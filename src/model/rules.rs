//! What a game is: its positions, the actions in them, what each side sees, and how it ends.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Engine, Seed, Side};

/// The refusal of any move after the end.
#[derive(Debug, PartialEq, Eq)]
pub struct GameOver;

impl Display for GameOver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("The game is over!")
    }
}

pub type Play<P> = fn(&mut P, <P as Position>::Move) -> Result<(), <P as Position>::Illegal>;

/// A position has no I/O, clock or chance of its own. History keeps some clones, so anything large
/// and constant belongs behind a shared pointer.
pub trait Position: Clone {
    /// A move is a choice together with the outcome of its chance. Its text is a line of a save.
    type Move: Clone;
    type Illegal;

    /// Where moves can take very long, this plays a new move or refuses it as too much work.
    /// Undo and sound saves never come through here, so that tuning an engine cannot make a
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

    /// Whether either side may make the next move, as when they agree on a count in Go.
    fn either_may_move(&self) -> bool {
        false
    }
}

/// A whole game's rules. All of a game can go to another thread, so that an engine may think there.
pub trait Rules:
    Position<Move: Send + Display + FromStr, Illegal: Display> + Send + 'static
{
    /// An action is a choice without its chance, as a person or a program makes it.
    type Action: Clone + Display + Send + Sync + From<Self::Move>;
    /// A view is what one side may see. Engines, programs and drawings are given nothing else.
    type View: Clone + Send;
    type Engine: Engine<Self> + Send;

    const SIDES: usize = 1;
    const HAS_SECRETS: bool = false;

    fn view(&self, side: Side) -> Cow<'_, Self::View>;

    /// Gives a side's view for a screen that its opponent sees too. The `names` are by side.
    fn view_for_both(&self, side: Side, _names: &[String; 2]) -> Cow<'_, Self::View> {
        self.view(side)
    }

    /// The legal actions, without those that only take notes or give up. A game that is over has
    /// none, unless it offers to go on.
    fn actions(&self) -> Vec<Self::Action>;

    /// Every action that a game on this board could ever list, in an order that never changes.
    fn every_action(&self) -> Vec<Self::Action>;

    /// Makes a move of an action by adding its chance. Either this or `play` may refuse it.
    fn resolve(&self, action: Self::Action, chance: Chance) -> Result<Self::Move, Self::Illegal>;

    /// The winner of a game that is over. A draw has none, nor has a solo game that is lost.
    fn winner(&self) -> Option<Side>;

    /// How well the first side has done so far. Between two sides, it is that side's lead.
    fn score(&self) -> f64;
}

/// The chance in a move depends only on these, so that neither undo nor `resume` rolls it anew.
#[derive(Clone, Copy)]
pub struct Chance {
    pub seed: Seed,
    /// The number of moves played so far.
    pub turn: u64,
}
