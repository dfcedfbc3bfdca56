//! Fish: some lines hold a digit only where as many others cross them, which lose it elsewhere.

use super::subsets::subsets;
use super::{FoundSteps, Pattern};
use crate::engine_kit::bits::ones;
use crate::sudoku::digits::{CellSet, Unit};
use crate::sudoku::engine::candidates::{ALL_CELLS, Candidates};

/// One digit's places, by rows or by columns.
struct Lines {
    digit: usize,
    /// The number of the first of these lines as a unit, and that of the first crossing one.
    first: [usize; 2],
    /// For each line, a bit for each crossing line that meets it at a place.
    crossings: [u16; 9],
}

impl Lines {
    fn all(grid: &Candidates) -> impl Iterator<Item = Self> {
        (0..9).flat_map(move |digit| {
            let (mut rows, mut columns) = ([0; 9], [0; 9]);
            for cell in ones(grid.0[digit]) {
                rows[cell / 9] |= 1 << (cell % 9);
                columns[cell % 9] |= 1 << (cell / 9);
            }
            [([0, 9], rows), ([9, 0], columns)].map(|(first, crossings)| Self {
                digit,
                first,
                crossings,
            })
        })
    }

    /// The sets of `size` lines that each have from two to `most` places.
    fn bases(&self, size: u32, most: u32) -> impl Iterator<Item = u16> {
        let suits = |&line: &usize| (2..=most).contains(&self.crossings[line].count_ones());
        subsets((0..9).filter(suits).map(|line| 1 << line).sum(), size)
    }

    fn crossed(&self, lines: u16) -> u16 {
        ones(lines).fold(0, |crossed, line| crossed | self.crossings[line])
    }

    fn units(&self, way: usize, lines: u16) -> impl Iterator<Item = Unit> {
        ones(lines).map(move |line| Unit(self.first[way] + line))
    }

    fn cells(&self, way: usize, lines: u16) -> CellSet {
        self.units(way, lines).map(Unit::cells).sum()
    }

    fn add(&self, base: u16, cover: u16, within: CellSet, found: &mut FoundSteps) {
        let (digit, in_base, in_cover) = (self.digit, self.cells(0, base), self.cells(1, cover));
        let cells = found.grid.0[digit] & in_base;
        found.add(Candidates::at(in_cover & within & !in_base, 1 << digit), || {
            let (base, cover) = (self.units(0, base).collect(), self.units(1, cover).collect());
            let fins = cells & !in_cover;
            let elsewhere = Candidates::at(in_base & !in_cover & !fins, 1 << digit);
            (Pattern::Fish { digit, base, cover, cells, fins }, elsewhere)
        });
    }
}

pub fn plain(size: u32, found: &mut FoundSteps) {
    for lines in Lines::all(found.grid) {
        for base in lines.bases(size, size) {
            if lines.crossed(base).count_ones() == size {
                lines.add(base, lines.crossed(base), ALL_CELLS, found);
            }
        }
    }
}

/// The places that spoil a fish are its fins. If they share a box, the fish still works in that box.
pub fn finned(size: u32, found: &mut FoundSteps) {
    const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];
    for lines in Lines::all(found.grid) {
        for base in lines.bases(size, size + 2) {
            for band in THIRDS.into_iter().filter(|band| band & base != 0) {
                let (near, far) = (lines.crossed(base & band), lines.crossed(base & !band));
                for stack in THIRDS {
                    let cover = far | near & !stack;
                    if cover.count_ones() == size && near & !cover != 0 {
                        lines.add(base, cover, lines.cells(0, band) & lines.cells(1, stack), found);
                    }
                }
            }
        }
    }
}
