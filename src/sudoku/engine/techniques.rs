//! The techniques by which people solve puzzles, simplest first.

use std::sync::LazyLock;

use crate::engine_kit::bits::ones;
use crate::sudoku::digits::{CELLS, CellSet, DigitSet, Digits, PEERS, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    XyWing,
}

use Technique::*;

pub const SIMPLEST_FIRST: [Technique; 10] = [
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    XyWing,
];

/// One use of a technique. A single places its digit in its cell; any other rules digits out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// The rows, columns or boxes where the pattern lies.
    pub units: Vec<Unit>,
    /// The pattern's cells. An XY-wing's pivot comes first.
    pub cells: Vec<usize>,
    pub digits: DigitSet,
    /// The cells that lose candidates, and the digits that they lose.
    pub rules_out: (CellSet, DigitSet),
}

impl Step {
    pub fn places(&self) -> Option<(usize, u8)> {
        (self.technique <= NakedSingle).then(|| (self.cells[0], self.digits.ilog2() as u8 + 1))
    }

    pub fn has_pattern_of(&self, other: &Self) -> bool {
        (self.technique, &self.units, &self.cells, self.digits)
            == (other.technique, &other.units, &other.cells, other.digits)
    }
}

/// The empty cells where each digit may still go.
#[derive(Clone, Copy)]
pub struct Candidates([CellSet; 9]);

impl Candidates {
    pub fn of(digits: &Digits) -> Self {
        let mut candidates = Self([(1 << CELLS) - 1; 9]);
        (0..CELLS)
            .filter(|&cell| digits.0[cell] != 0)
            .for_each(|cell| candidates.place(cell, digits.0[cell]));
        candidates
    }

    pub fn open_cells(&self) -> CellSet {
        self.places_of(0x1ff)
    }

    pub fn apply(&mut self, step: &Step) {
        match step.places() {
            Some((cell, digit)) => self.place(cell, digit),
            None => ones(step.rules_out.1).for_each(|digit| self.0[digit] &= !step.rules_out.0),
        }
    }

