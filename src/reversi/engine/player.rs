//! The engine as every front end meets it.

use super::{choose, outlook};
use crate::model::{Engine, Rating, Thinking};
use crate::reversi::state::{Move, State};

#[derive(Default)]
pub struct Player;

impl Engine<State> for Player {
    fn choose(&mut self, state: &State, mut thinking: Thinking) -> Option<Move> {
        Some(Move(choose(state.board(), thinking.level, &mut thinking.rng, thinking.keep_going)))
    }

    /// The mover's final margin in discs.
    fn rate(state: &State) -> Vec<Rating<Move>> {
        let outlook = outlook(state.board());
        let rated = outlook.margins.iter().map(|&(square, margin)| Rating {
            action: Move(square),
            value: margin.into(),
            is_exact: outlook.is_exact,
        });
        rated.collect()
    }
}
