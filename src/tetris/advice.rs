//! The words of `hint`.

use super::engine::best_line;
use super::keys::Keys;
use super::narration::span;
use super::piece::Falling;
use super::state::State;
use crate::front::Advice;
use crate::words::{counted, wrapped};

impl Advice for State {
    fn hint(&self) -> String {
        match advice(self) {
            Some((keys, landing, why)) => {
                wrapped(&format!("Hint: {keys} drops the {}, which {why}.", span(landing)))
            }
            None => "Hint: no drop stays within the well.".to_owned(),
        }
    }
}

/// The best keys, where they land a piece, and what that does.
pub fn advice(state: &State) -> Option<(Keys, Falling, String)> {
    let (keys, landing) = best_line(state);
    let mut well = state.well.clone();
    let why = match well.lock(landing?) {
        0 if well.hole_count() > state.well.hole_count() => {
            "leaves a hole, but the best stack".to_owned()
        }
        0 => "leaves no new hole".to_owned(),
        lines => format!("clears {}", counted(lines, "line")),
    };
    Some((keys, landing?, why))
}
