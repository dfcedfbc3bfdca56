//! A 9 by 9 grid of digits, and its rows, columns and boxes.

use std::fmt::{self, Display};

use crate::engine_kit::bits::ones;
use crate::model::grid::{Size, Square};

pub const SIZE: Size = Size { rows: 9, columns: 9 };
pub const CELLS: usize = 81;

/// A set of cells has a bit for each cell, row by row.
pub type CellSet = u128;
/// Bit 0 stands for the digit 1.
pub type DigitSet = u16;

pub fn square(cell: usize) -> Square {
    SIZE.square(cell)
}

/// A unit is a row (0 to 8), a column (9 to 17) or a box (18 to 26).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit(pub usize);

static UNIT_CELLS: [CellSet; 27] = {
    let (mut units, mut cell) = ([0; 27], 0);
    while cell < CELLS {
        let [row, column, block] = Unit::of(cell);
        units[row.0] |= 1 << cell;
        units[column.0] |= 1 << cell;
        units[block.0] |= 1 << cell;
        cell += 1;
    }
    units
};

/// The other cells that share a unit with each cell.
pub static PEERS: [CellSet; CELLS] = {
    let (mut peers, mut cell) = ([0; CELLS], 0);
    while cell < CELLS {
        let [row, column, block] = Unit::of(cell);
        peers[cell] = (UNIT_CELLS[row.0] | UNIT_CELLS[column.0] | UNIT_CELLS[block.0]) ^ 1 << cell;
        cell += 1;
    }
    peers
};

impl Unit {
    pub const fn of(cell: usize) -> [Self; 3] {
        [Self(cell / 9), Self(9 + cell % 9), Self(18 + cell / 27 * 3 + cell % 9 / 3)]
    }

    /// The units that each hold all of these cells, if there are any cells.
    pub fn holding(cells: CellSet) -> impl Iterator<Item = Self> {
        let units = ones(cells).take(1).flat_map(Self::of);
        units.filter(move |unit| cells & !unit.cells() == 0)
    }

    pub fn lines() -> impl Iterator<Item = Self> {
        (0..18).map(Self)
    }

    pub fn boxes() -> impl Iterator<Item = Self> {
        (18..27).map(Self)
    }

    /// Gives every unit, with the boxes first, since people find things there most easily.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::boxes().chain(Self::lines())
    }

    pub fn cells(self) -> CellSet {
        UNIT_CELLS[self.0]
    }
}

impl Display for Unit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.0 % 9;
        match self.0 / 9 {
            0 => write!(formatter, "row {}", number + 1),
            1 => write!(formatter, "column {}", crate::model::grid::column_name(number)),
            _ if number == 4 => formatter.write_str("the centre box"),
            _ => {
                let level = ["top", "middle", "bottom"][number / 3];
                write!(formatter, "the {level} {} box", ["left", "middle", "right"][number % 3])
            }
        }
    }
}

/// The digits run row by row, with 0 for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digits(pub [u8; CELLS]);

impl Digits {
    /// The filled cells that differ from a solution.
    pub fn cells_against(&self, solution: &Self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(|&cell| ![0, solution.0[cell]].contains(&self.0[cell]))
    }

    pub const EMPTY: Self = Self([0; CELLS]);

    pub fn empty_count(&self) -> usize {
        self.0.iter().filter(|&&digit| digit == 0).count()
    }

    /// Another cell that holds `digit` in one of `cell`'s units.
    pub fn rival(&self, cell: usize, digit: u8) -> Option<(Unit, usize)> {
        Unit::of(cell).into_iter().find_map(|unit| {
            let mut others = ones(unit.cells() & PEERS[cell]);
            Some((unit, others.find(|&other| self.0[other] == digit)?))
        })
    }

    /// Names a digit that a unit has twice.
    pub fn contradiction(&self) -> Option<String> {
        (0..CELLS).filter(|&cell| self.0[cell] != 0).find_map(|cell| {
            let (unit, other) = self.rival(cell, self.0[cell])?;
            Some(format!(
                "{unit} has two {}s, at {} and {}",
                self.0[cell],
                square(cell),
                square(other)
            ))
        })
    }
}

/// A grid is written as 81 characters, with `.` for an empty cell.
impl Display for Digits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.0.map(|digit| if digit == 0 { b'.' } else { b'0' + digit });
        formatter.write_str(str::from_utf8(&symbols).map_err(|_| fmt::Error)?)
    }
}
