//! The engine as every front end meets it.

use super::{choose, rank};
use crate::g2048::state::{Action, State};
use crate::model::{Engine, Level, Rating, Thinking};

#[derive(Default)]
pub struct Player;

impl Engine<State> for Player {
    fn choose(&mut self, state: &State, thinking: Thinking) -> Option<Action> {
        choose(state.board(), thinking.level).map(Action::Slide)
    }

    /// The points that are expected from here on.
    fn rate(state: &State) -> Vec<Rating<Action>> {
        let rated = rank(state.board(), Level::Hard).into_iter().map(|(direction, points)| {
            Rating { action: Action::Slide(direction), value: points.into(), is_exact: false }
        });
        rated.collect()
    }
}
