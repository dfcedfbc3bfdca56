//! The review of Tetris: where each piece was locked, beside its best straight drop.

use super::engine::{LOSING, Player, rating_of};
use super::keys::{Key, Keys};
use super::narration::span;
use super::picture::square_of;
use super::piece::Falling;
use super::state::State;
use crate::front::review::{self, Chart, Decision, Role, Verdict};
use crate::model::grid::Square;
use crate::model::{Engine, KeepGoing};
use crate::words::counted;

/// About what one new hole costs.
const LEAST_MISTAKE: f64 = 1000.0;

#[derive(Default)]
pub struct Coach;

impl review::Coach<State> for Coach {
    const CHART: Chart = Chart::of("stack's height");

    /// Whether to hold is left to the player, so a piece is compared only with itself.
    fn judge(&mut self, it: &Decision<State>, _: f64, _: KeepGoing) -> Verdict<Keys> {
        let locked = landing(it, it.action);
        let has_held = it.view.falling.map(|it| it.piece) != locked.map(|it| it.piece);
        let (hold, start) = match it.view.foresee(&[Key::Hold]).filter(|_| has_held) {
            Some(after_hold) => (vec![Key::Hold], after_hold),
            None => (Vec::new(), it.view.clone()),
        };
        let (Some(locked), Some(best)) = (locked, Player::rate(&start).into_iter().next()) else {
            return Verdict::new((it.action, 0.0), (it.action.clone(), 0.0), false);
        };
        let keys = Keys([hold, best.action.0].concat());
        let has_room = landing(it, &keys).and_then(|at| rating_of(&it.view.well, at)).is_some();
        let topping_out = if has_room { best.value - f64::from(LOSING) } else { best.value };
        let value = rating_of(&it.view.well, locked).unwrap_or(topping_out);
        let verdict = Verdict::new((it.action, value), (keys, best.value), false)
            .mistaken_from(LEAST_MISTAKE);
        // Mistakes cost most near the top, but the trouble began with the first hole.
        let is_decisive =
            verdict.is_mistake && it.view.well.hole_count() == 0 && it.after.well.hole_count() > 0;
        Verdict { is_decisive, ..verdict }
    }

    fn cost(verdict: &Verdict<Keys>) -> String {
        match verdict.loss == f64::from(LOSING) {
            true => "left it sticking out of the well".to_owned(),
            false => format!("cost {} of the engine's rating", verdict.loss),
        }
    }

    fn reason(it: &Decision<State>, verdict: &Verdict<Keys>) -> String {
        let (Some(played), Some(best)) = (landing(it, it.action), landing(it, &verdict.best))
        else {
            return String::new();
        };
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

    fn squares(it: &Decision<State>, keys: &Keys) -> Vec<Square> {
        landing(it, keys).into_iter().flat_map(Falling::cells).filter_map(square_of).collect()
    }

    fn role(keys: &Keys) -> Role {
        if keys.0.contains(&Key::Drop) { Role::Decision } else { Role::Steering }
    }

    fn standing(it: &Decision<State>, _: &Verdict<Keys>) -> f64 {
        it.after.well.height().into()
    }

    /// The same keys place another piece each time.
    fn repeats(_: &Verdict<Keys>, _: &Verdict<Keys>) -> bool {
        false
    }

    fn name(it: &Decision<State>, keys: &Keys) -> String {
        landing(it, keys).map_or(keys.to_string(), |falling| format!("the {}", span(falling)))
    }
}

/// The keys that were played may be only the last of those that steered the piece.
fn landing(it: &Decision<State>, keys: &Keys) -> Option<Falling> {
    let lock = match keys == it.action {
        true => it.after.last_lock,
        false => it.view.foresee(&keys.0)?.last_lock,
    };
    lock.map(|(falling, _)| falling)
}
