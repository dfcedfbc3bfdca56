//! Sudoku's practice: grids in which one technique leads to the next digit.

use super::Sudoku;
use super::digits::{CELLS, square};
use super::engine::{Difficulty, Technique, any_solution, position_for};
use super::explaining::explain;
use super::state::{Move, State};
use crate::front::practice::{Grade, Puzzle};
use crate::model::{History, SeededRng};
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
    let solution = any_solution(&digits).expect("it was made from one");
    let (cell, _) = steps[steps.len() - 1].places().expect("the last step places a digit");
    // The puzzle has one solution, so any of its digits is as good as the one that is taught.
    let others = (0..CELLS).filter(|&other| other != cell && digits.0[other] == 0);
    let aid = if grade == Grade::Easy { "" } else { " The command candidates helps." };
    Puzzle {
        game: Sudoku { level: Difficulty::of(technique), from_file: Vec::new() },
        history: History::new(State::new(digits)),
        task: format!("Place one digit that is sure. {}{aid}", what_to_look_for(technique)),
        answers: [cell]
            .into_iter()
            .chain(others)
            .map(|cell| Move::Place(cell, solution.0[cell]))
            .collect(),
        why: capitalised(&explain(&steps, ' ')),
        objection: Box::new(|it| {
            let Move::Place(cell, digit) = *it.action else { return None };
            Some(format!("With {digit} at {}, the grid has no solution.", square(cell)))
        }),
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
