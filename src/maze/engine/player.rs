//! The engine as every front end meets it. It plays alike at every level.

use std::sync::Arc;

use super::plans::sure_waste;
use super::{Aim, Plan, plan, shortest_route};
use crate::engine_kit::Sorting;
use crate::maze::state::{MAX_MOVES, Map, State};
use crate::model::grid::{Direction, Square};
use crate::model::{Engine, Position, Rating, Side, Thinking, Visible};

/// It keeps its route, since a search of the largest map at every step would take hours.
#[derive(Default)]
pub struct Player {
    route: std::vec::IntoIter<Direction>,
    /// The square from which `route` goes on.
    from: Option<Square>,
}

impl Engine<State> for Player {
    fn choose(&mut self, view: &State, _: Thinking) -> Option<Direction> {
        if self.from != Some(view.player()) || view.has_fog() {
            self.route = plan(view).route.into_iter();
        }
        let step = self.route.next()?;
        self.from = view.map().walk(view.player(), step);
        Some(step)
    }

    /// The moves that would be left at the exit, which is below zero if they fall short. While the
    /// fog hides the best way, they are those left at the end of the plan, less any sure waste.
    fn rate(view: &State) -> Vec<Rating<Direction>> {
        let (map, here, Plan { aim, route }) = (view.map(), view.player(), plan(view));
        let needed = |action| match aim {
            Aim::Exit => {
                Some(1 + shortest_route(map, map.walk(here, action).unwrap_or(here))?.len())
            }
            _ => Some(route.len() + sure_waste(view, action) as usize),
        };
        let rated = Direction::ALL.into_iter().filter_map(|action| {
            let value = f64::from(view.moves_left()) - needed(action)? as f64;
            Some(Rating { action, value, is_exact: !view.has_fog() })
        });
        let mut rated = Vec::from_iter(rated);
        let is_unplanned = |it: &Rating<_>| view.has_fog() && it.action != route[0];
        rated.order_by(|a, b| {
            b.value.total_cmp(&a.value).then(is_unplanned(a).cmp(&is_unplanned(b)))
        });
        rated
    }
}

/// The moves that the engine takes to find its way out in fog.
pub fn moves_to_explore(map: &Map) -> u32 {
    let mut state = State::in_fog(Arc::new(Map { moves: MAX_MOVES, ..map.clone() }));
    while !state.is_over() {
        let step = plan(&state.view(Side::First)).route[0];
        state.play(step).expect("the game is not over");
    }
    MAX_MOVES - state.moves_left()
}
