//! Strong links, of which chains are made: two claims that cannot both be false.

use super::subsets::subsets;
use crate::engine_kit::bits::ones;
use crate::sudoku::digits::{CellSet, DigitSet, Unit};
use crate::sudoku::engine::candidates::{ALL_DIGITS, Candidates, seeing_all};

/// A claim that one of these cells holds this digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim {
    pub digit: usize,
    pub cells: CellSet,
}

impl Claim {
    /// Whether two claims are of one digit, and each cell of one shares a unit with each of the
    /// other.
    pub fn sees(self, other: Self) -> bool {
        self.digit == other.digit && other.cells & !seeing_all(self.cells) == 0
    }

    /// The candidates that the claim contradicts in other cells.
    pub fn seen(self) -> Candidates {
        Candidates::at(seeing_all(self.cells), 1 << self.digit)
    }

    /// All the candidates that the claim contradicts.
    pub fn rivals(self) -> Candidates {
        let own = if self.cells.is_power_of_two() { self.cells } else { 0 };
        self.seen() | Candidates::at(own, ALL_DIGITS ^ 1 << self.digit)
    }
}

/// If a link's start is false, its end is true.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub start: Claim,
    pub end: Claim,
    pub source: Source,
}

#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// The digit has no other places in the unit.
    Unit(Unit),
    /// An almost locked set: cells of one unit that have one candidate more than there are cells.
    Set(CellSet, DigitSet),
}

impl Link {
    pub fn reversed(self) -> Self {
        Self { start: self.end, end: self.start, ..self }
    }

    pub fn must_be_absent(&self) -> Candidates {
        let (start, end) = (self.start, self.end);
        match self.source {
            Source::Unit(unit) => {
                Candidates::at(unit.cells() ^ start.cells ^ end.cells, 1 << start.digit)
            }
            Source::Set(cells, digits) => {
                let beside = |claim: Claim| Candidates::at(cells ^ claim.cells, 1 << claim.digit);
                Candidates::at(cells, ALL_DIGITS ^ digits) | beside(start) | beside(end)
            }
        }
    }

    /// The number of candidates or cells that a person must look at to see the link.
    pub fn size(&self) -> u32 {
        match self.source {
            Source::Unit(_) => (self.start.cells | self.end.cells).count_ones(),
            Source::Set(cells, _) => 2 * cells.count_ones(),
        }
    }
}

/// The links between a digit's two places in a unit, each way round. With `may_group`, a place may
/// be several cells where a box meets a line.
pub fn in_units(grid: &Candidates, may_group: bool) -> Vec<Link> {
    let (mut links, most) = (Vec::new(), if may_group { 6 } else { 2 });
    for (unit, digit) in (0..27).flat_map(|unit| (0..9).map(move |digit| (Unit(unit), digit))) {
        let places = grid.0[digit] & unit.cells();
        if !(2..=most).contains(&places.count_ones()) {
            continue;
        }
        let crossing = ones(places).flat_map(Unit::of).map(|other| other.cells() & places);
        let parts = crossing.filter(|&part| part != places);
        let parts = parts.filter(|&part| Unit::holding(places ^ part).count() > 1);
        let mut starts = Vec::from_iter(parts.flat_map(|part| [part, places ^ part]));
        starts.sort_unstable();
        starts.dedup();
        links.extend(starts.into_iter().map(|cells| {
            let [start, end] = [cells, places ^ cells].map(|cells| Claim { digit, cells });
            Link { start, end, source: Source::Unit(unit) }
        }));
    }
    links
}

/// The links between any two digits of an almost locked set of up to `most` cells.
pub fn in_sets(grid: &Candidates, most: u32) -> Vec<Link> {
    let mut sets = Vec::from_iter(ones(grid.cells_with(2)).map(|cell| 1 << cell));
    for unit in Unit::all().filter(|_| most > 1) {
        let open = Vec::from_iter(ones(grid.cells() & unit.cells()));
        let digits = Vec::from_iter(open.iter().map(|cell| grid.digits_in(1 << cell)));
        for size in 2..=most {
            for chosen in subsets((1 << open.len()) - 1, size) {
                if ones(chosen).fold(0, |all, index| all | digits[index]).count_ones() == size + 1 {
                    sets.push(ones(chosen).map(|index| 1 << open[index]).sum::<CellSet>());
                }
            }
        }
    }
    sets.sort_unstable();
    sets.dedup();
    let mut links = Vec::new();
    for cells in sets {
        let digits = grid.digits_in(cells);
        let claims = ones(digits).map(|digit| Claim { digit, cells: grid.0[digit] & cells });
        for start in claims.clone() {
            let ends = claims.clone().filter(|&end| end != start);
            links.extend(ends.map(|end| Link { start, end, source: Source::Set(cells, digits) }));
        }
    }
    links
}
