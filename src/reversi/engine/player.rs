//! The engine as every front end meets it.

use super::{LADDER, best_line, choose, most_solved, ratings, ratings_solving};
use crate::model::{Engine, KeepGoing, Ladder, Query, Rating, Thinking};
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
        let Query { budget, played, keep_going } = query;
        match played {
            Some(_) => ratings(state.board(), budget, keep_going),
            None => ratings_solving(most_solved(budget), state.board(), budget, keep_going),
        }
    }

    fn line(&mut self, state: &State, &first: &Move, budget: f64, go_on: KeepGoing) -> Vec<Move> {
        best_line(state, first, budget, go_on)
    }
}
