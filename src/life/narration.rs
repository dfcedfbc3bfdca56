//! Life in sentences, for the status line and `--narrate`.

use super::engine::Fate;
use super::moves::Move;
use super::state::{State, VIEW};
use crate::midend::Change;
use crate::words;
use crate::words::{counted, listed};

const MAX_SQUARES_TOLD: usize = 50;

pub fn fate_of(state: &State) -> Option<String> {
    Some(match state.fate()? {
        Fate::Dead if state.generation() == 0 => "is empty".to_owned(),
        Fate::Dead => "has died out".to_owned(),
        Fate::Repeats(1, (0, 0)) => "no longer changes".to_owned(),
        Fate::Repeats(period, (0, 0)) => format!("repeats every {period} generations"),
        Fate::Repeats(period, (down, right)) => {
            let way = words::bearing(down, right);
            format!("repeats every {}, moving {way}", counted(period, "generation"))
        }
    })
}

fn describe(state: &State) -> String {
    let view = state.window();
    let living = Vec::from_iter(
        (0..VIEW.area()).filter(|&index| view[index]).map(|index| VIEW.square(index)),
    );
    match living.len() {
        0 => "Nothing lives in view.".to_owned(),
        1..=MAX_SQUARES_TOLD => format!("Alive in view: {}.", listed(living, "and")),
        count => format!(
            "{count} squares in view are alive, from {} to {}.",
            living[0],
            living[count - 1]
        ),
    }
}

pub fn narrate(state: &State, change: Change<State>) -> String {
    let Change::Played(_, played) = change else { return describe(state) };
    match played {
        Move::Toggle(square) => format!(
            "Square {square} is now {}.",
            if state.window()[VIEW.index(square)] { "alive" } else { "dead" }
        ),
        Move::Rule(rule) => format!("The rule is now {rule}."),
        _ => describe(state),
    }
}
