//! Go's review: the chance of winning that each move cost, and the tactic that it missed.

use super::advice::purpose;
use super::board::Board;
use super::engine::{self, Forecast};
use super::moves::{Action, Move};
use super::points::{Point, Points};
use super::reading::ladder;
use super::state::State;
use super::symbols::square;
use crate::front::review::{self, Chart, Decision, Verdict};
use crate::model::colour::Colour;
use crate::model::grid::Square;
use crate::model::{KeepGoing, Position, Side};
use crate::words::counted;

/// The visits in a whole review, times the points of the board, which is what a visit costs.
const WORK: f64 = 2e6;
const LEAST_MISTAKE: f64 = 0.1;
/// The network gives even a hopeless game up to about this chance, so resigning below it is right.
const HOPELESS_CHANCE: f64 = 0.25;
/// Resigning is also right for a player who is behind by this share of the board.
const HOPELESS_SHARE: f64 = 0.15;

/// It keeps the last position that it searched, with its player's chance, since the move before
/// led there.
#[derive(Default)]
pub struct Coach(Option<(Board, Colour, f64, f64)>);

impl review::Coach<State> for Coach {
    const CHART: Chart =
        Chart { title: "chance of winning, as an estimate", baseline: 50.0, unit: "%" };
    const LOSS_UNIT: &str = "in chance of winning";

    fn judge(
        &mut self,
        it: &Decision<State>,
        share: f64,
        keep_going: KeepGoing,
    ) -> Verdict<Action> {
        let known = self.0.filter(|&(board, mover, _, effort)| {
            (board, mover, effort) == (*it.after.board(), it.after.to_move(), share)
        });
        let visits = WORK * share.min(0.05) / it.view.board().points().len().max(81) as f64;
        let visits = visits as u32 / if known.is_some() { 1 } else { 2 };
        let (best, chance) = engine::best_chance(it.view, visits, keep_going);
        self.0 = Some((*it.view.board(), it.view.to_move(), chance, share));
        let value = match (it.action.0, known) {
            (played, _) if played == best => chance,
            (Move::Resign, _) if is_hopeless(it.view, chance) => chance,
            (Move::Resign, _) => 0.0,
            (_, Some((_, _, reply, _))) => 1.0 - reply,
            _ => 1.0 - engine::best_chance(it.after, visits, keep_going).1,
        };
        Verdict::new((it.action, value), (Action(best), chance), false).mistaken_from(LEAST_MISTAKE)
    }

    fn cost(verdict: &Verdict<Action>) -> String {
        let [before, after] = [verdict.best_value(), verdict.value].map(|chance| 100.0 * chance);
        format!("cut the chance of winning from {before:.0}% to {after:.0}%")
    }

    fn reason(it: &Decision<State>, verdict: &Verdict<Action>) -> String {
        let fault = match it.action.0 {
            Move::Stone(point) => fault(it, point, verdict.best.0),
            Move::Resign => Some("The game was not lost yet.".to_owned()),
            _ => Some("There was still something to play for.".to_owned()),
        };
        let Move::Stone(best) = verdict.best.0 else { return fault.unwrap_or_default() };
        let aim = Some(purpose(it.view, best)).filter(|aim| !aim.is_empty());
        let aim = aim.map(|aim| format!("The move to play was {best}{aim}."));
        let place = || match it.action.0 {
            Move::Stone(point) if distance(point, best) > 3 => {
                format!("The play that mattered was elsewhere, {}.", region(it.view.board(), best))
            }
            _ => format!("It was the right area, but {best} does more there."),
        };
        Some(Vec::from_iter(fault.into_iter().chain(aim)).join(" "))
            .filter(|text| !text.is_empty())
            .unwrap_or_else(place)
    }

    fn squares(it: &Decision<State>, action: &Action) -> Vec<Square> {
        if let Move::Stone(point) = action.0 { vec![square(it.view, point)] } else { Vec::new() }
    }

    fn standing(_: &Decision<State>, verdict: &Verdict<Action>) -> f64 {
        100.0 * verdict.value
    }

    fn name(_: &Decision<State>, action: &Action) -> String {
        match action.0 {
            Move::Stone(point) => point.to_string(),
            Move::Resign => "a resignation".to_owned(),
            _ => "a pass".to_owned(),
        }
    }

    fn side_name(side: Side) -> String {
        Colour::BOTH[side as usize].to_string()
    }
}

fn is_hopeless(state: &State, chance: f64) -> bool {
    let lead = || Forecast::new(state).lead * f64::from(state.to_move().sign());
    chance < HOPELESS_CHANCE || lead() < -HOPELESS_SHARE * state.board().points().len() as f64
}

/// What is plainly wrong with a stone, by the rules and by reading ladders.
fn fault(it: &Decision<State>, point: Point, best: Move) -> Option<String> {
    let (before, after, mover) = (it.view.board(), it.after.board(), it.view.to_move());
    let (own, enemy) = (after.group(point), mover.other());
    let instead = if let Move::Stone(best) = best { before.after(mover, best) } else { None };
    let instead = instead.unwrap_or(*before);
    // Stones that the better move leaves in atari too are not what made the difference.
    let in_atari = after.stones(mover).parts().filter(|&group| {
        let as_well = instead.liberties(instead.stones(mover).joined_to(group)).len() == 1;
        after.liberties(group).len() == 1 && (group == own || !as_well)
    });
    let captures = after.stones(enemy) != before.stones(enemy);
    let beside = (Points::from(point).widened() & before.points()) - point.into();
    Some(if let Some(group) = in_atari.max_by_key(|group| group.len()).filter(|_| !captures) {
        let (stones, last) = (counted(group.len(), "stone"), after.liberties(group));
        let verb = if group == own { "put" } else { "left" };
        format!("It {verb} {stones} in atari, for {enemy} to capture at {last}.")
    } else if let Some(line) = ladder(it.after, point).filter(|_| !it.after.is_over()) {
        format!("{enemy} can capture it by a run of ataris, starting at {}.", line[0])
    } else if (beside - before.stones(mover)).is_empty() {
        "It filled one of its own eyes.".to_owned()
    } else if beside.len() < 4 && 3 * before.occupied().len() < before.points().len() && !captures {
        "A stone on the edge surrounds very little, so early in the game.".to_owned()
    } else {
        return None;
    })
}

fn distance(a: Point, b: Point) -> usize {
    a.column().abs_diff(b.column()) + a.row().abs_diff(b.row())
}

fn region(board: &Board, point: Point) -> &'static str {
    const REGIONS: [[&str; 3]; 3] = [
        ["in the lower left", "on the lower side", "in the lower right"],
        ["on the left side", "in the centre", "on the right side"],
        ["in the upper left", "on the upper side", "in the upper right"],
    ];
    REGIONS[3 * point.row() / board.size()][3 * point.column() / board.size()]
}
