//! The words of `hint`. Life has no goal, so it has no review.

use super::moves::{Action, Move};
use super::narration::fate_of;
use super::state::State;
use crate::midend::Coach;
use crate::model::Rating;
use crate::words::{Message, counted, wrapped};

const TOO_LARGE: &str = "the pattern is too large for a look ahead. Try step 1000, and then fit.";

impl Coach for State {
    /// Looks ahead, as far as that is cheap.
    fn hint(state: &Self, _: &[Rating<Action>]) -> Message {
        let (mut later, mut steps) = (state.clone(), 0);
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
                    let ending = match state.rule().grid {
                        _ if steps == 0 => break TOO_LARGE.to_owned(),
                        Some(_) => "no short repeat in place is in sight. Try run.",
                        None => "no repeat is in sight. Try run, and then fit.",
                    };
                    break format!("after step {steps} there are {population}, and {ending}");
                }
                None => steps = next,
            }
        };
        wrapped(&format!("Hint: {text}")).into()
    }
}
