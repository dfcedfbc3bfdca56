//! Techniques within a unit or two: singles, locked candidates, pairs, triples and quads.

use super::{FoundSteps, Pattern};
use crate::engine_kit::bits::ones;
use crate::sudoku::digits::Unit;
use crate::sudoku::engine::candidates::{ALL_DIGITS, Candidates};

/// The subsets of `set` with `size` members, in rising order.
pub fn subsets(set: u16, size: u32) -> impl Iterator<Item = u16> {
    let next = move |&subset: &u16| (subset != set).then(|| subset.wrapping_sub(set) & set);
    let first = (set.count_ones() >= size).then_some(0);
    std::iter::successors(first, next).filter(move |subset| subset.count_ones() == size)
}

pub fn naked_singles(found: &mut FoundSteps) {
    for cells in ones(found.grid.cells_with(1)).map(|cell| 1 << cell) {
        let digits = found.grid.digits_in(cells);
        found.add(Candidates::at(cells, digits), || {
            let others = Candidates::at(cells, ALL_DIGITS ^ digits);
            (Pattern::Subset { units: Vec::new(), cells, digits }, others)
        });
    }
}

/// Finds `size` digits that are confined to `size` cells of a unit.
pub fn hidden(size: u32, found: &mut FoundSteps) {
    let grid = found.grid;
    for unit in Unit::all() {
        let has_few_places =
            |&digit: &usize| (1..=size).contains(&(grid.0[digit] & unit.cells()).count_ones());
        for digits in subsets((0..9).filter(has_few_places).map(|digit| 1 << digit).sum(), size) {
            let cells = grid.places_of(digits) & unit.cells();
            if cells.count_ones() == size {
                let lost = if size == 1 { digits } else { ALL_DIGITS ^ digits };
                found.add(Candidates::at(cells, lost), || {
                    let elsewhere = Candidates::at(unit.cells() ^ cells, digits);
                    (Pattern::Subset { units: vec![unit], cells, digits }, elsewhere)
                });
            }
        }
    }
}

/// Finds `size` cells of a unit that are confined to `size` digits.
pub fn naked(size: u32, found: &mut FoundSteps) {
    let grid = found.grid;
    for unit in Unit::all() {
        let open = grid.cells() & unit.cells();
        let present = grid.digits_in(open);
        for digits in subsets(present, size) {
            let cells = open & !grid.places_of(present ^ digits);
            if cells.count_ones() == size {
                found.add(Candidates::at(open ^ cells, digits), || {
                    let others = Candidates::at(cells, ALL_DIGITS ^ digits);
                    (Pattern::Subset { units: vec![unit], cells, digits }, others)
                });
            }
        }
    }
}

/// Finds a digit whose places in one unit all lie in a second: pointing or claiming.
pub fn locked_candidates(units: impl Iterator<Item = Unit>, found: &mut FoundSteps) {
    for (unit, digit) in units.flat_map(|unit| (0..9).map(move |digit| (unit, digit))) {
        let (cells, digits) = (found.grid.0[digit] & unit.cells(), 1 << digit);
        for other in Unit::holding(cells).filter(|&other| other != unit) {
            found.add(Candidates::at(other.cells() & !unit.cells(), digits), || {
                let elsewhere = Candidates::at(unit.cells() ^ cells, digits);
                (Pattern::Subset { units: vec![unit, other], cells, digits }, elsewhere)
            });
        }
    }
}
