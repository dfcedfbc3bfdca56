//! Sudoku's hints and review: the logic that is on offer, and the wrong digits.

use super::digits::{CELLS, CellSet, Digits, PEERS, square};
use super::engine::{Candidates, Step, Technique, any_solution, fits, lesson};
use super::explanation::{MOST_STEPS_AT_A_GLANCE, cells_of, explain};
use super::state::{Move, State};
use super::themes;
use crate::engine_kit::bits::ones;
use crate::midend::{Coach, Contrast, Decision, Rate, Reason, ReviewTerms, Role, Verdict};
use crate::model::Rating;
use crate::words::{Message, listed, whole_number, wrapped};

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        is_high_good: false,
        ..ReviewTerms::new("wrong digits on the grid", "wrong digits")
    };
    const LESSONS: &[&str] = &[
        include_str!("lessons/hidden-singles.txt"),
        include_str!("lessons/naked-singles.txt"),
        include_str!("lessons/pointing.txt"),
        include_str!("lessons/claiming.txt"),
        include_str!("lessons/naked-pairs.txt"),
        include_str!("lessons/hidden-pairs.txt"),
        include_str!("lessons/x-wing.txt"),
        include_str!("lessons/xy-wing.txt"),
        include_str!("lessons/suppose.txt"),
    ];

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

    fn theme_of_hint(state: &Self, best: &Move) -> Option<&'static str> {
        let steps = lesson(state.digits()).filter(|_| matches!(best, Move::Place(..)));
        Some(themes::theme_of(&steps.unwrap_or_default()))
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let mut ratings = rate(it.view, Some(it.action));
        if ratings[0].value < 0.0 {
            let better = better_line(it.view, cell_of(*it.action)).into_iter().take(1);
            ratings.extend(better.map(|action| Rating { action, value: 0.0, is_exact: true }));
        }
        let verdict = Verdict::new(it, &ratings);
        // The first wrong digit leads to others, so it is the one to learn from.
        let is_decisive = verdict.is_mistake && wrong_cells(it.view).next().is_none();
        Verdict { is_decisive, standing: wrong_cells(it.after).count() as f64, ..verdict }
    }

    fn cost(_: &Decision<Self>, _: &Verdict) -> String {
        "is a wrong digit".to_owned()
    }

    fn reason(it: &mut Contrast<Self>) -> Reason {
        let Move::Place(cell, digit) = it.refutation[0] else { return Reason::default() };
        let mut digits = without_wrong(it.view);
        digits.0[cell] = 0;
        let (Reason { theme, why }, forced) = themes::reason(&digits, (cell, digit));
        it.line = better_line(it.view, cell);
        let Some(wrong) = wrong_cells(it.view).find(|&wrong| wrong != cell) else {
            it.refutation.extend(forced);
            return Reason { theme, why };
        };
        let why = format!(
            "The digit at {} is wrong already, so this leaves the wrong digits out. {why}",
            square(wrong)
        );
        Reason { theme, why }
    }

    fn name(_: &Self, action: &Move) -> Message {
        let name = match *action {
            Move::Place(cell, digit) => format!("{digit} at {}", square(cell)),
            _ => action.to_string(),
        };
        Message::about([square(cell_of(*action))], name)
    }

    fn worth(_: &Self, rating: &Rating<Move>) -> (String, String) {
        let label = if let Move::Place(_, digit) = rating.action {
            format!("{digit}!")
        } else {
            String::new()
        };
        (label, if rating.value < 0.0 { "is wrong" } else { "fits" }.to_owned())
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

fn wrong_cells(state: &State) -> impl Iterator<Item = usize> {
    let solution = any_solution(state.givens()).unwrap_or(Digits::EMPTY);
    (0..CELLS).filter(move |&cell| {
        let digit = state.digits().0[cell];
        ![0, solution.0[cell]].contains(&digit) && !fits(state, cell, digit)
    })
}

fn without_wrong(state: &State) -> Digits {
    let mut digits = *state.digits();
    wrong_cells(state).for_each(|wrong| digits.0[wrong] = 0);
    digits
}

/// Erases any wrong digits that are in the way, and places a right one: at `cell` if a single
/// settles that, and else where logic is simplest. An unsolvable puzzle has no such line.
fn better_line(state: &State, cell: usize) -> Vec<Move> {
    let digits = without_wrong(state);
    let Some(solution) = any_solution(&digits).or_else(|| any_solution(state.givens())) else {
        return Vec::new();
    };
    let candidates = Candidates::of(&digits);
    let singles = [Technique::HiddenSingle, Technique::NakedSingle].map(|it| it.steps(&candidates));
    let here = singles.iter().flatten().filter_map(Step::places).find(|it| it.0 == cell);
    let simplest = || lesson(&digits)?.last()?.places();
    let any = || (0..CELLS).find(|&it| digits.0[it] == 0).map(|it| (it, solution.0[it]));
    let Some((cell, digit)) = here.or_else(simplest).or_else(any) else { return Vec::new() };
    let rivals = ones(PEERS[cell]).filter(|&peer| state.digits().0[peer] == digit);
    rivals.map(Move::Erase).chain([Move::Place(cell, digit)]).collect()
}
