//! The words of `hint`.

use super::engine::best_line;
use super::narration::span;
use super::state::State;
use super::well::Well;
use crate::front::Advice;
use crate::words::{counted, wrapped};

impl Advice for State {
    fn hint(&self) -> String {
        let (keys, Some(landing)) = best_line(self) else {
            return "Hint: no drop stays within the well.".to_owned();
        };
        let mut well = self.well.clone();
        let holes = |well: &Well| well.holes().iter().sum::<u32>();
        let why = match well.lock(landing) {
            0 if holes(&well) > holes(&self.well) => "leaves a hole, but the best stack".to_owned(),
            0 => "leaves no new hole".to_owned(),
            lines => format!("clears {}", counted(lines, "line")),
        };
        wrapped(&format!("Hint: {keys} drops the {}, which {why}.", span(landing)))
    }
}
