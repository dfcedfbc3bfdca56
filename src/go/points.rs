//! Points in Go's own spelling, and sets of them.

use std::fmt::{self, Display};
use std::ops::{BitAnd, BitOr, BitXor, Sub};
use std::str::FromStr;

use crate::engine_kit::bits::ones;
use crate::words::whole_number;

pub const MAX_SIZE: usize = 19;
/// A point has the same number on every board. Rows are one wider than the widest board, and start
/// one row up, so that a step off the board never lands on another point.
pub const STRIDE: usize = MAX_SIZE + 1;

const LETTERS: &str = "ABCDEFGHJKLMNOPQRST";
const WORDS: usize = 7;

/// A point is written as a column letter, never I, and a row number from the bottom: `D4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point(pub usize);

impl Point {
    /// The column and the row count from 0 at the bottom left.
    pub fn new(column: usize, row: usize) -> Self {
        Self((row + 1) * STRIDE + column + 1)
    }

    pub fn column(self) -> usize {
        self.0 % STRIDE - 1
    }

    pub fn row(self) -> usize {
        self.0 / STRIDE - 1
    }

    /// Gives the four diagonal neighbours, some of which may be off the board.
    pub fn diagonals(self) -> Points {
        let rows = [self.0 - STRIDE, self.0 + STRIDE];
        rows.into_iter().flat_map(|middle| [Self(middle - 1), Self(middle + 1)]).collect()
    }
}

pub fn column_letter(column: usize) -> &'static str {
    &LETTERS[column..=column]
}

impl Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", column_letter(self.column()), self.row() + 1)
    }
}

impl FromStr for Point {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (letter, number) = text.split_at_checked(1).ok_or(())?;
        let row =
            whole_number(number).filter(|row| (1..=MAX_SIZE as u64).contains(row)).ok_or(())?;
        Ok(Self::new(LETTERS.find(&letter.to_ascii_uppercase()).ok_or(())?, row as usize - 1))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points([u64; WORDS]);

impl Points {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn whole_board(size: usize) -> Self {
        (0..size * size).map(|index| Point::new(index % size, index / size)).collect()
    }

    pub fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }

    pub fn parse(words: &[&str]) -> Result<Self, ()> {
        words.iter().map(|word| word.parse::<Point>()).collect()
    }

    pub fn contains(self, point: Point) -> bool {
        self.0[point.0 / 64] >> (point.0 % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Gives the points row by row, from the bottom.
    pub fn iter(self) -> impl Iterator<Item = Point> {
        (0..WORDS).flat_map(move |word| ones(self.0[word]).map(move |bit| Point(word * 64 + bit)))
    }

    /// Gives these points and their neighbours, some of which may be off the board.
    pub fn widened(self) -> Self {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        Self(std::array::from_fn(|index| {
            let (below, here, above) = (word(index.wrapping_sub(1)), word(index), word(index + 1));
            let moved = |by| here << by | below >> (64 - by) | here >> by | above << (64 - by);
            here | moved(1) | moved(STRIDE)
        }))
    }

    /// Gives the points of this set that are connected to any of `seeds` within it.
    pub fn joined_to(self, seeds: impl Into<Self>) -> Self {
        let mut reached = seeds.into() & self;
        loop {
            let more = reached.widened() & self;
            if more == reached {
                return reached;
            }
            reached = more;
        }
    }

    /// Splits the set into its connected parts.
    pub fn parts(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let part = self.joined_to(self.iter().next()?);
            self = self - part;
            Some(part)
        })
    }
}

impl Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Vec::from_iter(self.iter().map(|point| point.to_string())).join(" "))
    }
}

impl From<Point> for Points {
    fn from(point: Point) -> Self {
        Self::from_iter([point])
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::NONE;
        points.into_iter().for_each(|point| set.0[point.0 / 64] |= 1 << (point.0 % 64));
        set
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $combine:expr) => {
        impl $trait for Points {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| $combine(self.0[index], other.0[index])))
            }
        }
    };
}

operator!(BitAnd, bitand, u64::bitand);
operator!(BitOr, bitor, u64::bitor);
operator!(BitXor, bitxor, u64::bitxor);
operator!(Sub, sub, |ours: u64, theirs: u64| ours & !theirs);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_skip_i_and_rows_count_from_the_bottom() {
        for (text, column, row) in [("A1", 0, 0), ("H2", 7, 1), ("J2", 8, 1), ("T19", 18, 18)] {
            assert_eq!(Point::new(column, row).to_string(), text);
            assert_eq!(text.to_lowercase().parse(), Ok(Point::new(column, row)));
        }
        for text in ["", "a", "i3", "u1", "a0", "a20", "aa1", "é1", "a+1"] {
            assert_eq!(text.parse::<Point>(), Err(()), "{text}");
        }
    }

    #[test]
    fn nothing_wraps_around_the_widest_board() {
        let board = Points::whole_board(MAX_SIZE);
        for point in board.iter() {
            let is_near = |other: &Point| {
                other.row().abs_diff(point.row()) + other.column().abs_diff(point.column()) <= 1
            };
            assert_eq!(
                Points::from(point).widened() & board,
                board.iter().filter(is_near).collect()
            );
        }
    }
}
