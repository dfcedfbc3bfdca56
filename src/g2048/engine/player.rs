//! The engine as every front end meets it.

use super::{HARD_BUDGET, choose, rank_within};
use crate::g2048::board::Board;
use crate::g2048::state::{Action, State};
use crate::model::grid::Direction;
use crate::model::{Engine, Query, Rating, Thinking};

/// A budget of 1 could value this many boards, so only a very long review gets less than `hard`.
const BOARDS: f64 = 2.86e6;

/// The player keeps the last board that it ranked, since a review asks about each board twice.
#[derive(Default)]
pub struct Player(Option<(Board, Vec<(Direction, f32)>)>);

impl Engine<State> for Player {
    fn choose(&mut self, state: &State, thinking: Thinking) -> Option<Action> {
        choose(state.board(), thinking.level).map(Action::Slide)
    }

    /// A value is the points that are expected from here on.
    fn rate(&mut self, state: &State, query: Query<Action>) -> Vec<Rating<Action>> {
        let (board, boards) = (state.board(), HARD_BUDGET.min((BOARDS * query.budget) as u64));
        self.0.take_if(|(ranked, _)| *ranked != board);
        let (_, ranked) = self.0.get_or_insert_with(|| (board, rank_within(board, boards)));
        let rating = |&(direction, points): &(Direction, f32)| Rating {
            action: Action::Slide(direction),
            value: points.into(),
            is_exact: false,
        };
        ranked.iter().map(rating).collect()
    }
}
