//! The generator makes puzzles with one solution, by taking digits out of a full grid.

use std::fmt::{self, Display};

use super::candidates::Candidates;
use super::lessons::{hardest_technique, way_to_digit};
use super::solver::{Solutions, solve};
use super::techniques::{SIMPLEST_FIRST, Step, Technique};
use crate::model::SeededRng;
use crate::sudoku::digits::{CELLS, Digits};

/// Puzzles that need a harder technique than this are a chore.
const HARDEST_MADE: Technique = Technique::AlternatingChain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

impl Difficulty {
    pub fn of(hardest: Technique) -> Self {
        use Technique::*;
        match hardest {
            HiddenSingle | NakedSingle => Self::Easy,
            Pointing | Claiming => Self::Medium,
            NakedPair | HiddenPair | NakedTriple | HiddenTriple => Self::Hard,
            XWing | XyWing => Self::Expert,
            _ => Self::Master,
        }
    }

    pub fn of_puzzle(puzzle: &Digits) -> Self {
        hardest_technique(puzzle, Technique::XyWing).map_or(Self::Master, Self::of)
    }

    fn fewest_givens(self) -> usize {
        if self == Self::Easy { 36 } else { 0 }
    }
}

impl Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::words::write_choice(self, formatter)
    }
}

pub fn generate(level: Difficulty, rng: &mut SeededRng) -> Digits {
    let solution = full_grid(rng);
    loop {
        let puzzle = remove_givens(solution, level.fewest_givens(), rng);
        if Difficulty::of_puzzle(&puzzle) == level
            && (level != Difficulty::Master || hardest_technique(&puzzle, HARDEST_MADE).is_some())
        {
            return puzzle;
        }
    }
}

/// A grid with one solution, and steps to its next digit that start with this technique. No technique
/// of an easier level gives a digit as directly.
pub fn position_for(technique: Technique, rng: &mut SeededRng) -> (Digits, Vec<Step>) {
    let solution = full_grid(rng);
    let is_easier = |&&other: &&Technique| {
        other < technique
            && (other <= Technique::NakedSingle
                || Difficulty::of(other) != Difficulty::of(technique))
    };
    let fewest =
        if technique == Technique::HiddenSingle { Difficulty::Easy.fewest_givens() } else { 0 };
    loop {
        let mut digits = remove_givens(solution, fewest, rng);
        while digits.empty_count() > 0 {
            let candidates = Candidates::of(&digits);
            let easier = SIMPLEST_FIRST
                .iter()
                .filter(is_easier)
                .find_map(|&it| way_to_digit(candidates, it));
            let Some(steps) = easier.or_else(|| way_to_digit(candidates, technique)) else { break };
            if steps[0].technique == technique {
                return (digits, steps);
            }
            steps.iter().filter_map(Step::places).for_each(|(cell, digit)| digits.0[cell] = digit);
        }
    }
}

/// Takes digits out in a random order, as long as the solution stays the only one.
pub fn remove_givens(mut puzzle: Digits, fewest_givens: usize, rng: &mut SeededRng) -> Digits {
    let mut cells: [usize; CELLS] = std::array::from_fn(|cell| cell);
    rng.shuffle(&mut cells);
    for cell in cells {
        let digit = std::mem::take(&mut puzzle.0[cell]);
        if CELLS - puzzle.empty_count() < fewest_givens
            || !matches!(solve(&puzzle), Solutions::One(_))
        {
            puzzle.0[cell] = digit;
        }
    }
    puzzle
}

/// A random full grid. The solver is asked only whether solutions exist, so a seed's grid does not
/// depend on how it guesses.
pub fn full_grid(rng: &mut SeededRng) -> Digits {
    let mut grid = Digits::EMPTY;
    for cell in 0..CELLS {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut digits);
        for digit in digits {
            grid.0[cell] = digit;
            if grid.rival(cell, digit).is_none() && solve(&grid) != Solutions::None {
                break;
            }
        }
    }
    grid
}
