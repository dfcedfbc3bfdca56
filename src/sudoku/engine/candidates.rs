//! Sets of candidates. A candidate is one digit in one cell, and digits count from 0 here.

use std::ops::BitOrAssign;

use crate::engine_kit::array_of;
use crate::engine_kit::bits::ones;
use crate::engine_kit::processor::operators;
use crate::sudoku::digits::{CELLS, CellSet, DigitSet, Digits, PEERS};

pub const ALL_CELLS: CellSet = (1 << CELLS) - 1;
pub const ALL_DIGITS: DigitSet = 0x1ff;

/// The cells in which each digit is a candidate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Candidates(pub [CellSet; 9]);

impl Candidates {
    pub const NONE: Self = Self([0; 9]);

    /// The candidates that the grid's digits leave to its empty cells.
    pub fn of(digits: &Digits) -> Self {
        let mut candidates = Self([ALL_CELLS; 9]);
        for cell in (0..CELLS).filter(|&cell| digits.0[cell] != 0) {
            candidates.place(cell, usize::from(digits.0[cell]) - 1);
        }
        candidates
    }

    /// The set with each of the `digits` in each of the `cells`.
    pub fn at(cells: CellSet, digits: DigitSet) -> Self {
        Self(array_of(|digit| if digits >> digit & 1 == 1 { cells } else { 0 }))
    }

    pub fn place(&mut self, cell: usize, digit: usize) {
        self.0.iter_mut().for_each(|places| *places &= !(1 << cell));
        self.0[digit] &= !PEERS[cell];
    }

    pub fn without(self, other: Self) -> Self {
        Self(array_of(|digit| self.0[digit] & !other.0[digit]))
    }

    pub fn is_empty(&self) -> bool {
        self.cells() == 0
    }

    pub fn has(&self, cell: usize, digit: usize) -> bool {
        self.0[digit] >> cell & 1 == 1
    }

    /// Yields each candidate as its cell and its digit.
    pub fn iter(self) -> impl Iterator<Item = (usize, usize)> {
        (0..9).flat_map(move |digit| ones(self.0[digit]).map(move |cell| (cell, digit)))
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(0, |cells, places| cells | places)
    }

    pub fn places_of(&self, digits: DigitSet) -> CellSet {
        ones(digits).fold(0, |cells, digit| cells | self.0[digit])
    }

    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        (0..9).map(|digit| DigitSet::from(self.0[digit] & cells != 0) << digit).sum()
    }

    /// The cells with exactly so many candidates, from 1 to 3.
    pub fn cells_with(&self, count: usize) -> CellSet {
        let mut at_least = [ALL_CELLS, 0, 0, 0, 0];
        for places in self.0 {
            (1..5).rev().for_each(|index| at_least[index] |= at_least[index - 1] & places);
        }
        at_least[count] & !at_least[count + 1]
    }
}

/// The cells that share a unit with every one of these.
pub fn seeing_all(cells: CellSet) -> CellSet {
    ones(cells).fold(ALL_CELLS, |seeing, cell| seeing & PEERS[cell])
}

operators! {
    Candidates;
    BitAnd<Self>, bitand, |self, other| Self(array_of(|digit| self.0[digit] & other.0[digit]));
    BitOr<Self>, bitor, |self, other| Self(array_of(|digit| self.0[digit] | other.0[digit]));
}

impl BitOrAssign for Candidates {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
