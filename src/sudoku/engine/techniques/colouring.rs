//! Simple colouring: wherever a unit has two places for a digit, they get different colours.

use super::{FoundSteps, Pattern, links};
use crate::engine_kit::bits::ones;
use crate::sudoku::digits::{CellSet, PEERS, Unit};
use crate::sudoku::engine::candidates::Candidates;

pub fn find(found: &mut FoundSteps) {
    let all_links = links::in_units(found.grid, false);
    for digit in 0..9 {
        let links = Vec::from_iter(all_links.iter().filter(|link| link.start.digit == digit));
        let mut coloured = 0;
        while let Some(first) = links.iter().find(|link| link.start.cells & coloured == 0) {
            let (mut colours, mut must_be_absent) = ([first.start.cells, 0], Candidates::NONE);
            coloured |= first.start.cells;
            while let Some(link) = links
                .iter()
                .find(|link| link.start.cells & coloured != 0 && link.end.cells & coloured == 0)
            {
                colours[usize::from(link.start.cells & colours[0] != 0)] |= link.end.cells;
                coloured |= link.end.cells;
                must_be_absent |= link.must_be_absent();
            }
            let seeing = |cells: CellSet| ones(cells).fold(0, |seeing, cell| seeing | PEERS[cell]);
            if colours[1] & seeing(colours[1]) != 0 {
                colours.reverse();
            }
            let clash = Unit::all().find(|unit| (unit.cells() & colours[0]).count_ones() > 1);
            let targets = match clash {
                Some(_) => colours[0],
                None => seeing(colours[0]) & seeing(colours[1]),
            };
            found.add(Candidates::at(targets, 1 << digit), || {
                (Pattern::Colouring { digit, colours, clash }, must_be_absent)
            });
        }
    }
}
