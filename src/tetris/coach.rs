//! The hints and review of Tetris: where each piece is locked, beside its best straight drop.

use super::drawing::squares_of;
use super::engine::{LOSING, rating_of};
use super::keys::{Key, Keys};
use super::narration::span;
use super::piece::Falling;
use super::places::place_of;
use super::state::State;
use super::themes;
use crate::midend::{Coach, Contrast, Decision, Rate, Reason, ReviewTerms, Role, Verdict};
use crate::model::{Rating, Rules};
use crate::words::{Message, counted, listed, wrapped};

/// A mistake costs at least about what one new hole does.
const LEAST_MISTAKE: f64 = 1000.0;

impl Coach for State {
    /// The same keys place another piece each time, so no mistake repeats another.
    const REVIEW: ReviewTerms = ReviewTerms {
        repeats: |_, _| false,
        is_high_good: false,
        ..ReviewTerms::new("stack's height", "in rating")
    };

    const LESSONS: &[&str] = &[
        include_str!("lessons/holes.txt"),
        include_str!("lessons/clears.txt"),
        include_str!("lessons/wells.txt"),
        include_str!("lessons/next-piece.txt"),
    ];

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

    fn is_mistake(_: &Self, best: f64, value: f64) -> bool {
        best - value >= LEAST_MISTAKE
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
        let verdict = Verdict::new(it, &ratings);
        // Mistakes cost most near the top, but the trouble began with the first hole.
        let is_decisive =
            verdict.is_mistake && it.view.well.hole_count() == 0 && it.after.well.hole_count() > 0;
        let (is_fatal, standing) = (it.after.falling.is_none(), it.after.well.height().into());
        Verdict { is_decisive, is_fatal, standing, ..verdict }
    }

    /// Finds keys that take the piece from its start to where it was locked.
    fn whole_action(it: &Decision<Self>) -> Keys {
        let place = |state: &State| state.last_lock.map(|(at, _)| (at.piece, place_of(at)));
        let leads_there = |keys: &Keys| {
            it.view.foresee(&keys.0).is_some_and(|end| place(&end) == place(it.after))
        };
        let is_typed = !matches!(it.action.0[0], Key::Time(_)) && leads_there(it.action);
        let starts = [Vec::new(), vec![Key::Hold]].into_iter().filter(|_| !is_typed);
        let mut all = starts.flat_map(|hold| {
            let start = it.view.foresee(&hold).unwrap_or_else(|| it.view.clone());
            start.actions().into_iter().map(move |keys| Keys([hold.clone(), keys.0].concat()))
        });
        all.find(leads_there).unwrap_or_else(|| it.action.clone())
    }

    fn cost(it: &Decision<Self>, verdict: &Verdict) -> String {
        let better =
            it.view.foresee(&verdict.best.typed::<Keys>().0).unwrap_or_else(|| it.view.clone());
        let (worse, more) =
            (&it.after.well, |one: u32, other: u32| one.checked_sub(other).filter(|&it| it > 0));
        let holes =
            more(worse.hole_count(), better.well.hole_count()).map(|it| counted(it, "more hole"));
        let rows = more(worse.height(), better.well.height())
            .map(|it| format!("a stack {} higher", counted(it, "row")));
        match listed(holes.into_iter().chain(rows), "and") {
            _ if verdict.loss == f64::from(LOSING) => "left it sticking out of the well".to_owned(),
            none if none.is_empty() => "left a stack that is harder to build on".to_owned(),
            harms => format!("left {harms}"),
        }
    }

    fn reason(it: &mut Contrast<Self>) -> Reason {
        themes::reason(it)
            .unwrap_or_else(|| Reason::without_theme("Fewer pieces fit the top that it leaves."))
    }

    fn name(state: &Self, keys: &Keys) -> Message {
        let named =
            |(piece, _)| Message::about(squares_of(piece), format!("the {} ({keys})", span(piece)));
        state.foresee(&keys.0).and_then(|end| end.last_lock).map_or(keys.to_string().into(), named)
    }

    fn worth(state: &Self, rating: &Rating<Keys>) -> (String, String) {
        let end = state.foresee(&rating.action.0);
        let effect = end.and_then(|end| end.last_lock).map(|(landing, _)| effect(state, landing));
        ("<>".to_owned(), effect.unwrap_or_default())
    }
}

/// Tells what locking a piece does, in words that can follow "which".
pub fn effect(state: &State, landing: Falling) -> String {
    let mut well = state.well.clone();
    match well.lock(landing) {
        0 if well.hole_count() > state.well.hole_count() => "leaves a hole".to_owned(),
        0 => "leaves no new hole".to_owned(),
        lines => format!("clears {}", counted(lines, "line")),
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
