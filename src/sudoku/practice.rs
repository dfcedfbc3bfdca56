//! Sudoku's practice: grids in which one technique leads to the next digit.

use super::Sudoku;
use super::digits::SIZE;
use super::digits::square;
use super::engine::{Difficulty, Technique, any_solution, digits_proved_by, position_for};
use super::engine::{SIMPLEST_FIRST, fits};
use super::explanation::explain;
use super::state::{Move, State};
use super::themes;
use crate::midend::{Decision, Game};
use crate::model::{History, SeededRng};
use crate::teaching::{AnyGoal, Goal, Grade, Puzzle, Response};
use crate::words::capitalised;
use Technique::*;

pub fn puzzle(grade: Grade, theme: usize, rng: &mut SeededRng) -> Puzzle<Sudoku> {
    let techniques: &[Technique] = match grade {
        Grade::Easy => &[HiddenSingle, NakedSingle],
        Grade::Medium => &[Pointing, Claiming],
        Grade::Hard => &[NakedPair, HiddenPair, NakedTriple, HiddenTriple],
        Grade::Expert => &[XWing, XyWing],
    };
    let technique = techniques[theme % techniques.len()];
    let (digits, steps) = position_for(technique, rng);
    let taught = steps[steps.len() - 1].places().expect("the last step places a digit");
    let others = digits_proved_by(technique, &digits).into_iter().filter(|&it| it != taught);
    let aid = if grade == Grade::Easy { "" } else { " The command candidates helps." };
    Puzzle {
        options: Sudoku { level: Difficulty::of(technique), from_file: Vec::new() },
        history: History::new(State::new(digits)),
        task: format!("{} Place one digit that this makes sure.{aid}", what_to_look_for(technique))
            .into(),
        why: capitalised(&explain(&steps, ' ')),
        goal: Box::new(SureDigit(
            technique.to_string(),
            [taught].into_iter().chain(others).collect(),
        )),
    }
}

/// Reads a lesson's goal, which is a technique's name, or else the square to be filled.
pub fn read_goal(words: &str, game: &mut Game) -> AnyGoal {
    let digits = game.typed::<Sudoku>().state().digits();
    let goal = match SIMPLEST_FIRST.iter().find(|technique| technique.to_string() == words) {
        Some(&technique) => SureDigit(words.to_owned(), digits_proved_by(technique, digits)),
        None => {
            let (cell, solution) =
                SIZE.parse_index(words).zip(any_solution(digits)).expect("it is a square");
            SureDigit(format!("trial at {words}"), vec![(cell, solution.0[cell])])
        }
    };
    AnyGoal::new::<Sudoku>(Box::new(goal))
}

/// The goal is to place a digit that the named method proves. Any other digit of the solution could
/// be a lucky guess, and shows nothing of the method.
struct SureDigit(String, Vec<(usize, u8)>);

impl Goal<State> for SureDigit {
    fn answers(&mut self, _: &State, _: &[Move]) -> Vec<Move> {
        self.1.iter().map(|&(cell, digit)| Move::Place(cell, digit)).collect()
    }

    fn respond(&mut self, it: &Decision<State>, _: &[Move]) -> Response<Move> {
        let Move::Place(cell, digit) = *it.action else {
            unreachable!("other moves decide nothing")
        };
        if self.1.contains(&(cell, digit)) {
            Response::solved("")
        } else if fits(it.view, cell, digit) {
            let why = format!(
                "{digit} does belong at {}, but no {} here proves it.",
                square(cell),
                self.0
            );
            Response::Wrong { why, sequel: Vec::new() }
        } else {
            let (reason, sequel) = themes::reason(it.view.digits(), (cell, digit));
            Response::Wrong { why: reason.why, sequel }
        }
    }
}

fn what_to_look_for(technique: Technique) -> &'static str {
    match technique {
        HiddenSingle => {
            "Look for a hidden single: a digit with only one place in a box, row or column."
        }
        NakedSingle => {
            "Look for a naked single: a square whose row, column and box hold every other digit."
        }
        Pointing => {
            "Look for pointing: where a digit's places in a box are all in one line, the rest of that line cannot have it."
        }
        Claiming => {
            "Look for claiming: where a digit's places in a line are all in one box, the rest of that box cannot have it."
        }
        NakedPair => {
            "Look for a naked pair: two squares of a box or line that can hold only the same two digits, which the others then cannot."
        }
        HiddenPair => {
            "Look for a hidden pair: two digits that fit only the same two squares of a box or line, which then hold nothing else."
        }
        NakedTriple => {
            "Look for a naked triple: three squares of a box or line that can hold only three digits, which the others then cannot."
        }
        HiddenTriple => {
            "Look for a hidden triple: three digits that fit only three squares of a box or line, which then hold nothing else."
        }
        XWing => {
            "Look for an X-wing: two lines that each have a digit's only two places in the same two crossing lines, which lose it elsewhere."
        }
        _ => {
            "Look for an XY-wing: a square with two candidates, each of which forces one third digit on another square with two."
        }
    }
}
