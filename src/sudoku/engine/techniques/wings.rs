//! Wings: a few cells with few candidates, one of which must hold a certain digit.

use super::links::{self, Link};
use super::{FoundSteps, Pattern, chains};
use crate::engine_kit::bits::ones;
use crate::sudoku::digits::PEERS;
use crate::sudoku::engine::candidates::{ALL_DIGITS, Candidates, seeing_all};

/// Finds XY-wings, whose pivot has two candidates, or XYZ-wings, whose pivot has three.
pub fn with_pivot(count: usize, found: &mut FoundSteps) {
    let (grid, pairs) = (found.grid, found.grid.cells_with(2));
    for pivot in ones(grid.cells_with(count)) {
        let (digits, wings) = (grid.digits_in(1 << pivot), pairs & PEERS[pivot]);
        for (a, b) in ones(wings).flat_map(|a| ones(wings >> a >> 1 << a << 1).map(move |b| (a, b)))
        {
            let (in_a, in_b) = (grid.digits_in(1 << a), grid.digits_in(1 << b));
            let shared = in_a & in_b;
            if shared.count_ones() != 1 || digits | shared != in_a | in_b {
                continue;
            }
            let holders = 1 << a | 1 << b | u128::from(count == 3) << pivot;
            if (digits & shared != 0) == (count == 3) {
                found.add(Candidates::at(seeing_all(holders), shared), || {
                    let others = [(pivot, digits), (a, in_a), (b, in_b)]
                        .map(|(cell, digits)| Candidates::at(1 << cell, ALL_DIGITS ^ digits));
                    let forced = shared.ilog2() as usize;
                    let wing = Pattern::Wing { pivot, digits, holders, forced };
                    (wing, others[0] | others[1] | others[2])
                });
            }
        }
    }
}

/// Finds two cells with the same two candidates, which see the two places of one of them in a unit.
pub fn w_wings(found: &mut FoundSteps) {
    let (in_cells, in_units) = (links::in_sets(found.grid, 1), links::in_units(found.grid, false));
    let digits = |link: &Link| [link.start.digit, link.end.digit];
    for first in &in_cells {
        let is_twin = |it: &&Link| {
            it.start.cells > first.start.cells && digits(&it.reversed()) == digits(first)
        };
        for last in in_cells.iter().filter(is_twin) {
            let joins = |it: &&Link| first.end.sees(it.start) && it.end.sees(last.start);
            if let Some(middle) = in_units.iter().find(joins) {
                chains::add(vec![*first, *middle, *last], found);
            }
        }
    }
}
