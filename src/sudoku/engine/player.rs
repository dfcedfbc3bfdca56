//! The engine as every front end meets it. It takes the steps that `hint` teaches, at every level.

use super::{Solutions, lesson, solve};
use crate::engine_kit::Sorting;
use crate::model::{Engine, Query, Rating, Rules, Thinking};
use crate::sudoku::digits::{CELLS, Digits};
use crate::sudoku::state::{Move, State};

#[derive(Default)]
pub struct Player;

impl Engine<State> for Player {
    fn choose(&mut self, state: &State, _: Thinking) -> Option<Move> {
        next_step(state)
    }

    /// A value is 0 for an action that spoils nothing, and -1 for a digit that no solution has there.
    fn rate(&mut self, state: &State, query: Query<Move>) -> Vec<Rating<Move>> {
        let (best, actions) = match query.played {
            Some(&played) => (None, vec![played]),
            None => (next_step(state), state.actions()),
        };
        let rated = actions.into_iter().map(|action| {
            let is_wrong = matches!(action, Move::Place(cell, digit) if !fits(state, cell, digit));
            let value = if is_wrong { -1.0 } else { 0.0 };
            Rating { action, value, is_exact: true }
        });
        let mut rated = Vec::from_iter(rated);
        rated.order_by_key(|rating| (Some(rating.action) != best, rating.value < 0.0));
        rated
    }
}

/// There is no step if the puzzle has no solution.
fn next_step(state: &State) -> Option<Move> {
    let digits = state.digits();
    let Some(solution) = any_solution(digits) else {
        let solution = any_solution(state.givens())?;
        return digits.cells_against(&solution).next().map(Move::Erase);
    };
    let taught = lesson(digits).and_then(|steps| steps.last()?.places());
    let revealed =
        || (0..CELLS).find(|&cell| digits.0[cell] == 0).map(|cell| (cell, solution.0[cell]));
    taught.or_else(revealed).map(|(cell, digit)| Move::Place(cell, digit))
}

/// Whether any solution of the puzzle has that digit there.
pub fn fits(state: &State, cell: usize, digit: u8) -> bool {
    let mut alone = *state.givens();
    alone.0[cell] = digit;
    any_solution(&alone).is_some()
}

pub fn any_solution(digits: &Digits) -> Option<Digits> {
    match solve(digits) {
        Solutions::One(solution) | Solutions::Several(solution) => Some(solution),
        Solutions::None => None,
    }
}
