//! A plain solver, and the engine's parts checked against it.

use std::collections::BTreeSet;

use super::bands::Portable;
use super::generator::{full_grid, remove_givens};
use super::lessons::AllowedTechniques;
use super::techniques::SIMPLEST_FIRST;
use super::*;
use crate::model::Seed;
use crate::sudoku::digits::{CELLS, Digits};

const LEVELS: [Difficulty; 5] = [
    Difficulty::Easy,
    Difficulty::Medium,
    Difficulty::Hard,
    Difficulty::Expert,
    Difficulty::Master,
];
const LAST: Technique = Technique::LAST;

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
        assert_eq!(hardest_technique(&puzzle, LAST).map(Difficulty::of), Some(level));
    }
}

/// Random puzzles that the techniques up to `limit` do not finish, each with its solution.
fn beyond(limit: Technique, seed: u64) -> impl Iterator<Item = (Digits, Digits)> {
    let mut rng = Seed(seed).start_rng();
    let puzzles = std::iter::repeat_with(move || remove_givens(full_grid(&mut rng), 0, &mut rng));
    puzzles.filter(move |it| hardest_technique(it, limit).is_none()).map(|it| (it, plain(it)[0]))
}

fn assert_sound(step: &Step, solution: &Digits) {
    let is_true = |(cell, digit): (usize, usize)| usize::from(solution.0[cell]) == digit + 1;
    assert!(!step.rules_out.is_empty(), "{step:?}");
    assert!(step.rules_out.iter().all(|it| is_true(it) == step.places().is_some()), "{step:?}");
}

#[test]
fn no_technique_ever_removes_a_true_digit() {
    let mut used = BTreeSet::new();
    for (puzzle, solution) in beyond(Technique::XyWing, 3).take(20) {
        let (mut grid, techniques) =
            (Candidates::of(&puzzle), AllowedTechniques::up_to(LAST, &puzzle));
        while let Some(simplest) = techniques.simplest_steps(&grid) {
            for step in SIMPLEST_FIRST.iter().flat_map(|technique| technique.steps(&grid)) {
                assert_sound(&step, &solution);
                used.insert(step.technique);
            }
            simplest.iter().for_each(|step| step.apply(&mut grid));
        }
    }
    assert_eq!(Vec::from_iter(used), SIMPLEST_FIRST);
}

#[test]
fn a_grid_with_several_solutions_gets_only_digits_that_they_all_have() {
    let (mut rng, mut count) = (Seed(5).start_rng(), 0);
    for _ in 0..60 {
        let mut grid = generate(Difficulty::Hard, &mut rng);
        grid.0[grid.0.iter().position(|&digit| digit != 0).unwrap()] = 0;
        let solutions = plain(grid);
        while let Some((cell, digit)) = lesson(&grid).and_then(|steps| steps.last()?.places()) {
            assert!(solutions.iter().all(|solution| solution.0[cell] == digit), "{grid}");
            (grid.0[cell], count) = (digit, count + 1);
        }
    }
    assert!(count > 500, "{count}");
}

/// Whether a person who has followed a lesson this far would see the step's pattern.
fn can_be_seen(step: &Step, grid: &Candidates) -> bool {
    let is_link = |link: &Link| {
        let (start, end) = (link.start, link.end);
        let is_within = |cells, it: Claim| grid.0[it.digit] & cells & !it.cells == 0;
        match link.source {
            Source::Unit(unit) => is_within(unit.cells() & !start.cells, end),
            Source::Set(cells, digits) => {
                grid.digits_in(cells) == digits && is_within(cells, start) && is_within(cells, end)
            }
        }
    };
    match &step.pattern {
        Pattern::Chain(links) => links.iter().all(is_link),
        Pattern::Net(net) => {
            let placed = net.singles.iter().fold(*grid, |mut grid, &(_, (cell, digit))| {
                grid.place(cell, digit);
                grid
            });
            let left = net.broken.ways() & placed;
            let supposed = Claim { digit: net.supposed.1, cells: 1 << net.supposed.0 };
            left.without(supposed.rivals()).is_empty()
        }
        _ => step.technique.steps(grid).iter().any(|found| found.rules_out == step.rules_out),
    }
}

#[test]
fn lessons_alone_finish_a_puzzle_and_leave_out_no_step_that_a_later_one_needs() {
    let mut used = BTreeSet::new();
    let hardest = beyond(Technique::ChainWithSets, 6).take(2);
    for (mut digits, solution) in beyond(Technique::XyWing, 4).take(40).chain(hardest) {
        while let Some(steps) = lesson(&digits) {
            let mut grid = Candidates::of(&digits);
            for step in &steps {
                assert_sound(step, &solution);
                assert!(can_be_seen(step, &grid), "{digits} {step:?}");
                step.apply(&mut grid);
                used.insert(step.technique);
            }
            let (cell, digit) = steps.last().unwrap().places().unwrap();
            digits.0[cell] = digit;
        }
        assert_eq!(digits, solution);
    }
    assert!(used.len() > 18 && used.contains(&LAST), "{used:?}");
}

#[test]
#[ignore = "needs the public sets"]
fn public_hard_puzzles_are_taught_to_their_end() {
    let lines = crate::testing::public_data::lines("sudoku/top1465.txt");
    let puzzles = Vec::from_iter(lines.into_iter().step_by(5).map(|line| line.parse().unwrap()));
    let finished = puzzles.iter().filter(|&it| hardest_technique(it, LAST).is_some()).count();
    assert!(finished * 100 >= 95 * puzzles.len(), "{finished}");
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
