//! Turns a maze that was written in another way into a map. A drawing or a grid of 0 and 1 first
//! becomes a `Sketch`, which then gets its ends and its moves.

mod drawing;
mod lists;
mod number_grid;
mod sketch;
mod walls;

use std::ops::RangeInclusive;
use std::path::Path;

use super::parser::MAX_TITLE_LINES;
use crate::files::{FileError, TextFile, open_or_stdin};
use crate::maze::state::{MAX_SIDE, Map};
pub use number_grid::Digit;

/// The largest map fits in this, even as a list with quotes, commas and spaces.
const MAX_MEBIBYTES: usize = 128;
/// Lines may outnumber rows, since JSON is often written with a number on each line.
const MAX_LINES: usize = 1_000_000;
/// A title's lines may pass for rows, so a maze's style is judged by enough lines to outvote them.
const SAMPLE_LINES: usize = 2 * MAX_TITLE_LINES + 1;

/// The path `-` stands for stdin. `wall` decides how a grid of 0 and 1 is read.
pub fn import_file(path: &Path, wall: Option<Digit>) -> anyhow::Result<Map> {
    let (source, name) = open_or_stdin(path);
    let map = source.and_then(TextFile::new).and_then(|file| import(file, wall));
    map.map_err(|fault| fault.in_file(name))
}

/// Whether a line could be a row of a maze that can be imported.
pub(super) fn resembles_row(line: &str) -> bool {
    number_grid::resembles_row(line) || drawing::resembles_row(line)
}

fn import(file: TextFile, wall: Option<Digit>) -> Result<Map, FileError> {
    let lines = all_lines(file)?;
    let sample = lines.iter().filter(|line| !line.is_empty()).take(SAMPLE_LINES);
    let count = |is_row: fn(&str) -> bool| sample.clone().filter(|line| is_row(line)).count();
    if count(number_grid::resembles_row) >= count(drawing::resembles_row).max(1) {
        number_grid::read(&lines, wall)
    } else {
        drawing::read(lines)
    }
}

/// Reads lines of any length, since a whole grid may be on one.
fn all_lines(mut file: TextFile) -> Result<Vec<String>, FileError> {
    let (mut lines, mut bytes_left) = (Vec::new(), MAX_MEBIBYTES << 20);
    while let Some(mut line) = file.next_long_line(bytes_left)? {
        let too_large = |limit| {
            let cause =
                format!("the file is over {limit}; a map may have {MAX_SIDE} rows and columns");
            Err(FileError::at(lines.len() + 1, cause))
        };
        if line.len() > bytes_left {
            return too_large(format!("{MAX_MEBIBYTES} MiB"));
        } else if lines.len() == MAX_LINES {
            return too_large(format!("{MAX_LINES} lines"));
        }
        bytes_left -= line.len();
        line.truncate(line.trim_end().len());
        lines.push(line);
    }
    Ok(lines)
}

/// Finds the indices from the first row to the last. A title stands above them, and notes below.
fn span_of_rows(
    lines: &[String],
    is_row: impl Fn(&str) -> bool,
) -> Result<RangeInclusive<usize>, FileError> {
    let first = lines.iter().position(|line| is_row(line));
    let last = lines.iter().rposition(|line| is_row(line));
    let cause = "there is no maze: no line is a row of walls and spaces, or of 0 and 1";
    first.zip(last).map(|(first, last)| first..=last).ok_or_else(|| FileError::new(cause))
}
