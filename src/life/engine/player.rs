//! Runs a pattern for a while, a generation a move.

use super::Fate;
use crate::life::moves::{Action, Move};
use crate::life::state::State;
use crate::model::{Engine, Query, Rating, Rules, Thinking};

pub struct Player {
    /// The generations left to watch.
    left: u64,
    /// A run that starts with a repeating pattern does not stop for that.
    stops_at_repeat: bool,
    /// The generation at the last choice. A pause may drop a step that was chosen.
    last_seen: Option<u64>,
}

impl Default for Player {
    fn default() -> Self {
        Self::running(300)
    }
}

impl Player {
    pub fn running(generations: u64) -> Self {
        Self { left: generations, stops_at_repeat: true, last_seen: None }
    }
}

impl Engine<State> for Player {
    fn choose(&mut self, state: &State, _: Thinking) -> Option<Action> {
        let step = Some(Move::Step(1).into());
        let Some(last_seen) = self.last_seen.replace(state.generation()) else {
            self.stops_at_repeat = state.fate().is_none();
            return step;
        };
        self.left -= u64::from(state.generation() == last_seen + 1);
        let has_settled =
            state.fate().is_some_and(|fate| fate == Fate::Dead || self.stops_at_repeat);
        if self.left > 0 && !has_settled {
            return step;
        }
        *self = Self::default();
        None
    }

    /// Life has no goal, so its one action is as good as any.
    fn rate(&mut self, state: &State, _: Query<Action>) -> Vec<Rating<Action>> {
        state
            .actions()
            .into_iter()
            .map(|action| Rating { action, value: 0.0, is_exact: true })
            .collect()
    }
}
