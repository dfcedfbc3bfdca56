//! The generator lays the mines, once the first cell is known.

use super::deduction::Deducer;
use crate::minesweeper::view::View;
use crate::model::SeededRng;
use crate::model::grid::Size;

/// After this many passes without success, the mines are scattered afresh.
const PASSES: usize = 40;

/// Lays mines uniformly, outside `spared`. The generator fixes an order of all cells, so that
/// undoing the first move and starting elsewhere gives nearly the same board.
pub fn scatter(size: Size, mines: usize, spared: &[usize], rng: &mut SeededRng) -> Vec<bool> {
    let mut cells: Vec<usize> = (0..size.area()).collect();
    rng.shuffle(&mut cells);
    let mut mined = vec![false; size.area()];
    cells
        .into_iter()
        .filter(|cell| !spared.contains(cell))
        .take(mines)
        .for_each(|cell| mined[cell] = true);
    mined
}

/// The first cell, and its neighbours too if the mines leave room.
pub fn opening(size: Size, mines: usize, first: usize) -> Vec<usize> {
    let area: Vec<usize> = size.around(first).chain([first]).collect();
    if area.len() + mines <= size.area() { area } else { vec![first] }
}

/// Whether `without_guessing` is sure to succeed, and soon.
pub fn suits_no_guess(size: Size, mines: usize) -> bool {
    size.rows.min(size.columns) >= 5 && 4 * mines <= size.area()
}

/// A board that deduction alone clears from `first`. Wherever deduction stalls, the mines in its
/// way are moved on. That may spoil earlier steps, so only a pass that moves none is a proof.
pub fn without_guessing(size: Size, mines: usize, first: usize, rng: &mut SeededRng) -> Vec<bool> {
    let spared = opening(size, mines, first);
    loop {
        let mut mined = scatter(size, mines, &spared, rng);
        if (0..PASSES)
            .any(|_| solve_and_repair(View::covered(size, mines), &spared, first, &mut mined, rng))
        {
            return mined;
        }
    }
}

/// Plays the board by deduction, and moves the mines that stall it. Returns whether it cleared the
/// board without moving any.
fn solve_and_repair(
    mut view: View,
    spared: &[usize],
    first: usize,
    mined: &mut [bool],
    rng: &mut SeededRng,
) -> bool {
    let (mut deducer, mut to_reveal) = (Deducer::new(&view), view.size.area() - view.mines);
    let (mut safe, mut is_untouched) = (vec![first], true);
    loop {
        to_reveal -= deducer.reveal(&mut view, &std::mem::take(&mut safe), mined);
        if to_reveal == 0 {
            return is_untouched;
        }
        if let Some((cells, _)) = deducer.next_safe(&view) {
            safe = cells;
            continue;
        }
        is_untouched = false;
        for mine in obstacles(&view, &deducer, mined, rng) {
            let is_out_of_sight =
                |cell: usize| view.size.around(cell).all(|next| view.numbers[next].is_none());
            let destinations: Vec<usize> = view
                .covered_cells()
                .filter(|&cell| !mined[cell] && is_out_of_sight(cell))
                .collect();
            let Some(destination) = rng.pick(&destinations).filter(|_| !deducer.known_mines[mine])
            else {
                let anywhere: Vec<usize> = (0..mined.len())
                    .filter(|cell| !mined[*cell] && !spared.contains(cell))
                    .collect();
                mined.swap(mine, rng.pick(&anywhere).unwrap_or(mine));
                return false;
            };
            mined.swap(mine, destination);
            for next in view.size.around(mine) {
                view.numbers[next] = view.numbers[next].map(|number| number - 1);
            }
            deducer.notice(&view, mine);
        }
    }
}

/// The undecided mines of one stalled number, or else a mine that walls off safe cells.
fn obstacles(view: &View, deducer: &Deducer, mined: &[bool], rng: &mut SeededRng) -> Vec<usize> {
    let undecided = || view.covered_cells().filter(|&cell| !deducer.known_mines[cell]);
    let beside_undecided = || undecided().flat_map(|cell| view.size.around(cell));
    let stalled: Vec<usize> =
        beside_undecided().filter(|&cell| view.numbers[cell].is_some()).collect();
    match rng.pick(&stalled).and_then(|cell| deducer.clue(view, cell)) {
        Some((open, _)) => open.filter(|&cell| mined[cell]).collect(),
        None => Vec::from_iter(rng.pick(
            &beside_undecided().filter(|&cell| deducer.known_mines[cell]).collect::<Vec<_>>(),
        )),
    }
}
