//! Reads a grid of 0 and 1, and finds out which of the two is the wall.

use super::lists::{CLOSING, items, without_code};
use super::sketch::{Cell, Sketch};
use super::span_of_rows;
use crate::console::quoted;
use crate::files::FileError;
use crate::maze::format::parser::too_many;
use crate::maze::state::{MAX_SIDE, Map};
use crate::words::counted;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Digit {
    #[value(name = "0")]
    Zero,
    #[value(name = "1")]
    One,
}

pub fn read(lines: &[String], wall: Option<Digit>) -> Result<Map, FileError> {
    let sketch = sketch(lines)?;
    let with_wall = |digit| match digit {
        Digit::Zero => sketch.inverted().into_map(Sketch::usual_ends),
        Digit::One => sketch.clone().into_map(Sketch::usual_ends),
    };
    if let Some(digit) = wall {
        return with_wall(digit);
    }
    match (with_wall(Digit::Zero), with_wall(Digit::One)) {
        (Ok(map), Err(_)) | (Err(_), Ok(map)) => Ok(map),
        (Ok(zero), Ok(one)) => Err(FileError::new(format!(
            "0 and 1 could be read both ways: the route takes {} if 0 is a wall, and {} if 1 is; \
             choose with --wall 0 or --wall 1",
            counted(zero.moves, "move"),
            one.moves
        ))),
        (Err(zero), Err(one)) if zero == one => Err(one),
        (Err(zero), Err(one)) => Err(FileError::new(format!(
            "neither reading has a route. If 0 is a wall: {zero}. If 1 is a wall: {one}"
        ))),
    }
}

pub fn resembles_row(line: &str) -> bool {
    line.contains(['0', '1']) && is_row(line)
}

/// A row with a slip in it is still mostly 0 and 1, and a title or a line of sizes is not.
fn is_row(line: &str) -> bool {
    let cells = Vec::from_iter(values(numbers_in(line)).take(MAX_SIDE).map(cell));
    let has_digit = cells.iter().any(|cell| matches!(cell, Some(Cell::Floor | Cell::Wall)));
    // Indented JSON has the start and the exit on lines of their own.
    (has_digit || cells.len() == 1) && 2 * cells.iter().flatten().count() > cells.len()
}

/// Reads the grid with 1 as the wall.
fn sketch(lines: &[String]) -> Result<Sketch, FileError> {
    let span = span_of_rows(lines, is_row)?;
    // In a list of lists, brackets end the rows, wherever the lines are broken.
    let closings = lines[*span.start()..].iter().flat_map(|it| numbers_in(it).matches(CLOSING));
    let is_nested = closings.take(2).count() == 2;
    let (mut sketch, mut row) = (Sketch::default(), Vec::new());
    let (mut line_with_two, mut has_three) = (None, false);
    for index in span.clone() {
        let number = index + 1;
        for piece in numbers_in(&lines[index]).split_inclusive(CLOSING) {
            for value in values(piece) {
                row.push(cell(value).ok_or_else(|| unknown_value(number, value))?);
                line_with_two = line_with_two.or((value == "2").then_some(number));
                has_three |= value == "3";
                if row.len() > MAX_SIDE {
                    return Err(FileError::at(number, too_many("columns")));
                }
            }
            let ends_row = !is_nested || piece.ends_with(CLOSING);
            if ends_row && !row.is_empty() {
                sketch.add_row(number, &row)?;
                row.clear();
            }
        }
    }
    if !row.is_empty() {
        sketch.add_row(span.end() + 1, &row)?;
    }
    match line_with_two.filter(|_| !has_three) {
        Some(line) => Err(FileError::at(line, "a 2 with no 3 could be either end; write S or E")),
        None => Ok(sketch),
    }
}

fn unknown_value(line: usize, value: &str) -> FileError {
    let known = "a grid has 0 and 1, with S or 2 for the start and E, G or 3 for an exit";
    FileError::at(line, format!("unknown value {}; {known}", quoted(value)))
}

/// Drops a line's comment and its code.
fn numbers_in(line: &str) -> &str {
    let before = |text, mark| str::split_once(text, mark).map_or(text, |(before, _)| before);
    without_code(before(before(line, "# "), "//"))
}

/// An item that stands alone, such as `0110`, has a value in each character.
fn values(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    match Vec::from_iter(items(text).take(2))[..] {
        [item] if !item.contains(['.', '+']) => Box::new(item.matches(|_| true)),
        _ => Box::new(items(text)),
    }
}

fn cell(value: &str) -> Option<Cell> {
    match value {
        "0" => Some(Cell::Floor),
        "1" => Some(Cell::Wall),
        "S" | "s" | "2" => Some(Cell::Start),
        "E" | "e" | "G" | "g" | "3" => Some(Cell::Exit),
        // NumPy and spreadsheets write `1.`, `1.000000e+00` and `1E+00`.
        _ => match value.parse::<f64>().ok().filter(|_| value.contains(['.', '+']))? {
            0.0 => Some(Cell::Floor),
            1.0 => Some(Cell::Wall),
            _ => None,
        },
    }
}
