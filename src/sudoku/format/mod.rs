//! Reads puzzles as they are usually spelled, a line at a time.

mod candidates;
mod line;
#[cfg(test)]
mod tests;

use std::str::FromStr;
use std::vec::Drain;

use super::digits::Digits;
use super::engine::{Solutions, solve};
use crate::files::FileError;
use crate::words::counted;
use line::{Content, Row, content, has_nine_fields, without_row_name};

const NOT_PUZZLES: [&str; 3] = ["[state]", "[pencilmarks]", "[solution]"];
/// At most this many rows are kept as possible headings, so a sheet's empty lines take no memory.
const MAX_HEADINGS: usize = 99;

#[derive(Default)]
pub struct PuzzleReader {
    /// A puzzle on nine lines gathers its rows here, each with its line number.
    rows: Vec<(usize, Row)>,
    /// Whether a blank line followed the first of `rows`.
    is_double_spaced: bool,
    /// Whether a row of this puzzle was refused. Its other rows must not start a new puzzle.
    is_spoiled: bool,
    /// The number of lines of nine dashes since the last row.
    dashed_lines: usize,
    has_row_names: bool,
    /// The last puzzle's first line is kept if one more empty row would make that line a heading.
    doubtful_line: Option<usize>,
    /// Whether the reader is in a `.sdk` section that is not the puzzle, such as `[State]`.
    is_skipping: bool,
    /// The number of the last line that had a row's nine fields, but was read as a title.
    wide_title: Option<usize>,
    puzzle_count: u64,
    follows_one_line_puzzle: bool,
    readings: Vec<Reading>,
}

/// A reading is a puzzle with the number of its first line, or else its fault.
pub type Reading = Result<(usize, Digits), FileError>;

