//! A solver that works as a person would, to grade puzzles and to make lessons.

use super::candidates::Candidates;
use super::solver::{Solutions, solve};
use super::techniques::{SIMPLEST_FIRST, Step, Technique};
use crate::engine_kit::Sorting;
use crate::sudoku::digits::Digits;

/// The techniques that a solver may use, simplest first.
pub struct AllowedTechniques(Vec<Technique>);

impl AllowedTechniques {
    /// The techniques up to `hardest` that are sound in this grid.
    pub fn up_to(hardest: Technique, digits: &Digits) -> Self {
        let is_sound = |&it: &Technique| {
            it != Technique::UniqueRectangle || matches!(solve(digits), Solutions::One(_))
        };
        Self(SIMPLEST_FIRST[..=hardest as usize].iter().copied().filter(is_sound).collect())
    }

    /// Every use of the simplest technique that has any.
    pub fn simplest_steps(&self, grid: &Candidates) -> Option<Vec<Step>> {
        self.0.iter().map(|technique| technique.steps(grid)).find(|steps| !steps.is_empty())
    }
}

/// The hardest technique that the puzzle needs; `None` if those up to `limit` do not suffice.
pub fn hardest_technique(puzzle: &Digits, limit: Technique) -> Option<Technique> {
    let (mut grid, mut hardest) = (Candidates::of(puzzle), Technique::HiddenSingle);
    let techniques = AllowedTechniques::up_to(limit, puzzle);
    while !grid.is_empty() {
        let steps = techniques.simplest_steps(&grid)?;
        hardest = hardest.max(steps[0].technique);
        steps.iter().for_each(|step| step.apply(&mut grid));
    }
    Some(hardest)
}

/// Steps that end in placing a digit, with none that could be left out; `None` if there are none.
/// No digit can be placed by simpler techniques than the hardest of them.
pub fn lesson(digits: &Digits) -> Option<Vec<Step>> {
    let (start, techniques) =
        (Candidates::of(digits), AllowedTechniques::up_to(Technique::LAST, digits));
    let (mut grid, mut taken) = (start, Vec::new());
    let singles = loop {
        let steps = techniques.simplest_steps(&grid)?;
        if steps[0].places().is_some() {
            break steps;
        }
        steps.iter().for_each(|step| step.apply(&mut grid));
        taken.extend(steps);
    };
    let ways = singles
        .iter()
        .map(|single| without_spare_steps(start, taken.iter().chain([single]).collect()));
    Some(retaken(start, ways.min_by_key(Vec::len)?))
}

/// Steps that end in ruling a digit out of a cell, with none that could be left out; `None` if
/// there are none.
pub fn ruling_out(digits: &Digits, cell: usize, digit: u8) -> Option<Vec<Step>> {
    let (start, techniques) =
        (Candidates::of(digits), AllowedTechniques::up_to(Technique::LAST, digits));
    let (mut grid, mut taken) = (start, Vec::new());
    loop {
        let steps = techniques.simplest_steps(&grid)?;
        let rules_out = |step: &&Step| {
            let mut after = grid;
            step.apply(&mut after);
            !after.has(cell, usize::from(digit) - 1) && step.places() != Some((cell, digit))
        };
        let ways = steps
            .iter()
            .filter(rules_out)
            .map(|last| without_spare_steps(start, taken.iter().chain([last]).collect()));
        if let Some(shortest) = ways.min_by_key(Vec::len) {
            return Some(retaken(start, shortest));
        }
        steps.iter().for_each(|step| step.apply(&mut grid));
        taken.extend(steps);
    }
}

/// Gives each step with what it rules out after only those before it.
fn retaken(mut grid: Candidates, steps: Vec<&Step>) -> Vec<Step> {
    let retaken = steps.into_iter().map(|step| {
        let step = step.taken_in(&grid);
        step.apply(&mut grid);
        step
    });
    retaken.collect()
}

/// Drops each step that the later ones can do without.
fn without_spare_steps(start: Candidates, mut steps: Vec<&Step>) -> Vec<&Step> {
    let mut grid = start;
    let before = Vec::from_iter(steps.iter().map(|step| {
        let before = grid;
        step.apply(&mut grid);
        before
    }));
    for index in (0..steps.len() - 1).rev() {
        let mut grid = before[index];
        let is_spare = steps[index + 1..].iter().all(|step| {
            let holds = step.holds_in(&grid);
            step.apply(&mut grid);
            holds
        });
        if is_spare {
            steps.remove(index);
        }
    }
    steps
}

/// One use of a technique, and the single that it leaves unless it is one itself.
pub fn way_to_digit(grid: Candidates, technique: Technique) -> Option<Vec<Step>> {
    technique.steps(&grid).into_iter().find_map(|step| {
        if step.places().is_some() {
            return Some(vec![step]);
        }
        let mut after = grid;
        step.apply(&mut after);
        let mut singles = [Technique::HiddenSingle, Technique::NakedSingle].into_iter();
        singles.find_map(|single| single.steps(&after).pop()).map(|single| vec![step, single])
    })
}

/// The cells and digits that are singles after every use of a technique in this grid.
pub fn digits_proved_by(technique: Technique, digits: &Digits) -> Vec<(usize, u8)> {
    let mut grid = Candidates::of(digits);
    for step in technique.steps(&grid).iter().filter(|step| step.places().is_none()) {
        step.apply(&mut grid);
    }
    let singles = [Technique::HiddenSingle, Technique::NakedSingle].map(|it| it.steps(&grid));
    let mut proved = Vec::from_iter(singles.iter().flatten().filter_map(Step::places));
    proved.order_by_key(|&place| place);
    proved.dedup();
    proved
}
