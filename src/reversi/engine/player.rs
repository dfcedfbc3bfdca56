//! The engine as every front end meets it.

use super::{HINT, LADDER, choose, ratings};
use crate::model::{Engine, Ladder, Rating, Thinking};
use crate::reversi::state::{Move, State};

#[derive(Default)]
pub struct Player;

impl Engine<State> for Player {
    const LADDER: Option<Ladder> = Some(LADDER);

    fn choose(&mut self, state: &State, mut thinking: Thinking) -> Option<Move> {
        Some(Move(choose(state.board(), thinking.level, &mut thinking.rng, thinking.keep_going)))
    }

    /// The mover's final margin in discs.
    fn rate(state: &State) -> Vec<Rating<Move>> {
        ratings(state.board(), HINT.nodes)
    }
}
