//! The goal of a lesson on the stack's top.

use super::keys::Keys;
use super::state::State;
use super::themes::roughness;
use crate::midend::Decision;
use crate::model::Rules;
use crate::teaching::{Goal, Response};
use crate::words::counted;

/// The goal is to leave the fewest holes, and then the most level top.
pub struct LevelTop;

fn faults(state: &State) -> (u32, u32) {
    (state.well.hole_count(), roughness(&state.well))
}

impl Goal<State> for LevelTop {
    fn answers(&mut self, state: &State, _: &[Keys]) -> Vec<Keys> {
        let after = |keys: &Keys| state.foresee(&keys.0).as_ref().map(faults);
        let least = state.actions().iter().filter_map(after).min();
        state.actions().into_iter().filter(|keys| after(keys) == least).collect()
    }

    fn respond(&mut self, it: &Decision<State>, _: &[Keys]) -> Response<Keys> {
        let best = it.view.foresee(&self.answers(it.view, &[])[0].0).expect("an answer is legal");
        let why = match [it.after, &best].map(faults) {
            [own, least] if own <= least => return Response::solved(""),
            [(holes, _), (fewer, _)] if holes > fewer => {
                format!("That covers {}.", counted(holes - fewer, "empty cell"))
            }
            [(_, rough), (_, level)] => format!(
                "That leaves steps of {rough} cells in all along the top, and another place only {level}."
            ),
        };
        Response::Wrong { why, sequel: Vec::new() }
    }
}
