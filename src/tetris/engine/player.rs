//! The engine as every front end meets it. It plays alike at every level.

use super::{Placement, TUNED, placement, prefers_second, ranked};
use crate::engine_kit::Sorting;
use crate::model::{Engine, Query, Rating, Thinking};
use crate::tetris::keys::{Key, Keys};
use crate::tetris::piece::{Falling, Piece};
use crate::tetris::places::{place_of, places};
use crate::tetris::state::State;
use crate::tetris::well::{HEIGHT, Well};

const CEILING: u32 = HEIGHT as u32;
/// The AI leaves an endless game here, since it would hardly ever lose.
const MOST_PIECES: u64 = 10_000;

#[derive(Default)]
pub struct Player;

impl Engine<State> for Player {
    fn choose(&mut self, state: &State, _: Thinking) -> Option<Keys> {
        (state.score.pieces < MOST_PIECES).then(|| best_line(state).0)
    }

    /// Rates each straight drop of the falling piece that stays within the well. The advice comes
    /// before those, and may hold the piece.
    fn rate(&mut self, state: &State, query: Query<Keys>) -> Vec<Rating<Keys>> {
        let Some(start) = state.falling else { return Vec::new() };
        let places = places(&state.well, start);
        let rated = reachable(&state.well, start).filter_map(|plan| {
            let place = places.iter().find(|it| it.cells == place_of(plan.landing))?;
            Some((place.keys.clone(), -f64::from(plan.placement.cost)))
        });
        let mut rated = Vec::from_iter(rated);
        if query.played.is_none()
            && let (keys, Some(landing)) = best_line(state)
        {
            let listed = places.iter().find(|it| it.cells == place_of(landing));
            let keys = listed.filter(|_| keys.0[0] != Key::Hold).map_or(keys, |it| it.keys.clone());
            rated.retain(|(other, _)| *other != keys);
            rated.splice(..0, rating_of(&state.well, landing).map(|value| (keys, value)));
        }
        if rated.is_empty() {
            rated.extend(places.into_iter().map(|it| (it.keys, -f64::from(super::LOSING))));
        }
        rated.into_iter().map(|(action, value)| Rating { action, value, is_exact: false }).collect()
    }
}

/// Rates any place where a piece has landed, unless it sticks out of the well.
pub fn rating_of(well: &Well, landed: Falling) -> Option<f64> {
    placement::cost_of(&well.columns(), landed, CEILING, &TUNED).map(|cost| -f64::from(cost))
}

struct Plan {
    placement: Placement,
    keys: Vec<Key>,
    landing: Falling,
}

/// A line that places the falling piece, or the one that holding would bring, and where it lands.
pub fn best_line(state: &State) -> (Keys, Option<Falling>) {
    let other =
        state.can_hold.then(|| state.well.spawn(state.held.unwrap_or(state.preview[0]))).flatten();
    let starts = [(state.falling, None), (other, Some(Key::Hold))];
    let mut plans = Vec::new();
    for (start, hold) in starts {
        for mut plan in start.into_iter().flat_map(|start| reachable(&state.well, start).take(2)) {
            plan.keys.splice(..0, hold);
            plans.push(plan);
        }
    }
    plans.order_by_key(|plan| plan.placement.cost);
    let columns = state.well.columns();
    let takes_second = matches!(&plans[..], [first, second, ..]
        if prefers_second(&columns, [first.placement, second.placement], CEILING, &TUNED));
    match plans.into_iter().nth(takes_second.into()) {
        Some(Plan { keys, landing, .. }) => (Keys(keys), Some(landing)),
        None => (Keys(vec![Key::Drop]), None),
    }
}

/// The placements that turning and then sliding can reach, cheapest first.
fn reachable(well: &Well, start: Falling) -> impl Iterator<Item = Plan> {
    ranked(&well.columns(), start.piece, CEILING).into_iter().filter_map(move |placement| {
        let mut keys = match (4 + placement.shape.turns - start.turns) % 4 {
            _ if start.piece == Piece::O => Vec::new(),
            3 => vec![Key::TurnLeft],
            turns => vec![Key::TurnRight; turns],
        };
        let turned = keys
            .iter()
            .try_fold(start, |at, &turn| Some(well.turn(at, turn == Key::TurnRight)?.0))?;
        let slid = well.slide(turned, placement.column as i32)?;
        keys.extend([Key::ToColumn(placement.column as i32), Key::Drop]);
        Some(Plan { placement, keys, landing: well.ghost(slid) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;
    use crate::tetris::engine::best_placement;

    #[test]
    fn the_ai_in_play_is_the_one_that_bench_measures() {
        let (mut rng, mut close_calls) = (Seed(1).start_rng(), 0);
        for seed in 0..300 {
            let mut heights = [(); 10].map(|()| 14 + rng.below(5));
            // No row may be full.
            heights[rng.below(10)] = 14;
            let cell = |x: usize, y: usize| {
                if y < heights[x] && (y > 13 || x != y % 10) { '#' } else { '.' }
            };
            let rows = (0..18).rev().map(|y| String::from_iter((0..10).map(|x| cell(x, y))));
            let mut state = State::new(State::opening(Seed(seed)))
                .unwrap()
                .in_mode(crate::tetris::mode::Mode::Sprint, 1);
            (state.well, state.can_hold) = (Well::drawn(&Vec::from_iter(rows).join(" ")), false);
            let (columns, start) = (state.well.columns(), state.falling.unwrap());
            let ranked = ranked(&columns, start.piece, CEILING);
            if reachable(&state.well, start).count() == ranked.len() {
                let measured = best_placement(&columns, start.piece, CEILING, &TUNED).unwrap();
                let (mut expected, mut well) = (columns, state.well.clone());
                measured.apply(&mut expected);
                well.lock(best_line(&state).1.unwrap());
                assert_eq!(well.columns(), expected);
                close_calls += usize::from(measured.cost > ranked[0].cost);
            }
        }
        assert!(close_calls > 5, "{close_calls}");
    }
}
