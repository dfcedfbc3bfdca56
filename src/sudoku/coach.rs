//! Sudoku's hints and review: the logic that is on offer, and the wrong digits.

use super::digits::{CELLS, CellSet, Digits, square};
use super::engine::{Candidates, Step, Technique, any_solution, fits, lesson};
use super::explanation::{MOST_STEPS_AT_A_GLANCE, cells_of, explain};
use super::state::{Move, State};
use crate::engine_kit::bits::ones;
use crate::midend::{Coach, Decision, Rate, ReviewTerms, Role, Verdict};
use crate::model::Rating;
use crate::words::{Message, listed, whole_number, wrapped};

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms::new("wrong digits on the grid", "wrong digits");

    fn hint(state: &Self, ratings: &[Rating<Move>]) -> Message {
        let best = ratings[0].action;
        let (cells, text): (CellSet, _) = match (best, any_solution(state.givens())) {
            (_, None) => return "Hint: this puzzle has no solution.".into(),
            (Move::Place(cell, digit), _) => match lesson(state.digits()) {
                Some(steps) if steps.len() > MOST_STEPS_AT_A_GLANCE => {
                    let (logic, count) = (explain(&steps, '\n'), steps.len());
                    (
                        0,
                        format!(
                            "{logic}\nType step 1 to follow these {count} steps one at a time."
                        ),
                    )
                }
                Some(steps) => {
                    (steps.iter().fold(0, |all, it| all | cells_of(it)), explain(&steps, '\n'))
                }
                None => {
                    let fact = format!("{} is {digit}", square(cell));
                    (0, format!("no technique that I teach helps here, so I reveal that {fact}."))
                }
            },
            (_, Some(solution)) => {
                let wrong =
                    state.digits().cells_against(&solution).fold(0, |all, it| all | 1 << it);
                let squares = listed(ones(wrong).map(square), "and");
                (wrong, format!("the grid can no longer be solved. Erase {squares}."))
            }
        };
        let marked = [cell_of(best)].into_iter().chain(ones(cells & !(1 << cell_of(best))));
        Message::about(marked.map(square), wrapped(&format!("Hint: {text}")))
    }

    fn role(action: &Move) -> Role {
        if let Move::Place(..) = action { Role::Decision } else { Role::Note }
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let mut ratings = rate(it.view, Some(it.action));
        if ratings[0].value < 0.0 {
            let better = better_move(it.view, cell_of(*it.action));
            ratings.extend(better.map(|(action, _)| Rating { action, value: 0.0, is_exact: true }));
        }
        let verdict = Verdict::new(&ratings, it.action, 0.0).mistaken_from(1.0);
        // The first wrong digit leads to others, so it is the one to learn from.
        let is_decisive = verdict.is_mistake && wrong_cells(it.view).next().is_none();
        Verdict { is_decisive, standing: wrong_cells(it.after).count() as f64, ..verdict }
    }

    fn explain(it: &Decision<Self>, _: &Move, _: &Verdict) -> (String, String) {
        ("is a wrong digit".to_owned(), reason(it, cell_of(*it.action)))
    }

    fn name(_: &Decision<Self>, action: &Move) -> Message {
        let name = match *action {
            Move::Place(cell, digit) => format!("{digit} at {}", square(cell)),
            _ => action.to_string(),
        };
        Message::about([square(cell_of(*action))], name)
    }
}

pub fn check(state: &State) -> Message {
    Message::from(match any_solution(state.digits()) {
        Some(_) => "The grid can still be solved.",
        None => "The grid can no longer be solved. Type hint to find the mistake, or undo.",
    })
}

/// Gives the candidates before one step of the hint, and that step's words. An error is the message
/// to show.
pub fn step_of_hint(state: &State, number: &str) -> Result<(Candidates, Message), String> {
    let steps = any_solution(state.digits()).and_then(|_| lesson(state.digits()));
    let steps = steps.ok_or("The hint has no steps here. Type hint.")?;
    let (number, count) = (if number.is_empty() { "1" } else { number }, steps.len());
    let number = whole_number(number).filter(|it| (1..=count as u64).contains(it));
    let number = number.ok_or(format!("Please enter a step from 1 to {count}!"))? as usize;
    let mut grid = Candidates::of(state.digits());
    steps[..number - 1].iter().for_each(|step| step.apply(&mut grid));
    let words = explain(&steps[number - 1..number], ' ');
    let words = wrapped(&format!("Step {number} of {count}, {words}"));
    Ok((grid, Message::about(ones(cells_of(&steps[number - 1])).map(square), words)))
}

fn cell_of(action: Move) -> usize {
    let (Move::Place(cell, _) | Move::Erase(cell) | Move::Mark(cell, _)) = action;
    cell
}

fn reason(it: &Decision<State>, cell: usize) -> String {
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

fn wrong_cells(state: &State) -> impl Iterator<Item = usize> {
    let solution = any_solution(state.givens()).unwrap_or(Digits::EMPTY);
    (0..CELLS).filter(move |&cell| {
        let digit = state.digits().0[cell];
        ![0, solution.0[cell]].contains(&digit) && !fits(state, cell, digit)
    })
}

/// Finds a right digit and the steps to it, with the wrong digits erased. The digit is at `cell` if
/// a single settles that, and else where logic is simplest. An unsolvable puzzle gives `None`.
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
