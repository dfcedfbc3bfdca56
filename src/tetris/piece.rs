//! The seven pieces, and how they turn under the Super Rotation System.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

/// A cell is a column and a height, which grow to the right and upward.
pub type Cell = (i32, i32);

impl Piece {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    pub fn letter(self) -> char {
        ['I', 'O', 'T', 'S', 'Z', 'J', 'L'][self as usize]
    }

    /// Gives the piece's cells within its box, after so many quarter turns clockwise.
    pub fn cells(self, turns: usize) -> [Cell; 4] {
        let (cells, last) = match self {
            Self::O => return [(1, 1), (2, 1), (1, 2), (2, 2)],
            Self::I => ([(0, 2), (1, 2), (2, 2), (3, 2)], 3),
            Self::T => ([(0, 1), (1, 1), (2, 1), (1, 2)], 2),
            Self::S => ([(0, 1), (1, 1), (1, 2), (2, 2)], 2),
            Self::Z => ([(1, 1), (2, 1), (0, 2), (1, 2)], 2),
            Self::J => ([(0, 1), (1, 1), (2, 1), (0, 2)], 2),
            Self::L => ([(0, 1), (1, 1), (2, 1), (2, 2)], 2),
        };
        cells.map(|cell| (0..turns).fold(cell, |(x, y), _| (y, last - x)))
    }

    /// Gives the wall kicks of a quarter turn, which are the shifts to try in order.
    pub fn kicks(self, from: usize, to: usize) -> [Cell; 5] {
        // Turning back tries the opposites of the clockwise turn's kicks.
        let (start, sign) = if to == (from + 1) % 4 { (from, 1) } else { (to, -1) };
        let (kicks, sign) = match (self, start) {
            (Self::I, 0 | 2) => {
                ([(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)], sign * (1 - start as i32))
            }
            (Self::I, _) => {
                ([(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)], sign * (2 - start as i32))
            }
            (_, 0 | 1) => {
                ([(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)], sign * (1 - 2 * start as i32))
            }
            _ => ([(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)], sign * (5 - 2 * start as i32)),
        };
        kicks.map(|(x, y)| (sign * x, sign * y))
    }
}

impl Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(formatter)
    }
}

/// A piece in the well. `corner` is the bottom left of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    pub turns: usize,
    pub corner: Cell,
}

impl Falling {
    pub fn cells(self) -> [Cell; 4] {
        self.piece.cells(self.turns).map(|(x, y)| (self.corner.0 + x, self.corner.1 + y))
    }

    pub fn shifted(self, (right, up): Cell) -> Self {
        Self { corner: (self.corner.0 + right, self.corner.1 + up), ..self }
    }

    pub fn right_column(self) -> i32 {
        self.cells().into_iter().map(|(x, _)| x).fold(i32::MIN, i32::max)
    }

    pub fn left_column(self) -> i32 {
        self.cells().into_iter().map(|(x, _)| x).fold(i32::MAX, i32::min)
    }
}
