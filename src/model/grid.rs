//! Squares and directions, spelled the same way in every game.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::engine_kit::bits::ones;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Replaces the arrow keys in a lower-case line with their words.
    pub fn spell_out_arrows(line: &str) -> String {
        let mut line = line.to_owned();
        if line.contains('\x1b') {
            let keys = [('a', Self::Up), ('b', Self::Down), ('c', Self::Right), ('d', Self::Left)];
            for (key, direction) in keys {
                // A terminal sends one form or the other, by its cursor-key mode.
                for introducer in ["\x1b[", "\x1bo"] {
                    line = line.replace(&format!("{introducer}{key}"), &format!(" {direction} "));
                }
            }
        }
        line
    }
}

impl Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.word())
    }
}

impl FromStr for Direction {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Self::ALL.into_iter().find(|direction| direction.word() == word).ok_or(())
    }
}

/// A square counts from 0 at the top left, and is written as column letters and a row number: `c4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }

    /// Names the ninth of the grid that has a square, as words after a verb.
    pub fn region(self, square: Square) -> &'static str {
        const REGIONS: [[&str; 3]; 3] = [
            ["in the upper left", "on the upper side", "in the upper right"],
            ["on the left side", "in the centre", "on the right side"],
            ["in the lower left", "on the lower side", "in the lower right"],
        ];
        // A square's middle decides, so that mirrored squares get mirrored names.
        let third = |place: usize, length: usize| 3 * (2 * place + 1) / (2 * length);
        REGIONS[third(square.row, self.rows)][third(square.column, self.columns)]
    }

    /// The square's place when the grid is laid out row by row.
    pub fn index(self, square: Square) -> usize {
        square.row * self.columns + square.column
    }

    pub fn square(self, index: usize) -> Square {
        Square { row: index / self.columns, column: index % self.columns }
    }

    /// Parses a square such as `c4`, and gives its index if it is on the grid.
    pub fn parse_index(self, text: &str) -> Option<usize> {
        text.parse().ok().filter(|&square| self.contains(square)).map(|square| self.index(square))
    }

    /// The indices of the up to eight squares that touch one, in order.
    pub fn around(self, index: usize) -> impl Iterator<Item = usize> + Clone {
        const STEPS: [(usize, usize); 8] =
            [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];
        let Square { row, column } = self.square(index);
        let unless = |at_edge: bool, steps: u16| if at_edge { !steps } else { 0xff };
        let steps = 0xff
            & unless(row == 0, 0b0000_0111)
            & unless(row + 1 == self.rows, 0b1110_0000)
            & unless(column == 0, 0b0010_1001)
            & unless(column + 1 == self.columns, 0b1001_0100);
        ones(steps).map(move |step| {
            index + STEPS[step].0 * self.columns + STEPS[step].1 - self.columns - 1
        })
    }

    /// Gives the next square in a direction, or `None` for a step off the grid.
    pub fn step(self, Square { row, column }: Square, direction: Direction) -> Option<Square> {
        let next = match direction {
            Direction::Up => Square { row: row.checked_sub(1)?, column },
            Direction::Down => Square { row: row + 1, column },
            Direction::Left => Square { row, column: column.checked_sub(1)? },
            Direction::Right => Square { row, column: column + 1 },
        };
        self.contains(next).then_some(next)
    }
}

impl Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", column_name(self.column), self.row + 1)
    }
}

/// Lines that name columns two characters wide. Names of two letters stand upright.
pub fn column_headings(columns: usize) -> Vec<String> {
    let names: Vec<String> =
        (0..columns).map(|column| format!("{:>2}", column_name(column))).collect();
    let line =
        |letter: usize| names.iter().map(|name| format!(" {}", &name[letter..=letter])).collect();
    (usize::from(columns <= 26)..2).map(line).collect()
}

pub fn column_name(column: usize) -> String {
    let earlier_letters = (column / 26).checked_sub(1).map(column_name).unwrap_or_default();
    format!("{earlier_letters}{}", char::from(b'a' + (column % 26) as u8))
}

impl FromStr for Square {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let digits = text.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
        let column = text[..text.len() - digits.len()].bytes().try_fold(0_usize, |sum, letter| {
            sum.checked_mul(26)?.checked_add(usize::from(letter - b'a') + 1)
        });
        let row = crate::words::whole_number(digits).and_then(|row| usize::try_from(row).ok());
        let from_zero = |number: Option<usize>| number.and_then(|n| n.checked_sub(1)).ok_or(());
        Ok(Self { row: from_zero(row)?, column: from_zero(column)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_run_from_a_to_z_and_on() {
        for (column, text) in [(0, "a4"), (25, "z4"), (26, "aa4"), (27, "ab4"), (702, "aaa4")] {
            let square = Square { row: 3, column };
            assert_eq!(square.to_string(), text);
            assert_eq!(text.parse(), Ok(square));
        }
        for text in ["", "a", "4", "a0", "a+4", "4a", "é4", &format!("{}1", "z".repeat(30))] {
            assert_eq!(text.parse::<Square>(), Err(()), "{text}");
        }
    }

    #[test]
    fn a_step_off_the_grid_is_none() {
        let size = Size { rows: 1, columns: 2 };
        let steps = Direction::ALL.map(|direction| size.step(size.square(0), direction));
        assert_eq!(steps, [None, None, None, Some(size.square(1))]);
        assert_eq!(size.step(size.square(1), Direction::Right), None);
    }

    #[test]
    fn neighbours_stop_at_the_edges() {
        let around = |rows, columns, index| Vec::from_iter(Size { rows, columns }.around(index));
        assert_eq!(around(3, 3, 4), [0, 1, 2, 3, 5, 6, 7, 8]);
        assert_eq!((around(3, 3, 0), around(3, 3, 8)), (vec![1, 3, 4], vec![4, 5, 7]));
        assert_eq!((around(3, 1, 1), around(1, 1, 0)), (vec![0, 2], vec![]));
    }

    #[test]
    fn arrows_become_words_in_either_mode() {
        let line = Direction::spell_out_arrows("\x1b[a\x1bob\x1b[c\x1b[d3");
        assert_eq!(
            line.split_whitespace().collect::<Vec<_>>(),
            ["up", "down", "right", "left", "3"]
        );
    }
}
