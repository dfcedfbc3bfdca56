//! The words of `hint` and `check`.

use super::digits::{CELLS, square};
use super::engine::{Candidates, Solutions, any_solution, lesson, solve};
use super::explaining::{MOST_STEPS_AT_A_GLANCE, explain};
use super::state::State;
use crate::front::Advice;
use crate::words::{listed, whole_number, wrapped};

pub fn check(state: &State) -> &'static str {
    match solve(state.digits()) {
        Solutions::None => {
            "The grid can no longer be solved. Type hint to find the mistake, or undo."
        }
        _ => "The grid can still be solved.",
    }
}

/// The candidates before one step of the hint, and that step's words. An error is the line to say.
pub fn step_of_hint(state: &State, number: &str) -> Result<(Candidates, String), String> {
    let steps = any_solution(state.digits()).and_then(|_| lesson(state.digits()));
    let steps = steps.ok_or("The hint has no steps here. Type hint.")?;
    let (number, count) = (if number.is_empty() { "1" } else { number }, steps.len());
    let number = whole_number(number).filter(|it| (1..=count as u64).contains(it));
    let number = number.ok_or(format!("Please enter a step from 1 to {count}!"))? as usize;
    let mut grid = Candidates::of(state.digits());
    steps[..number - 1].iter().for_each(|step| step.apply(&mut grid));
    let words = explain(&steps[number - 1..number], ' ');
    Ok((grid, wrapped(&format!("Step {number} of {count}, {words}"))))
}

impl Advice for State {
    fn hint(&self) -> String {
        let text = match (solve(self.digits()), solve(self.givens())) {
            (Solutions::One(solution) | Solutions::Several(solution), _) => {
                match lesson(self.digits()) {
                    Some(steps) if steps.len() > MOST_STEPS_AT_A_GLANCE => format!(
                        "{}\nType step 1 to follow these {} steps one at a time.",
                        explain(&steps, '\n'),
                        steps.len()
                    ),
                    Some(steps) => explain(&steps, '\n'),
                    None => {
                        let cell =
                            (0..CELLS).find(|&cell| self.digits().0[cell] == 0).unwrap_or_default();
                        format!(
                            "no technique that I teach helps here, so I reveal that {} is {}.",
                            square(cell),
                            solution.0[cell]
                        )
                    }
                }
            }
            (_, Solutions::One(solution) | Solutions::Several(solution)) => {
                let wrong = self.digits().cells_against(&solution);
                format!(
                    "the grid can no longer be solved. Erase {}.",
                    listed(wrong.map(square), "and")
                )
            }
            _ => "this puzzle has no solution.".to_owned(),
        };
        wrapped(&format!("Hint: {text}"))
    }
}
