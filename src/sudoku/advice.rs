//! The words of `hint` and `check`.

use super::digits::{CELLS, DigitSet, square};
use super::engine::{Solutions, Step, Technique, lesson, solve};
use super::state::State;
use crate::engine_kit::bits::ones;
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
                    Some(steps) => steps.iter().map(explain).collect::<Vec<_>>().join("\nThen, "),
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

pub fn explain(step: &Step) -> String {
    let cells = |conjunction| listed(step.cells.iter().copied().map(square), conjunction);
    let (digits, units) = (named(step.digits, "and"), listed(&step.units, "and"));
    let (name, reason) = match step.technique {
        Technique::HiddenSingle => {
            return format!("hidden single: in {units}, only {} can be {digits}.", cells(""));
        }
        Technique::NakedSingle => {
            return format!("naked single: {} can only be {digits}.", cells(""));
        }
        Technique::Pointing | Technique::Claiming => (
            if step.technique == Technique::Pointing { "pointing" } else { "claiming" },
            format!(
                "in {}, {digits} must be at {}, within {}",
                step.units[0],
                cells("or"),
                step.units[1]
            ),
        ),
        Technique::NakedPair | Technique::NakedTriple => (
            if step.cells.len() == 2 { "naked pair" } else { "naked triple" },
            format!("in {units}, {} can hold only {digits}", cells("and")),
        ),
        Technique::HiddenPair | Technique::HiddenTriple => (
            if step.cells.len() == 2 { "hidden pair" } else { "hidden triple" },
            format!("in {units}, {digits} fit only at {}", cells("and")),
        ),
        Technique::XWing => (
            "X-wing",
            format!("in {units}, {digits} must take two opposite corners of {}", cells("and")),
        ),
        Technique::XyWing => {
            let [pivot, a, b] = [0, 1, 2].map(|index| square(step.cells[index]));
            let (either, shared) = (named(step.digits, "or"), named(step.rules_out.1, ""));
            ("XY-wing", format!("{pivot} is {either}, which makes {a} or {b} hold {shared}"))
        }
    };
    let (targets, lost) =
        (listed(ones(step.rules_out.0).map(square), "and"), named(step.rules_out.1, "or"));
    format!("{name}: {reason}, so {targets} cannot be {lost}.")
}

fn named(digits: DigitSet, conjunction: &str) -> String {
    listed(ones(digits).map(|digit| digit + 1), conjunction)
}
