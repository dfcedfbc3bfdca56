//! The AI's choice as a line to type, and the words of `hint`.

use super::action::{self, Action};
use super::engine;
use super::narration::span;
use super::piece::{Falling, Piece};
use super::state::State;
use super::well::{HEIGHT, Well};
use crate::words::{counted, wrapped};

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
    let plans =
        starts.into_iter().filter_map(|(start, hold)| Some((plan(&state.well, start?)?, hold)));
    match plans.min_by_key(|((cost, ..), _)| *cost) {
        Some(((_, actions, landing), hold)) => {
            (hold.into_iter().chain(actions).collect(), Some(landing))
        }
        None => (vec![Action::Drop], None),
    }
}

/// The cheapest placement that turning and then sliding can reach.
fn plan(well: &Well, start: Falling) -> Option<(i32, Vec<Action>, Falling)> {
    engine::ranked(&well.columns(), start.piece, HEIGHT as u32).into_iter().find_map(|placement| {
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
        Some((placement.cost, actions, well.ghost(slid)))
    })
}
