//! The maze's hints and review: the moves that each step wastes.

use super::engine::{Aim, plan};
use super::state::State;
use crate::midend::{Coach, Decision, Rate, ReviewTerms, Verdict};
use crate::model::Rating;
use crate::model::grid::Direction;
use crate::words::{Message, counted, wrapped};

impl Coach for State {
    /// Wrong steps in a row are one detour.
    const REVIEW: ReviewTerms =
        ReviewTerms { repeats: |_, _| true, ..ReviewTerms::new("moves to spare", "moves") };

    fn hint(state: &Self, ratings: &[Rating<Direction>]) -> Message {
        let (step, spare, left) = (ratings[0].action, ratings[0].value as i64, state.moves_left());
        let verdict = match spare {
            ..0 => format!("not enough, {} short", -spare),
            0 => "just enough".to_owned(),
            _ => format!("enough, with {spare} to spare"),
        };
        let distance = counted(i64::from(left) - spare, "move");
        let reason = match aim(state) {
            Aim::Exit => format!("The exit is {distance} away and you have {left}: {verdict}."),
            Aim::ExitBySeenWay => format!(
                "By the way that you have seen, the exit is {distance} away and you have {left}: \
                 {verdict}."
            ),
            Aim::ExitThroughFog => format!(
                "If the fog hides no wall in the way, the exit is {distance} away and you have \
                 {left}: {verdict}."
            ),
            Aim::Fog => format!(
                "You have seen no exit within reach. The nearest unseen square is {distance} away."
            ),
        };
        let text = wrapped(&format!("Hint: go {step}.\n{reason}"));
        Message::about(state.map().size.step(state.player(), step), text)
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let verdict = Verdict::new(&rate(it.view, Some(it.action)), it.action, 0.0);
        let is_decisive = verdict.is_exact && verdict.best_value() >= 0.0 && verdict.value < 0.0;
        Verdict { is_decisive, ..verdict.mistaken_from(1.0) }
    }

    fn explain(it: &Decision<Self>, best: &Direction, verdict: &Verdict) -> (String, String) {
        (format!("wasted {}", counted(verdict.loss as u32, "move")), reason(it, *best, verdict))
    }

    fn name(it: &Decision<Self>, &way: &Direction) -> Message {
        Message::about(it.view.map().size.step(it.view.player(), way), way.word())
    }
}

fn aim(state: &State) -> Aim {
    if state.has_fog() { plan(state).aim } else { Aim::Exit }
}

fn reason(it: &Decision<State>, best: Direction, verdict: &Verdict) -> String {
    let left = it.after.moves_left();
    let route = |spare: f64| (f64::from(left) - spare) as u32;
    let fault = match it.after.player() == it.view.player() {
        true => "A step into a wall costs a move, and goes nowhere.".to_owned(),
        false if aim(it.view) != Aim::Exit => {
            "You had seen all of that way, and it is a dead end.".to_owned()
        }
        false => format!(
            "The exit was {} away by going {best}, and {} this way.",
            counted(route(verdict.best_value()) + 1, "move"),
            route(verdict.value) + 1
        ),
    };
    if !verdict.is_decisive {
        return fault;
    }
    let (left, needed) = (counted(left, "move"), route(verdict.value));
    format!("{fault} That lost the game, since it left {left} for a route of {needed}.")
}
