//! Lays mines at random so that they fit a view.

use super::frontier::{Budget, Failure};
use super::odds::Odds;
use super::problem::{Clue, Problem};
use crate::minesweeper::view::View;
use crate::model::SeededRng;

/// This much work takes a second or two.
const BUDGET: usize = 400_000_000;

/// Decides one cell at a time by its exact odds, so that every layout is about equally likely.
pub fn fitting_layout(view: &View, rng: &mut SeededRng) -> Result<Vec<bool>, Failure> {
    if view.mines > view.covered_cells().count() {
        return Err(Failure::Impossible);
    }
    let (mut mined, mut budget) = (vec![false; view.size.area()], Budget(BUDGET));
    let mut problem = Problem::new(view, &mined);
    loop {
        let decided = problem.propagate_single_clues().ok_or(Failure::Impossible)?;
        decided.into_iter().for_each(|(cell, is_mined)| mined[cell] = is_mined);
        let odds = Odds::of(&problem)?;
        budget.spend(odds.work + 20 * view.size.area())?;
        let Some(group) = odds.groups.iter().find(|group| group.is_touched) else { break };
        let is_mined = (rng.below(1000) as f64 + 0.5) / 1000.0 < group.chance;
        problem.clues.push(Clue::new(group.cells.iter().copied().take(1), is_mined.into()));
    }
    rng.shuffle(&mut problem.unknown);
    problem.unknown[..problem.mines].iter().for_each(|&cell| mined[cell] = true);
    Ok(mined)
}
