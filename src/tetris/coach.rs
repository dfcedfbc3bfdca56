//! The hints and review of Tetris: where each piece is locked, beside its best straight drop.

use super::drawing::squares_of;
use super::engine::{LOSING, rating_of};
use super::keys::{Key, Keys};
use super::narration::span;
use super::piece::Falling;
use super::state::State;
use crate::midend::{Coach, Decision, Rate, ReviewTerms, Role, Verdict};
use crate::model::Rating;
use crate::words::{Message, counted, wrapped};

/// A mistake costs at least about what one new hole does.
const LEAST_MISTAKE: f64 = 1000.0;

impl Coach for State {
    /// The same keys place another piece each time, so no mistake repeats another.
    const REVIEW: ReviewTerms =
        ReviewTerms { repeats: |_, _| false, ..ReviewTerms::new("stack's height", "in rating") };

    fn hint(state: &Self, ratings: &[Rating<Keys>]) -> Message {
        let keys = &ratings[0].action;
        match state.foresee(&keys.0).and_then(|after| after.last_lock) {
            Some((landing, _)) if rating_of(&state.well, landing).is_some() => {
                let (place, effect) = (span(landing), effect(state, landing));
                let text = format!("Hint: {keys} drops the {place}, which {effect}.");
                Message::about(squares_of(landing), wrapped(&text))
            }
            _ => "Hint: no drop stays within the well.".into(),
        }
    }

    fn role(keys: &Keys) -> Role {
        if keys.0.contains(&Key::Drop) { Role::Decision } else { Role::Steering }
    }

    /// Whether to hold is left to the player, so a piece is compared only with itself.
    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let locked = landing(it, it.action);
        let has_held = it.view.falling.map(|it| it.piece) != locked.map(|it| it.piece);
        let (hold, start) = match it.view.foresee(&[Key::Hold]).filter(|_| has_held) {
            Some(after_hold) => (vec![Key::Hold], after_hold),
            None => (Vec::new(), it.view.clone()),
        };
        let rating = |action, value| Rating { action, value, is_exact: false };
        let mut ratings = vec![rating(it.action.clone(), 0.0)];
        if let Some((locked, best)) = locked.zip(rate(&start, Some(it.action)).into_iter().next()) {
            let keys = Keys([hold, best.action.0].concat());
            let has_room = landing(it, &keys).and_then(|at| rating_of(&it.view.well, at)).is_some();
            let topping_out = if has_room { best.value - f64::from(LOSING) } else { best.value };
            ratings[0].value = rating_of(&it.view.well, locked).unwrap_or(topping_out);
            ratings.push(rating(keys, best.value));
        }
        let verdict = Verdict::new(&ratings, it.action, 0.0).mistaken_from(LEAST_MISTAKE);
        // Mistakes cost most near the top, but the trouble began with the first hole.
        let is_decisive =
            verdict.is_mistake && it.view.well.hole_count() == 0 && it.after.well.hole_count() > 0;
        Verdict { is_decisive, standing: it.after.well.height().into(), ..verdict }
    }

    fn explain(it: &Decision<Self>, best: &Keys, verdict: &Verdict) -> (String, String) {
        let cost = match verdict.loss == f64::from(LOSING) {
            true => "left it sticking out of the well".to_owned(),
            false => format!("cost {} of the engine's rating", verdict.loss),
        };
        let places = landing(it, it.action).zip(landing(it, best));
        (cost, places.map_or(String::new(), |(played, best)| reason(it, played, best)))
    }

    fn name(it: &Decision<Self>, keys: &Keys) -> Message {
        let named = |piece| Message::about(squares_of(piece), format!("the {}", span(piece)));
        landing(it, keys).map_or(keys.to_string().into(), named)
    }
}

/// Tells what locking a piece does, in words that can follow "which".
pub fn effect(state: &State, landing: Falling) -> String {
    let mut well = state.well.clone();
    match well.lock(landing) {
        0 if well.hole_count() > state.well.hole_count() => {
            "leaves a hole, but the best stack".to_owned()
        }
        0 => "leaves no new hole".to_owned(),
        lines => format!("clears {}", counted(lines, "line")),
    }
}

fn reason(it: &Decision<State>, played: Falling, best: Falling) -> String {
    let [worse, better] = [played, best].map(|falling| {
        let mut well = it.view.well.clone();
        let lines = well.lock(falling);
        (well.hole_count().saturating_sub(it.view.well.hole_count()), lines, well.height())
    });
    if it.after.falling.is_none() {
        "It topped out, which ended the game.".to_owned()
    } else if worse.0 > better.0 {
        let fewer = if better.0 == 0 { "none".to_owned() } else { better.0.to_string() };
        format!(
            "It covered {}, where the other place covers {fewer}.",
            counted(worse.0, "empty cell")
        )
    } else if better.1 > worse.1 {
        format!("The other place clears {}.", counted(better.1, "line"))
    } else if worse.2 > better.2 {
        format!(
            "It raised the stack to {} rows, where the other place leaves {}.",
            worse.2, better.2
        )
    } else if rating_of(&it.view.well, played).is_none() {
        "That takes the room in which the next pieces appear.".to_owned()
    } else {
        "It left a rougher top, which fewer pieces fit.".to_owned()
    }
}

/// Finds where keys lock the piece. Played keys are not replayed, since others may have led them.
fn landing(it: &Decision<State>, keys: &Keys) -> Option<Falling> {
    let lock = match keys == it.action {
        true => it.after.last_lock,
        false => it.view.foresee(&keys.0)?.last_lock,
    };
    lock.map(|(falling, _)| falling)
}