impl PuzzleReader {
    /// Reads a line. Returns any puzzle that the line cuts short, and then any that it completes.
    pub fn feed(&mut self, number: usize, line: &str) -> Drain<'_, Reading> {
        // Tabs are kept, since they may stand for empty cells.
        let line = line.trim_matches(' ');
        if line.starts_with('[')
            && line.ends_with(']')
            && line[1..].starts_with(char::is_alphabetic)
        {
            self.is_skipping = NOT_PUZZLES.iter().any(|tag| line.eq_ignore_ascii_case(tag));
        }
        let content = match content(line) {
            _ if self.is_skipping => Content::Title,
            Content::Row(_) | Content::BadRow(_) if self.has_row_names => {
                content(without_row_name(line))
            }
            content => content,
        };
        let is_one_line = matches!(content, Content::Puzzle(_) | Content::BadPuzzle(_));
        let is_in_list = std::mem::replace(&mut self.follows_one_line_puzzle, is_one_line);
        let is_in_grid = (self.headings() + 1..9).contains(&self.rows.len());
        match content {
            Content::Blank if self.allows_gap() => {}
            Content::Nothing => self.note_title(number, line),
            Content::NineDashes if self.rows.iter().any(|(_, row)| row.has_dashes) => {
                self.add_row(number, Row::default());
            }
            Content::NineDashes => self.dashed_lines = (self.dashed_lines + 1).min(3),
            Content::Number(value, cause) if is_in_list && value != self.puzzle_count + 1 => {
                self.refuse_row(number, cause);
            }
            Content::Label(cause) | Content::Number(_, cause) if is_in_grid => {
                self.refuse_row(number, cause);
            }
            Content::Blank | Content::Title | Content::Label(_) | Content::Number(..) => {
                self.end_rows();
                self.note_title(number, line);
            }
            Content::CornerHeader => {
                self.end_rows();
                self.has_row_names = true;
            }
            Content::Puzzle(puzzle) => {
                self.end_rows();
                self.give(Ok((number, puzzle)));
            }
            Content::BadPuzzle(cause) => {
                self.end_rows();
                self.give(Err(FileError::at(number, cause)));
            }
            Content::Row(row) => self.add_row(number, row),
            Content::BadRow(cause) => self.refuse_row(number, cause),
        }
        self.readings.drain(..)
    }

    /// Ends the input, and returns the puzzles or errors that the last rows make.
    pub fn finish(&mut self) -> Drain<'_, Reading> {
        self.end_rows();
        self.readings.drain(..)
    }

    /// Whether nine rows have come, and only the next line can show if the first is a heading.
    pub fn is_undecided(&self) -> bool {
        self.rows.len() >= 9
    }

    fn note_title(&mut self, number: usize, line: &str) {
        if self.rows.is_empty() {
            self.wide_title = has_nine_fields(line).then_some(number);
        }
    }

    fn give(&mut self, reading: Reading) {
        self.puzzle_count += 1;
        self.readings.push(reading);
    }

    /// Counts the leading rows that may be headings, and so no part of the puzzle.
    fn headings(&self) -> usize {
        self.rows.iter().take_while(|(_, row)| row.may_be_heading).count()
    }

    /// Whether a blank line here leaves the puzzle open. One may stand between bands, or between
    /// all rows.
    fn allows_gap(&mut self) -> bool {
        let (count, headings) = (self.rows.len(), self.headings());
        self.is_double_spaced |= count == 1;
        let ends_band = (count - headings..=count).any(|rows| rows % 3 == 0);
        count < 9 + headings && (self.is_double_spaced || ends_band)
    }

    fn refuse_row(&mut self, number: usize, cause: String) {
        if self.is_undecided() {
            self.end_rows();
        }
        self.is_spoiled = true;
        self.readings.push(Err(FileError::at(number, cause)));
        self.add_row(number, Row::default());
    }

    fn add_row(&mut self, number: usize, row: Row) {
        let dashed_lines = std::mem::take(&mut self.dashed_lines);
        if self.rows.is_empty() {
            self.is_double_spaced = false;
        }
        if row.has_dashes && self.headings() == self.rows.len() {
            let empty = (number, Row { may_be_heading: true, ..Row::default() });
            self.rows.resize(self.rows.len() + dashed_lines, empty);
        }
        self.rows.push((number, row));
        let (headings, Some(spare)) = (self.headings(), self.rows.len().checked_sub(9)) else {
            return;
        };
        if headings > MAX_HEADINGS {
            self.rows.remove(0);
        } else if headings == 0 || spare > headings {
            // With no heading, or no reading that proves one, the rows are taken as they stand.
            self.take_nine_from(0);
        } else if self.is_proper(spare) {
            let has_rival = spare < headings && self.is_proper(spare + 1);
            let doubtful = has_rival.then_some(self.rows[spare].0);
            self.take_nine_from(spare);
            self.doubtful_line = doubtful;
        }
    }

    /// Gives the first `count` rows as puzzles if they are whole empty grids, and else skips them.
    fn pass_over_rows(&mut self, count: usize) {
        if count.is_multiple_of(9) && self.rows[..count].iter().all(|(_, row)| row.cells == [0; 9])
        {
            return (0..count)
                .step_by(9)
                .for_each(|first| self.give(Ok((self.rows[first].0, self.nine_from(first)))));
        }
        let starts_empty = self.rows.first().is_some_and(|(_, row)| row.cells == [0; 9]);
        if let Some(line) = self.doubtful_line.take().filter(|_| starts_empty) {
            let cause = "the puzzle could start or end with an empty row; delete the spare one";
            self.readings.push(Err(FileError::at(line, cause)));
        }
    }

    fn end_rows(&mut self) {
        let count = self.rows.len();
        let has_puzzle = self.headings() < count || count == 9;
        if has_puzzle && self.is_undecided() {
            self.take_nine_from(count - 9);
        } else if has_puzzle && !self.is_spoiled {
            let line = self.rows[0].0;
            let mut cause =
                format!("the puzzle has {} ({} cells), not 9", counted(count, "row"), 9 * count);
            if let Some(title) = self.wide_title.filter(|title| title + 1 == line) {
                cause += &format!("; line {title} has more than digits, so it was read as a title");
            }
            self.give(Err(FileError::at(line, cause)));
        }
        if !has_puzzle {
            self.pass_over_rows(count);
        }
        self.rows.clear();
        (self.is_spoiled, self.dashed_lines, self.doubtful_line) = (false, 0, None);
    }

    /// Makes a grid of the nine rows from `first`. Rows that have not come yet are empty.
    fn nine_from(&self, first: usize) -> Digits {
        let row = |index: usize| self.rows.get(first + index).map(|(_, row)| row.cells);
        Digits(std::array::from_fn(|cell| row(cell / 9).unwrap_or_default()[cell % 9]))
    }

    /// Candidates are not kept, so a grid that might need them for its solution is refused.
    fn puzzle_from(&self, first: usize) -> Reading {
        let (line, grid) = (self.rows[first].0, self.nine_from(first));
        let has_candidates = self.rows[first..first + 9].iter().any(|(_, row)| row.has_candidates);
        if has_candidates && matches!(solve(&grid), Solutions::Several(_)) {
            let cause = "the solved cells of this grid of candidates leave several solutions";
            return Err(FileError::at(line, cause));
        }
        Ok((line, grid))
    }

    fn is_proper(&self, first: usize) -> bool {
        matches!(solve(&self.nine_from(first)), Solutions::One(_))
    }

    /// Takes the nine rows from `first` as a puzzle, drops earlier ones, and starts again with the
    /// rest.
    fn take_nine_from(&mut self, first: usize) {
        self.pass_over_rows(first);
        self.doubtful_line = None;
        if !std::mem::take(&mut self.is_spoiled) {
            self.give(self.puzzle_from(first));
        }
        self.has_row_names = false;
        for (number, row) in std::mem::take(&mut self.rows).split_off(first + 9) {
            self.add_row(number, row);
        }
    }
}

pub fn is_row(line: &str) -> bool {
    matches!(content(line.trim_matches(' ')), Content::Row(_))
}

/// Reads the first puzzle in numbered lines.
pub fn read_lines<'a>(
    mut lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Digits, FileError> {
    let mut reader = PuzzleReader::default();
    let first = lines.find_map(|(number, line)| reader.feed(number, line).next());
    Ok(first
        .or_else(|| reader.finish().next())
        .ok_or_else(|| FileError::new("there is no puzzle"))??
        .1)
}

impl FromStr for Digits {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        read_lines((1..).zip(text.lines()))
    }
}
