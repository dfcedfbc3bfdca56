//! The next move: deduced if possible, and else the best guess.

use super::deduction::{Deducer, Reason};
use super::guesses::best_guess;
use super::odds::Odds;
use super::problem::Problem;
use crate::minesweeper::view::View;

#[derive(Debug, PartialEq)]
pub enum NextMove {
    /// These cells are safe. They have no reason if only a count of all layouts shows that.
    Safe(Vec<usize>, Option<Reason>),
    /// A cell to guess, with its chance of a mine unless there were too many layouts to count.
    Guess(usize, Option<f64>),
}

/// Finds the next move. The view must be of a real board with a safe cell left, and `deducer` must
/// have noticed all that is revealed.
pub fn advise(view: &View, deducer: &mut Deducer) -> NextMove {
    loop {
        if let Some((cells, reason)) = deducer.next_safe(view) {
            return NextMove::Safe(cells, Some(reason));
        }
        let problem = Problem::new(view, &deducer.known_mines);
        let Ok(odds) = Odds::of(&problem) else {
            return NextMove::Guess(least_crowded(&problem), None);
        };
        let (safe, mined): (Vec<_>, Vec<_>) =
            (odds.cells_with(0.0).collect(), odds.cells_with(1.0).collect());
        mined.iter().for_each(|&mine| deducer.mark_mine(view, mine));
        if !safe.is_empty() {
            return NextMove::Safe(safe, None);
        }
        if mined.is_empty() {
            // A corner is the likeliest first cell to open an area.
            let cell = if problem.unknown.len() == view.size.area() {
                0
            } else {
                best_guess(&problem, &odds)
            };
            return NextMove::Guess(
                cell,
                odds.cells().find(|&(other, _)| other == cell).map(|(_, chance)| chance),
            );
        }
    }
}

/// The cell whose worst clue is mildest.
fn least_crowded(problem: &Problem) -> usize {
    let mut risks = vec![None; problem.size.area()];
    for clue in &problem.clues {
        let percent = 100 * usize::from(clue.mines) / clue.cells().len();
        clue.cells().for_each(|cell| risks[cell] = risks[cell].max(Some(percent)));
    }
    let usual = 100 * problem.mines / problem.unknown.len();
    problem
        .unknown
        .iter()
        .copied()
        .min_by_key(|&cell| risks[cell].unwrap_or(usual))
        .unwrap_or_default()
}
