//! Minesweeper's review: each move's risk beside the safest square's, and what the numbers proved.

use super::engine::{Odds, Player, chance_of_any_mine, proofs, toward};
use super::explaining::{percent, proved};
use super::moves::Action;
use super::state::State;
use super::view::PlayerView;
use crate::front::review::{self, Chart, Decision, Role, Verdict};
use crate::model::grid::Square;
use crate::model::{Engine, KeepGoing};

const LEAST_MISTAKE: f64 = 0.05;

#[derive(Default)]
pub struct Coach;

impl review::Coach<State> for Coach {
    const CHART: Chart = Chart { title: "risk of a mine at each move", baseline: 0.0, unit: "%" };
    const LOSS_UNIT: &str = "in chance of safety";

    /// A move's value is its chance of being safe.
    fn judge(&mut self, it: &Decision<State>, _: f64, _: KeepGoing) -> Verdict<Action> {
        let (seen, cells) = (it.view, opened(it.view, *it.action));
        let verdict = match Odds::of_view(&seen.view) {
            _ if seen.revealed() == 0 => Verdict::new((it.action, 1.0), (*it.action, 1.0), true),
            Ok(odds) => {
                let (risk, is_exact) = chance_of_any_mine(&seen.view, &odds, &cells);
                let order = |&(cell, chance): &(usize, f64)| {
                    (chance.to_bits(), seen.flagged[cell], seen.view.distance(cell, cells[0]), cell)
                };
                let (safest, least) = odds.cells().min_by_key(order).expect("a square is covered");
                // Equal chances may differ in their last bits.
                let least = if least > 0.0 && risk - least < 1e-12 { risk } else { least };
                Verdict::new((it.action, 1.0 - risk), (toward(safest, seen), 1.0 - least), is_exact)
            }
            Err(_) => estimated(it, &cells),
        };
        let has_exploded = it.after.exploded.is_some();
        let passed_up_safety = verdict.best_value() == 1.0 && verdict.loss > 0.0;
        Verdict {
            is_mistake: verdict.loss >= LEAST_MISTAKE || passed_up_safety,
            is_decisive: has_exploded,
            luck: f64::from(!has_exploded) - verdict.value,
            ..verdict
        }
    }

    fn cost(verdict: &Verdict<Action>) -> String {
        if verdict.value == 0.0 {
            return "was sure to hit a mine".to_owned();
        }
        let least = match 1.0 - verdict.best_value() {
            0.0 => "none".to_owned(),
            least => percent(least),
        };
        format!("took a risk of {} where {least} was needed", percent(1.0 - verdict.value))
    }

    fn reason(it: &Decision<State>, verdict: &Verdict<Action>) -> String {
        let (seen, mut proofs) = (it.view, proofs(&it.view.view));
        let (Action::Reveal(best) | Action::Flag(best) | Action::Chord(best)) = verdict.best;
        let cells = opened(seen, *it.action);
        let is_proved = |&cell: &usize| proofs[cell].is_some_and(|proof| proof.is_mined);
        let mine = cells.iter().copied().find(is_proved);
        let mine = mine.or(it.after.exploded.filter(|_| verdict.value == 0.0 && cells.len() == 1));
        let mut sentences = Vec::from_iter(mine.map(|cell| proved(seen, &proofs, cell, true)));
        if let Action::Chord(at) = it.action {
            sentences
                .push(format!("A chord trusts the flags, and not all around {at} were proved."));
        }
        // That mine has been explained, and is not explained again on the way to a safe square.
        mine.inspect(|&cell| proofs[cell] = None);
        let risk = percent(1.0 - verdict.value);
        sentences.push(match (verdict.best_value() == 1.0, verdict.is_mistake) {
            (true, _) => proved(seen, &proofs, seen.view.size.index(best), false),
            _ if !verdict.is_exact => "There were too many layouts to count.".to_owned(),
            (_, true) => format!("No square was safe, but {best} was the best guess."),
            _ if verdict.loss > 0.0 => "No square was safe, so a guess was needed.".to_owned(),
            _ => format!("No square was safe, and this was the best guess, at a risk of {risk}."),
        });
        sentences.extend(match (verdict.is_decisive, verdict.is_mistake) {
            (true, false) => Some("That was bad luck, not bad play.".to_owned()),
            (false, true) => Some("Only luck kept the game going.".to_owned()),
            (true, true) if verdict.value > 0.0 => {
                Some("The needless risk lost the game.".to_owned())
            }
            _ => None,
        });
        sentences.join(" ")
    }

    fn squares(it: &Decision<State>, action: &Action) -> Vec<Square> {
        opened(it.view, *action).into_iter().map(|cell| it.view.view.size.square(cell)).collect()
    }

    fn role(action: &Action) -> Role {
        if let Action::Flag(_) = action { Role::Note } else { Role::Decision }
    }

    fn standing(_: &Decision<State>, verdict: &Verdict<Action>) -> f64 {
        100.0 * (1.0 - verdict.value)
    }

    fn luck(moves: &[(usize, &Verdict<Action>)]) -> Option<String> {
        let forced =
            Vec::from_iter(moves.iter().map(|it| it.1.best_value()).filter(|&it| it < 1.0));
        let chance = percent(forced.iter().product());
        match forced.len() {
            0 => None,
            1 => Some(format!(
                "One guess was needed, which at best is survived {chance} of the time."
            )),
            count => Some(format!(
                "{count} guesses were needed, which at best are all survived {chance} of the time."
            )),
        }
    }
}

/// The cells that an action opens, or would let be opened.
pub fn opened(seen: &PlayerView, action: Action) -> Vec<usize> {
    match action {
        Action::Reveal(at) | Action::Flag(at) => vec![seen.view.size.index(at)],
        Action::Chord(at) => seen
            .view
            .covered_around(seen.view.size.index(at))
            .filter(|&it| !seen.flagged[it])
            .collect(),
    }
}

/// For a frontier with too many layouts to count. What logic leaves open has the field's density.
fn estimated(it: &Decision<State>, cells: &[usize]) -> Verdict<Action> {
    let (seen, proofs) = (it.view, proofs(&it.view.view));
    let usual = seen.usual_safety();
    let safety = cells.iter().map(|&cell| proofs[cell].map_or(usual, |it| f64::from(!it.is_mined)));
    let (value, best) = (safety.product(), Player::rate(seen).swap_remove(0));
    let is_exact = value == 1.0 || (value == 0.0 && best.is_exact);
    Verdict::new((it.action, value), (best.action, best.value), is_exact)
}