    /// Every use of the simplest technique that has any.
    pub fn simplest_steps(&self) -> Option<Vec<Step>> {
        SIMPLEST_FIRST
            .into_iter()
            .map(|technique| self.steps(technique))
            .find(|steps| !steps.is_empty())
    }

    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut found = |units: &[Unit],
                         cells: &mut dyn Iterator<Item = usize>,
                         digits,
                         (targets, lost): (CellSet, DigitSet)| {
            let targets = targets & self.places_of(lost);
            if targets != 0 {
                let lost = lost & ones(targets).fold(0, |all, cell| all | self.digits_in(cell));
                steps.push(Step {
                    technique,
                    units: units.to_vec(),
                    cells: cells.collect(),
                    digits,
                    rules_out: (targets, lost),
                });
            }
        };
        match technique {
            HiddenSingle => self.hidden_subsets(1, &mut found),
            HiddenPair => self.hidden_subsets(2, &mut found),
            HiddenTriple => self.hidden_subsets(3, &mut found),
            NakedSingle => self.naked_singles(&mut found),
            NakedPair => self.naked_subsets(2, &mut found),
            NakedTriple => self.naked_subsets(3, &mut found),
            Pointing => self.locked_candidates(Unit::boxes(), &mut found),
            Claiming => self.locked_candidates(Unit::lines(), &mut found),
            XWing => self.x_wings(&mut found),
            XyWing => self.xy_wings(&mut found),
        }
        steps
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.0.iter_mut().for_each(|places| *places &= !(1 << cell));
        self.0[usize::from(digit) - 1] &= !PEERS[cell];
    }

    fn digits_in(&self, cell: usize) -> DigitSet {
        (0..9).map(|digit| ((self.0[digit] >> cell) as DigitSet & 1) << digit).sum()
    }

    fn places_of(&self, digits: DigitSet) -> CellSet {
        ones(digits).fold(0, |cells, digit| cells | self.0[digit])
    }

    fn naked_singles(&self, found: OnFound) {
        let (once, twice): (CellSet, CellSet) =
            self.0.iter().fold((0, 0), |(once, twice), set| (once | set, twice | once & set));
        for cell in ones(once & !twice) {
            found(
                &[],
                &mut [cell].into_iter(),
                self.digits_in(cell),
                (1 << cell, self.digits_in(cell)),
            );
        }
    }

    /// Finds `size` digits that are confined to `size` cells of a unit.
    fn hidden_subsets(&self, size: u32, found: OnFound) {
        for unit in Unit::all() {
            let has_few_places =
                |&digit: &usize| (1..=size).contains(&(self.0[digit] & unit.cells()).count_ones());
            for digits in subsets((0..9).filter(has_few_places).map(|digit| 1 << digit).sum(), size)
            {
                let cells = self.places_of(digits) & unit.cells();
                if cells.count_ones() == size {
                    found(
                        &[unit],
                        &mut ones(cells),
                        digits,
                        (cells, if size == 1 { digits } else { 0x1ff ^ digits }),
                    );
                }
            }
        }
    }

    /// Finds `size` cells of a unit that are confined to `size` digits.
    fn naked_subsets(&self, size: u32, found: OnFound) {
        for unit in Unit::all() {
            let open = self.open_cells() & unit.cells();
            let present =
                (0..9).filter(|&digit| self.0[digit] & open != 0).map(|digit| 1 << digit).sum();
            for digits in subsets(present, size) {
                let cells = open & !self.places_of(present ^ digits);
                if cells.count_ones() == size {
                    found(&[unit], &mut ones(cells), digits, (open ^ cells, digits));
                }
            }
        }
    }

    /// Finds a digit whose places in one unit all lie in a second: pointing or claiming.
    fn locked_candidates(&self, units: impl Iterator<Item = Unit>, found: OnFound) {
        for (unit, digit) in units.flat_map(|unit| (0..9).map(move |digit| (unit, digit))) {
            let cells = self.0[digit] & unit.cells();
            for other in
                ones(cells).take(1).flat_map(Unit::of).filter(|other| cells & !other.cells() == 0)
            {
                found(
                    &[unit, other],
                    &mut ones(cells),
                    1 << digit,
                    (other.cells() & !unit.cells(), 1 << digit),
                );
            }
        }
    }

    fn x_wings(&self, found: OnFound) {
        for (digit, (first_line, crossing)) in
            (0..9).flat_map(|digit| [(digit, (0, 1)), (digit, (9, 0))])
        {
            let places = |line: usize| self.0[digit] & Unit(first_line + line).cells();
            for lines in subsets(
                (0..9).filter(|&line| places(line).count_ones() == 2).map(|line| 1 << line).sum(),
                2,
            ) {
                let cells = ones(lines).fold(0, |cells, line| cells | places(line));
                let crossed =
                    ones(cells).fold(0, |all, cell| all | Unit::of(cell)[crossing].cells());
                if crossed.count_ones() == 18 {
                    let units: Vec<Unit> =
                        ones(lines).map(|line| Unit(first_line + line)).collect();
                    found(&units, &mut ones(cells), 1 << digit, (crossed ^ cells, 1 << digit));
                }
            }
        }
    }

    fn xy_wings(&self, found: OnFound) {
        let pairs: CellSet = ones(self.open_cells())
            .filter(|&cell| self.digits_in(cell).count_ones() == 2)
            .map(|cell| 1 << cell)
            .sum();
        for pivot in ones(pairs) {
            let wings = ones(pairs & PEERS[pivot]);
            for (a, b) in wings
                .clone()
                .flat_map(|a| wings.clone().filter(move |&b| a < b).map(move |b| (a, b)))
            {
                let (own, shared) = (self.digits_in(pivot), self.digits_in(a) & self.digits_in(b));
                if self.digits_in(a) ^ self.digits_in(b) == own {
                    found(&[], &mut [pivot, a, b].into_iter(), own, (PEERS[a] & PEERS[b], shared));
                }
            }
        }
    }
}

/// A callback that takes a pattern's units, cells and digits, and what it would rule out.
type OnFound<'a> =
    &'a mut dyn FnMut(&[Unit], &mut dyn Iterator<Item = usize>, DigitSet, (CellSet, DigitSet));

/// The subsets of `set` with `size` digits, where `size` is at most 3.
fn subsets(set: DigitSet, size: u32) -> impl Iterator<Item = DigitSet> {
    static BY_SIZE: LazyLock<[Vec<DigitSet>; 4]> = LazyLock::new(|| {
        [0, 1, 2, 3]
            .map(|size| (0..1 << 9).filter(|set: &DigitSet| set.count_ones() == size).collect())
    });
    BY_SIZE[size as usize].iter().copied().filter(move |subset| subset & !set == 0)
}
