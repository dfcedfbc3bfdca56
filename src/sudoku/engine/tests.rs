//! A plain solver, and the engine's parts checked against it.

use std::collections::BTreeSet;

use super::bands::Portable;
use super::techniques::Candidates;
use super::*;
use crate::engine_kit::bits::ones;
use crate::model::Seed;
use crate::sudoku::digits::{CELLS, Digits};

const LEVELS: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];

/// Up to two solutions, by backtracking at the cell with the fewest choices.
fn plain_solutions(mut grid: Digits, found: &mut Vec<Digits>) {
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let used = |cell| {
        (0..CELLS)
            .filter(|&other| sees(cell, other))
            .fold(1_u16, |set, other| set | 1 << grid.0[other])
    };
    let empty = (0..CELLS).filter(|&cell| grid.0[cell] == 0).map(|cell| (cell, used(cell)));
    let Some((cell, used)) = empty.max_by_key(|(_, used)| used.count_ones()) else {
        return found.push(grid);
    };
    for digit in (1..=9).filter(|digit| used >> digit & 1 == 0) {
        grid.0[cell] = digit;
        if found.len() < 2 {
            plain_solutions(grid, found);
        }
    }
}

fn plain(puzzle: Digits) -> Vec<Digits> {
    let mut found = Vec::new();
    if puzzle.contradiction().is_none() {
        plain_solutions(puzzle, &mut found);
    }
    found
}

#[test]
fn both_builds_agree_with_a_plain_solver_on_damaged_puzzles() {
    let (mut rng, mut seen) = (Seed(1).start_rng(), [0; 3]);
    for round in 0..300 {
        let mut puzzle = generate(LEVELS[round % 2], &mut rng);
        for _ in 0..rng.below(5) {
            puzzle.0[rng.below(CELLS)] = if rng.percent(30) { rng.below(10) as u8 } else { 0 };
        }
        let (solved, expected) = (solve(&puzzle), plain(puzzle));
        assert_eq!(solved, solver::search::<Portable>(&puzzle));
        match solved {
            Solutions::None => assert_eq!(expected, [], "{puzzle}"),
            Solutions::One(solution) => assert_eq!(expected, [solution], "{puzzle}"),
            Solutions::Several(solution) => {
                assert_eq!((expected.len(), plain(solution)), (2, vec![solution]))
            }
        }
        seen[expected.len()] += 1;
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
    assert!(matches!(solve(&Digits::EMPTY), Solutions::Several(_)));
}

#[test]
fn generated_puzzles_have_one_solution_and_their_level() {
    let mut rng = Seed(2).start_rng();
    for level in LEVELS.repeat(5) {
        let puzzle = generate(level, &mut rng);
        assert_eq!(plain(puzzle).len(), 1);
        assert_eq!(teaching::hardest_technique(&puzzle).map(Difficulty::of), Some(level));
    }
}

#[test]
fn no_technique_ever_contradicts_the_solution() {
    let (mut rng, mut used) = (Seed(3).start_rng(), BTreeSet::new());
    for _ in 0..25 {
        let puzzle = generate(Difficulty::Expert, &mut rng);
        let (solution, mut candidates) = (plain(puzzle)[0], Candidates::of(&puzzle));
        while let Some(simplest) = candidates.simplest_steps() {
            for step in techniques::SIMPLEST_FIRST
                .into_iter()
                .flat_map(|technique| candidates.steps(technique))
            {
                let (cells, digits) = step.rules_out;
                match step.places() {
                    Some((cell, digit)) => assert_eq!(solution.0[cell], digit),
                    None => assert!(
                        ones(cells).all(|cell| digits >> (solution.0[cell] - 1) & 1 == 0),
                        "{step:?}"
                    ),
                }
                used.insert(step.technique);
            }
            candidates.apply(&simplest[0]);
        }
    }
    assert_eq!(used.len(), techniques::SIMPLEST_FIRST.len());
}

#[test]
fn lessons_alone_finish_a_generated_puzzle() {
    let mut rng = Seed(4).start_rng();
    for level in LEVELS.repeat(3) {
        let mut grid = generate(level, &mut rng);
        let solution = plain(grid)[0];
        while let Some(steps) = lesson(&grid) {
            let (cell, digit) = steps.last().unwrap().places().unwrap();
            grid.0[cell] = digit;
        }
        assert_eq!(grid, solution);
    }
}

#[test]
#[ignore = "needs the public sets"]
fn public_sets() {
    for set in [
        "17clue-sample",
        "top1465",
        "hardest1106",
        "hardest1905-11plus-sample",
        "multi-solution-sample",
    ] {
        for line in crate::testing::public_data::lines(&format!("sudoku/{set}.txt")) {
            let puzzle: Digits = line.parse().unwrap();
            let solution = match solve(&puzzle) {
                Solutions::One(solution) if !set.starts_with("multi") => solution,
                Solutions::Several(solution) if set.starts_with("multi") => solution,
                wrong => panic!("{line}: {wrong:?}"),
            };
            assert_eq!((solution.contradiction(), solution.empty_count()), (None, 0));
            assert!((0..CELLS).all(|cell| [0, solution.0[cell]].contains(&puzzle.0[cell])));
        }
    }
}
