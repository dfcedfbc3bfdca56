//! Sudoku's review: the wrong digits, and the logic that was on offer instead.

use super::digits::{CELLS, Digits, square};
use super::engine::{Candidates, Step, Technique, any_solution, fits, lesson};
use super::explaining::{MOST_STEPS_AT_A_GLANCE, explain};
use super::state::{Move, State};
use crate::front::review::{self, Chart, Decision, Role, Verdict};
use crate::model::KeepGoing;
use crate::model::grid::Square;

#[derive(Default)]
pub struct Coach;

impl review::Coach<State> for Coach {
    const CHART: Chart = Chart::of("wrong digits on the grid");
    const LOSS_UNIT: &str = "wrong digits";

    fn judge(&mut self, it: &Decision<State>, _: f64, _: KeepGoing) -> Verdict<Move> {
        let best = match *it.action {
            Move::Place(cell, digit) if !fits(it.view, cell, digit) => better_move(it.view, cell),
            _ => None,
        };
        let value = if best.is_some() { -1.0 } else { 0.0 };
        let best = best.map_or(*it.action, |(action, _)| action);
        let verdict = Verdict::new((it.action, value), (best, 0.0), true).mistaken_from(1.0);
        // The first wrong digit leads to others, so it is the one to learn from.
        let is_decisive = verdict.is_mistake && wrong_cells(it.view).next().is_none();
        Verdict { is_decisive, ..verdict }
    }

    fn cost(_: &Verdict<Move>) -> String {
        "is a wrong digit".to_owned()
    }

    fn reason(it: &Decision<State>, _: &Verdict<Move>) -> String {
        let Move::Place(cell, _) = *it.action else { return String::new() };
        let Some((Move::Place(sure, digit), steps)) = better_move(it.view, cell) else {
            return String::new();
        };
        let (at, logic) = (square(cell), explain(&steps, ' '));
        let misled = match wrong_cells(it.view).find(|&wrong| wrong != cell) {
            Some(wrong) => {
                format!("The digit at {} was wrong already. Without wrong digits, ", square(wrong))
            }
            None => "Here ".to_owned(),
        };
        match steps.is_empty() {
            true => format!(
                "{misled}no technique that I teach helps, but only {digit} at {at} leads to a solution."
            ),
            false if steps.len() > MOST_STEPS_AT_A_GLANCE => format!(
                "{misled}the next sure digit is {digit} at {}, which takes {} steps. The hardest \
                 technique among them is: {}.",
                square(sure),
                steps.len(),
                steps.iter().fold(Technique::HiddenSingle, |hardest, it| hardest.max(it.technique))
            ),
            false if sure == cell => format!("{misled}logic settles {at}, by a {logic}"),
            false => {
                format!("{misled}{at} has no quick answer, but {} has, by {logic}", square(sure))
            }
        }
    }

    fn squares(_: &Decision<State>, action: &Move) -> Vec<Square> {
        let (Move::Place(cell, _) | Move::Erase(cell) | Move::Mark(cell, _)) = *action;
        vec![square(cell)]
    }

    fn role(action: &Move) -> Role {
        if let Move::Place(..) = action { Role::Decision } else { Role::Note }
    }

    fn standing(it: &Decision<State>, _: &Verdict<Move>) -> f64 {
        wrong_cells(it.after).count() as f64
    }

    fn name(_: &Decision<State>, action: &Move) -> String {
        match *action {
            Move::Place(cell, digit) => format!("{digit} at {}", square(cell)),
            _ => action.to_string(),
        }
    }
}

fn wrong_cells(state: &State) -> impl Iterator<Item = usize> {
    let solution = any_solution(state.givens()).unwrap_or(Digits::EMPTY);
    (0..CELLS).filter(move |&cell| {
        let digit = state.digits().0[cell];
        ![0, solution.0[cell]].contains(&digit) && !fits(state, cell, digit)
    })
}

/// A right digit and the steps to it, on the grid without its wrong digits: at `cell` if a single
/// settles that, and else wherever logic is simplest. `None` if the puzzle has no solution.
fn better_move(state: &State, cell: usize) -> Option<(Move, Vec<Step>)> {
    let mut digits = *state.digits();
    wrong_cells(state).chain([cell]).for_each(|wrong| digits.0[wrong] = 0);
    let solution = any_solution(&digits).or_else(|| any_solution(state.givens()))?;
    let candidates = Candidates::of(&digits);
    let singles = [Technique::HiddenSingle, Technique::NakedSingle].map(|it| it.steps(&candidates));
    let is_here = |step: &Step| step.places().is_some_and(|it| it.0 == cell);
    let here = singles.concat().into_iter().find(is_here).map(|step| vec![step]);
    let steps = here.or_else(|| lesson(&digits)).unwrap_or_default();
    let (cell, digit) = steps.last().and_then(Step::places).unwrap_or((cell, solution.0[cell]));
    Some((Move::Place(cell, digit), steps))
}
