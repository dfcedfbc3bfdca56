//! The engine as every front end meets it. It plays alike at every level.

use std::sync::Arc;

use super::plans::sure_waste;
use super::{Aim, Plan, distances_to_exit, plan};
use crate::engine_kit::Sorting;
use crate::maze::state::{MAX_MOVES, Map, State};
use crate::model::grid::{Direction, Square};
use crate::model::{Engine, KeepGoing, Position, Query, Rating, Rules, Side, Thinking};

const LONGEST_LINE: usize = 1000;

/// The player keeps its route, since a search of the largest map at every step would take hours.
#[derive(Default)]
pub struct Player {
    route: std::vec::IntoIter<Direction>,
    /// The square from which `route` goes on.
    from: Option<Square>,
    /// Each square's distance from an exit. Without fog, these are found once.
    distances: Vec<u32>,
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

    /// A value is the moves that would be left at the exit, which is below zero if they fall short. While the
    /// fog hides the best way, they are those left at the end of the plan, less any sure waste.
    fn rate(&mut self, view: &State, _: Query<Direction>) -> Vec<Rating<Direction>> {
        let (map, here, planned) = (view.map(), view.player(), view.has_fog().then(|| plan(view)));
        let exploring = planned.as_ref().filter(|plan| plan.aim != Aim::Exit);
        if exploring.is_none() && (view.has_fog() || self.distances.is_empty()) {
            self.distances = distances_to_exit(map);
        }
        let needed = |action| match exploring {
            Some(Plan { route, .. }) => route.len() as f64 + f64::from(sure_waste(view, action)),
            None => {
                1.0 + f64::from(
                    self.distances[map.size.index(map.walk(here, action).unwrap_or(here))],
                )
            }
        };
        let mut rated = Vec::from(Direction::ALL.map(|action| {
            let value = f64::from(view.moves_left()) - needed(action);
            Rating { action, value, is_exact: !view.has_fog() }
        }));
        let is_unplanned =
            |it: &Rating<_>| planned.as_ref().is_some_and(|plan| it.action != plan.route[0]);
        rated.order_by(|a, b| {
            b.value.total_cmp(&a.value).then(is_unplanned(a).cmp(&is_unplanned(b)))
        });
        rated
    }

    /// The line is the shortest way on to an exit. In fog, it ends after one step.
    fn line(&mut self, view: &State, &first: &Direction, _: f64, _: KeepGoing) -> Vec<Direction> {
        let (map, mut line) = (view.map(), vec![first]);
        if view.has_fog() {
            return line;
        } else if self.distances.is_empty() {
            self.distances = distances_to_exit(map);
        }
        let (distance, mut here) = (|at| self.distances[map.size.index(at)], view.player());
        here = map.walk(here, first).unwrap_or(here);
        while line.len() < LONGEST_LINE.min(view.moves_left() as usize) {
            let mut steps =
                Direction::ALL.into_iter().filter_map(|way| Some((way, map.walk(here, way)?)));
            let Some((way, next)) = steps.find(|&(_, next)| distance(next) < distance(here)) else {
                break;
            };
            line.push(way);
            here = next;
        }
        line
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
