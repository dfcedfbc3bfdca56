//! The words of `hint`.

use super::moves::Move;
use super::narration::fate_of;
use super::state::State;
use crate::front::Advice;
use crate::model::Position;
use crate::words::{counted, wrapped};

impl Advice for State {
    /// Looks ahead, as far as that is cheap.
    fn hint(&self) -> String {
        let (mut later, mut steps) = (self.clone(), 0);
        let text = loop {
            let next = 3 * steps + 4;
            match fate_of(&later) {
                Some(fate) if steps == 0 => {
                    break format!("the pattern {fate}. Toggle a cell, and see what follows.");
                }
                Some(fate) => break format!("try step {steps}. By then the pattern {fate}."),
                None if steps > 1000
                    || later.universe().plane().node_count() > 5000
                    || later.play_within_budget(Move::Step(next - steps)).is_err() =>
                {
                    let population = counted(later.universe().population(), "cell");
                    break format!(
                        "after step {steps} there are {population}, and no repeat is in sight. Try run, and then fit."
                    );
                }
                None => steps = next,
            }
        };
        wrapped(&format!("Hint: {text}"))
    }
}
