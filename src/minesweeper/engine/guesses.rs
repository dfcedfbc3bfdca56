//! The choice of a cell when none is certainly safe. The constants were tuned on expert games.

use super::count::Count;
use super::endgame;
use super::odds::Odds;
use super::problem::Problem;
use crate::engine_kit::Sorting;

const ENDGAME_LAYOUTS: f64 = 1000.0;
const ENDGAME_BUDGET: usize = 1_000_000;
/// A candidate has at least this share of the best safety.
const NEARLY_AS_SAFE: f64 = 0.85;
const MAX_CANDIDATES: usize = 40;
const MAX_UNTOUCHED_CANDIDATES: usize = 12;
/// This limit leaves fewer candidates where each count of layouts is slow.
const MAX_CANDIDATES_TIMES_WORK: usize = 40_000_000;
/// The most that a guess gains by making other cells certainly safe.
const PROGRESS_BONUS: f64 = 0.07;

/// Chooses a guess. `problem` must have no cell that is certain either way, and `odds` are its own.
pub fn best_guess(problem: &Problem, odds: &Odds) -> usize {
    let is_endgame = problem.unknown.len() <= endgame::MAX_CELLS
        && odds.layouts.divided_by(Count::ONE) <= ENDGAME_LAYOUTS;
    forced_fifty_fifty(problem)
        .or_else(|| is_endgame.then(|| endgame::best_cell(problem, ENDGAME_BUDGET)).flatten())
        .unwrap_or_else(|| best_by_secondary_safety(problem, odds))
}

/// Finds a forced 50/50: one of two cells that hold at most one mine, and that no other cell can tell
/// apart. Taking it loses only where a guess was needed anyway, and what it shows may help now.
fn forced_fifty_fifty(problem: &Problem) -> Option<usize> {
    let single_mines = problem.clues.iter().filter(|clue| clue.mines == 1);
    let mut pairs = single_mines.flat_map(|clue| {
        clue.cells().flat_map(|a| clue.cells().filter(move |&b| a < b).map(move |b| (a, b)))
    });
    let has_no_witness = |a: usize, b: usize| {
        problem
            .unknown_around(a)
            .all(|cell| cell == b || problem.size.around(b).any(|next| next == cell))
    };
    let share_clues = |a, b| {
        problem
            .clues
            .iter()
            .all(|clue| clue.cells().filter(|&cell| cell == a || cell == b).count() != 1)
    };
    pairs
        .find(|&(a, b)| has_no_witness(a, b) && has_no_witness(b, a) && share_clues(a, b))
        .map(|(a, _)| a)
}

fn best_by_secondary_safety(problem: &Problem, odds: &Odds) -> usize {
    let candidates = candidates(problem, odds);
    let mut best = (0.0, candidates[0].0);
    let affordable = MAX_CANDIDATES.min(MAX_CANDIDATES_TIMES_WORK / (odds.work + 1));
    for (cell, safety) in candidates.into_iter().take(affordable) {
        let rating = secondary_safety(problem, odds, cell, safety, best.0);
        best = if rating > best.0 { (rating, cell) } else { best };
    }
    best.1
}

/// The safer cells with their safety, safest first. Of the cells that no clue touches, only those
/// beside the frontier or with few neighbours are likely to lead on.
fn candidates(problem: &Problem, odds: &Odds) -> Vec<(usize, f64)> {
    let mut candidates = Vec::new();
    for group in &odds.groups {
        let mut cells = group.cells.clone();
        if !group.is_touched {
            let untouched_around = |cell| {
                problem
                    .size
                    .around(cell)
                    .filter(|next| group.cells.binary_search(next).is_ok())
                    .count()
            };
            cells.order_by_key(|&cell| {
                (untouched_around(cell), problem.unknown_around(cell).count())
            });
            cells.truncate(MAX_UNTOUCHED_CANDIDATES);
        }
        candidates.extend(cells.into_iter().map(|cell| (cell, 1.0 - group.chance)));
    }
    candidates.order_by(|a, b| b.1.total_cmp(&a.1));
    let least = candidates[0].1 * NEARLY_AS_SAFE;
    candidates.retain(|&(_, safety)| safety >= least);
    candidates
}

/// The rough chance of surviving both this cell and the next move, or zero if that cannot exceed
/// `to_beat`.
fn secondary_safety(problem: &Problem, odds: &Odds, cell: usize, safety: f64, to_beat: f64) -> f64 {
    let (mut rating, mut unseen, mut outcomes) = (0.0, safety, 0);
    for mines_around in 0..=problem.unknown_around(cell).count() {
        if unseen < 1e-9 {
            break;
        }
        if rating + unseen * (1.0 + PROGRESS_BONUS) <= to_beat {
            return 0.0;
        }
        if let Ok(next) = Odds::of(&problem.revealing(cell, mines_around as u8)) {
            let chance = next.layouts.divided_by(odds.layouts);
            rating += chance * next_move_safety(&next);
            unseen -= chance;
            outcomes += 1;
        }
    }
    // A cell that can show only one number teaches nothing.
    if outcomes > 1 { rating } else { rating / 2.0 }
}

/// Rates a position, mostly by the safety of its best move, and a little by that of the second best.
fn next_move_safety(odds: &Odds) -> f64 {
    let safe_cells = odds.cells_with(0.0).count();
    if safe_cells > 0 {
        return 1.0 + PROGRESS_BONUS * (1.0 - 0.3 / safe_cells as f64);
    }
    let (mut first, mut second) = (0.0, 0.0);
    for group in &odds.groups {
        for safety in std::iter::repeat_n(1.0 - group.chance, group.cells.len().min(2)) {
            (first, second) = (safety.max(first), safety.min(first).max(second));
        }
    }
    let is_won = first == 0.0;
    if is_won { 1.0 + PROGRESS_BONUS } else { 0.8 * first + 0.2 * second }
}
