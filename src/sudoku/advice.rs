//! The words of `hint` and `check`.

use super::digits::{CELLS, square};
use super::engine::{Solutions, lesson, solve};
use super::explaining::explain;
use super::state::State;
use crate::front::Advice;
use crate::words::{listed, wrapped};

pub fn check(state: &State) -> &'static str {
    match solve(state.digits()) {
        Solutions::None => {
            "The grid can no longer be solved. Type hint to find the mistake, or undo."
        }
        _ => "The grid can still be solved.",
    }
}

impl Advice for State {
    fn hint(&self) -> String {
        let text = match (solve(self.digits()), solve(self.givens())) {
            (Solutions::One(solution) | Solutions::Several(solution), _) => {
                match lesson(self.digits()) {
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
                let wrong = (0..CELLS)
                    .filter(|&cell| ![0, solution.0[cell]].contains(&self.digits().0[cell]));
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
