//! Solves as a person would, to grade puzzles and to teach.

use super::techniques::{Candidates, Step, Technique};
use crate::sudoku::digits::Digits;

/// The hardest technique that the puzzle needs; `None` if the known techniques do not suffice.
pub fn hardest_technique(puzzle: &Digits) -> Option<Technique> {
    let (mut candidates, mut hardest) = (Candidates::of(puzzle), Technique::HiddenSingle);
    while candidates.open_cells() != 0 {
        let steps = candidates.simplest_steps()?;
        hardest = hardest.max(steps[0].technique);
        steps.iter().for_each(|step| candidates.apply(step));
    }
    Some(hardest)
}

/// Steps that end in placing a digit, with none that could be left out; `None` if there are none.
pub fn lesson(digits: &Digits) -> Option<Vec<Step>> {
    let start = Candidates::of(digits);
    let (mut candidates, mut steps) = (start, Vec::<Step>::new());
    while steps.last().is_none_or(|step| step.places().is_none()) {
        steps.push(candidates.simplest_steps()?.swap_remove(0));
        candidates.apply(steps.last()?);
    }
    for index in (0..steps.len() - 1).rev() {
        let others = steps[..index].iter().chain(&steps[index + 1..]);
        steps = replay(start, others).unwrap_or(steps);
    }
    Some(steps)
}

/// One use of a technique, and the single that it leaves unless it is one itself.
pub fn way_to_digit(candidates: Candidates, technique: Technique) -> Option<Vec<Step>> {
    candidates.steps(technique).into_iter().find_map(|step| {
        if step.places().is_some() {
            return Some(vec![step]);
        }
        let mut after = candidates;
        after.apply(&step);
        let mut singles = [Technique::HiddenSingle, Technique::NakedSingle].into_iter();
        singles.find_map(|single| after.steps(single).pop()).map(|single| vec![step, single])
    })
}

/// The steps with what they rule out now, if each pattern is still there in its turn.
fn replay<'a>(
    mut candidates: Candidates,
    steps: impl Iterator<Item = &'a Step>,
) -> Option<Vec<Step>> {
    let replayed = steps.map(|step| {
        let again = candidates
            .steps(step.technique)
            .into_iter()
            .find(|found| found.has_pattern_of(step))?;
        candidates.apply(&again);
        Some(again)
    });
    replayed.collect()
}
