//! The AI's choice as a line to type, and the words of `hint`.

use super::action::{self, Action};
use super::engine::{self, Placement, TUNED};
use super::narration::span;
use super::piece::{Falling, Piece};
use super::state::State;
use super::well::{HEIGHT, Well};
use crate::words::{counted, wrapped};

const CEILING: u32 = HEIGHT as u32;

struct Plan {
    placement: Placement,
    actions: Vec<Action>,
    landing: Falling,
}

pub fn hint(state: &State) -> String {
    let (actions, Some(landing)) = best_line(state) else {
        return "Hint: no drop stays within the well.".to_owned();
    };
    let mut well = state.well.clone();
    let holes = |well: &Well| well.holes().iter().sum::<u32>();
    let why = match well.lock(landing) {
        0 if holes(&well) > holes(&state.well) => "leaves a hole, but the best stack".to_owned(),
        0 => "leaves no new hole".to_owned(),
        lines => format!("clears {}", counted(lines, "line")),
    };
    wrapped(&format!("Hint: {} drops the {}, which {why}.", action::spell(&actions), span(landing)))
}

/// A line that places the falling piece, or the one that holding would bring, and where it lands.
pub fn best_line(state: &State) -> (Vec<Action>, Option<Falling>) {
    let other =
        state.can_hold.then(|| state.well.spawn(state.held.unwrap_or(state.preview[0]))).flatten();
    let starts = [(state.falling, None), (other, Some(Action::Hold))];
    let mut plans = Vec::new();
    for (start, hold) in starts {
        for mut plan in start.into_iter().flat_map(|start| reachable(&state.well, start).take(2)) {
            plan.actions.splice(..0, hold);
            plans.push(plan);
        }
    }
    plans.sort_by_key(|plan| plan.placement.cost);
    let columns = state.well.columns();
    let takes_second = matches!(&plans[..], [first, second, ..]
        if engine::prefers_second(&columns, [first.placement, second.placement], CEILING, &TUNED));
    match plans.into_iter().nth(takes_second.into()) {
        Some(Plan { actions, landing, .. }) => (actions, Some(landing)),
        None => (vec![Action::Drop], None),
    }
}

/// The placements that turning and then sliding can reach, cheapest first.
fn reachable(well: &Well, start: Falling) -> impl Iterator<Item = Plan> {
    engine::ranked(&well.columns(), start.piece, CEILING).into_iter().filter_map(move |placement| {
        let mut actions = match (4 + placement.shape.turns - start.turns) % 4 {
            _ if start.piece == Piece::O => Vec::new(),
            3 => vec![Action::TurnLeft],
            turns => vec![Action::TurnRight; turns],
        };
        let turned = actions
            .iter()
            .try_fold(start, |at, &turn| Some(well.turn(at, turn == Action::TurnRight)?.0))?;
        let slid = well.slide(turned, placement.column as i32)?;
        actions.extend([Action::ToColumn(placement.column as i32), Action::Drop]);
        Some(Plan { placement, actions, landing: well.ghost(slid) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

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
            let mut state = State::new(State::opening(Seed(seed)), 40).unwrap();
            (state.well, state.can_hold) = (Well::drawn(&Vec::from_iter(rows).join(" ")), false);
            let (columns, start) = (state.well.columns(), state.falling.unwrap());
            let ranked = engine::ranked(&columns, start.piece, CEILING);
            if reachable(&state.well, start).count() == ranked.len() {
                let measured =
                    engine::careful_choice(&columns, start.piece, CEILING, &TUNED).unwrap();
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
