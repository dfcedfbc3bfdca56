//! What every front end needs of a game besides its rules and its set-up, chiefly its parser.

use std::fmt::Display;

use crate::model::{Level, Rules, Seat};
use crate::records::Setup;

pub type ActionOf<G> = <<G as Setup>::State as Rules>::Action;

pub trait Game: Setup<State: Rules<Action: Display>> {
    /// The words that start its own commands, as `first_word` finds them.
    type Command: clap::ValueEnum;

    /// Whom a person gets who names no opponent.
    const USUAL_OPPONENT: Seat = Seat::Human;

    /// The actions on a trimmed, lower-case line. The error is the message to show.
    fn parse(line: &str, state: &Self::State) -> Result<Vec<ActionOf<Self>>, String>;

    /// The level at which the computer plays for a person who names none.
    fn ai_level(&self) -> Level {
        if Self::State::SIDES == 2 { Level::Hard } else { Level::Best }
    }

    /// Called with each position, for what outlasts undo. `high_score` outlasts these options too.
    fn observe(&mut self, _state: &Self::State, _high_score: &mut u32) {}
}
