//! The engine as every front end meets it.

use super::{LADDER, choose, ratings};
use crate::model::{Engine, Ladder, Query, Rating, Thinking};
use crate::reversi::state::{Move, State};

#[derive(Default)]
pub struct Player;

impl Engine<State> for Player {
    const LADDER: Option<Ladder> = Some(LADDER);

    fn choose(&mut self, state: &State, mut thinking: Thinking) -> Option<Move> {
        Some(Move(choose(state.board(), thinking.level, &mut thinking.rng, thinking.keep_going)))
    }

    /// A value is the mover's final margin in discs.
    fn rate(&mut self, state: &State, query: Query<Move>) -> Vec<Rating<Move>> {
        ratings(state.board(), query.budget, query.keep_going)
    }
}
