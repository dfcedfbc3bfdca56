//! The engine as every front end meets it. It takes a shortest route at every level.

use super::shortest_route;
use crate::maze::state::State;
use crate::model::grid::{Direction, Square};
use crate::model::{Engine, Rating, Thinking};

/// It keeps its route, since a search of the largest map at every step would take hours.
#[derive(Default)]
pub struct Player {
    route: std::vec::IntoIter<Direction>,
    /// The square from which `route` goes on.
    from: Option<Square>,
}

impl Engine<State> for Player {
    fn choose(&mut self, state: &State, _: Thinking) -> Option<Direction> {
        if self.from != Some(state.player()) {
            self.route = shortest_route(state.map(), state.player())?.into_iter();
        }
        let step = self.route.next()?;
        self.from = state.map().walk(state.player(), step);
        Some(step)
    }

    /// The moves that would be left at the exit, which is below zero if they fall short.
    fn rate(state: &State) -> Vec<Rating<Direction>> {
        let (map, here) = (state.map(), state.player());
        let rated = Direction::ALL.into_iter().filter_map(|action| {
            let route = shortest_route(map, map.walk(here, action).unwrap_or(here))?;
            let value = f64::from(state.moves_left()) - 1.0 - route.len() as f64;
            Some(Rating { action, value, is_exact: true })
        });
        let mut rated = Vec::from_iter(rated);
        rated.sort_by(|a, b| b.value.total_cmp(&a.value));
        rated
    }
}
