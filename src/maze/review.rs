//! The maze's review: the moves that each step wasted.

use super::engine::{Aim, Player, distances_to_exit, plan};
use super::state::State;
use crate::front::review::{self, Chart, Decision, Verdict};
use crate::model::grid::{Direction, Square};
use crate::model::{Engine, KeepGoing};
use crate::words::counted;

/// Each square's distance from an exit, found once for the whole game.
#[derive(Default)]
pub struct Coach(Option<Vec<u32>>);

impl review::Coach<State> for Coach {
    const CHART: Chart = Chart::of("moves to spare");
    const LOSS_UNIT: &str = "moves";

    fn judge(&mut self, it: &Decision<State>, _: f64, _: KeepGoing) -> Verdict<Direction> {
        if it.view.has_fog() {
            return Verdict::from_ratings(&Player::rate(it.view), it.action, 0.0)
                .mistaken_from(1.0);
        }
        let (map, here) = (it.view.map(), it.view.player());
        let distances = self.0.get_or_insert_with(|| distances_to_exit(map));
        let distance = |way| distances[map.size.index(map.walk(here, way).unwrap_or(here))];
        let spare = |way| f64::from(it.view.moves_left()) - 1.0 - f64::from(distance(way));
        let best =
            Direction::ALL.into_iter().min_by_key(|&way| distance(way)).unwrap_or(*it.action);
        let verdict = Verdict::new((it.action, spare(*it.action)), (best, spare(best)), true);
        let is_decisive = spare(best) >= 0.0 && verdict.value < 0.0;
        Verdict { is_decisive, ..verdict.mistaken_from(1.0) }
    }

    fn cost(verdict: &Verdict<Direction>) -> String {
        format!("wasted {}", counted(verdict.loss as u32, "move"))
    }

    fn reason(it: &Decision<State>, verdict: &Verdict<Direction>) -> String {
        let left = it.after.moves_left();
        let route = |spare: f64| (f64::from(left) - spare) as u32;
        let fault = match it.after.player() == it.view.player() {
            true => "A step into a wall costs a move, and goes nowhere.".to_owned(),
            false if it.view.has_fog() && plan(it.view).aim != Aim::Exit => {
                "You had seen all of that way, and it is a dead end.".to_owned()
            }
            false => format!(
                "The exit was {} away by going {}, and {} this way.",
                counted(route(verdict.best_value()) + 1, "move"),
                verdict.best,
                route(verdict.value) + 1
            ),
        };
        if !verdict.is_decisive {
            return fault;
        }
        let (left, needed) = (counted(left, "move"), route(verdict.value));
        format!("{fault} That lost the game, since it left {left} for a route of {needed}.")
    }

    fn squares(it: &Decision<State>, &way: &Direction) -> Vec<Square> {
        Vec::from_iter(it.view.map().size.step(it.view.player(), way))
    }

    /// Wrong steps in a row are one detour.
    fn repeats(_: &Verdict<Direction>, _: &Verdict<Direction>) -> bool {
        true
    }
}
