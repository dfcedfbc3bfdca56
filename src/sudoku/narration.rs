//! Sudoku in sentences, for `--narrate` and `read`.

use super::digits::{CELLS, SIZE, Unit, square};
use super::engine::Candidates;
use super::explanation::named;
use super::state::{Move, State};
use crate::engine_kit::bits::ones;
use crate::midend::Change;
use crate::words::{Message, listed, wrapped};

fn describe(state: &State) -> String {
    let rows = (0..9).map(|row| format!("Row {}: {}.", row + 1, contents(state, Unit(row))));
    rows.collect::<Vec<_>>().join("\n")
}

pub fn narrate(state: &State, change: Change<State>) -> String {
    let played = match change {
        Change::None => return describe(state),
        Change::Jumped(before) => return differences(state, before),
        Change::Played(_, played) => played,
    };
    match played {
        Move::Place(cell, digit) => {
            let is_full = |unit: &Unit| ones(unit.cells()).all(|cell| state.digits().0[cell] != 0);
            match listed(Unit::of(cell).into_iter().filter(is_full), "and").as_str() {
                "" => format!("Placed {digit} at {}.", square(cell)),
                units => {
                    format!("Placed {digit} at {}, which completes {units}.", square(cell))
                }
            }
        }
        Move::Erase(cell) => format!("Erased {}.", square(cell)),
        Move::Mark(cell, _) => {
            format!("Square {} is now {}.", square(cell), content(state, cell))
        }
    }
}

fn differences(state: &State, before: &State) -> String {
    let changed = (0..CELLS).filter(|&cell| content(before, cell) != content(state, cell));
    let told: Vec<String> = changed
        .map(|cell| format!("Square {} is now {}.", square(cell), content(state, cell)))
        .collect();
    if told.is_empty() { "The grid is as it was.".to_owned() } else { told.join(" ") }
}

/// Tells the candidates, a row to a line.
pub fn candidates(state: &State, grid: &Candidates) -> String {
    let rows = (0..9).filter_map(|row| {
        let empty = ones(Unit(row).cells()).filter(|&cell| state.digits().0[cell] == 0);
        let told = Vec::from_iter(empty.map(|cell| candidates_of(cell, grid)));
        (!told.is_empty()).then(|| format!("Row {}: {}", row + 1, told.join(" ")))
    });
    wrapped(&Vec::from_iter(rows).join("\n"))
}

/// Tells the candidates of a square such as `c4`, or of a `box`, `row` or `column`.
pub fn candidates_in(state: &State, part: &str) -> Result<Message, String> {
    let part = Vec::from_iter(part.split_whitespace()).join(" ");
    let is_named = |&(number, unit): &(usize, Unit)| {
        let square = part.strip_prefix("box ").and_then(|it| SIZE.parse_index(it));
        part == format!("box {number}") || square.is_some_and(|cell| unit.cells() >> cell & 1 == 1)
    };
    let unit = Unit::lines().find(|unit| unit.to_string() == part);
    let unit = unit.or_else(|| (1..).zip(Unit::boxes()).find(is_named).map(|found| found.1));
    let cells = unit.map(Unit::cells).or(SIZE.parse_index(&part).map(|cell| 1 << cell));
    let cells =
        cells.ok_or("Please enter a square, or a part such as box 5, row 4 or column c!")?;
    let grid = Candidates::of(state.digits());
    let empty = Vec::from_iter(ones(cells).filter(|&cell| state.digits().0[cell] == 0));
    let told = Vec::from_iter(empty.iter().map(|&cell| candidates_of(cell, &grid))).join(" ");
    let text = if told.is_empty() { "No square is empty there." } else { &told };
    Ok(Message::about(empty.into_iter().map(square), wrapped(text)))
}

fn candidates_of(cell: usize, grid: &Candidates) -> String {
    match grid.digits_in(1 << cell) {
        0 => format!("{} can be nothing.", square(cell)),
        digits => format!("{} can be {}.", square(cell), named(digits, "or")),
    }
}

/// Tells a cell, and its row, column and box.
pub fn surroundings(state: &State, cell: usize) -> String {
    let units = Unit::of(cell).map(|unit| format!("\nIn {unit}: {}.", contents(state, unit)));
    format!("Square {} is {}.{}", square(cell), content(state, cell), units.concat())
}

fn contents(state: &State, unit: Unit) -> String {
    let cells = ones(unit.cells()).map(|cell| match state.digits().0[cell] {
        0 => "blank".to_owned(),
        digit => digit.to_string(),
    });
    cells.collect::<Vec<_>>().join(", ")
}

fn content(state: &State, cell: usize) -> String {
    match (state.givens().0[cell], state.digits().0[cell], state.marks(cell)) {
        (0, 0, 0) => "blank".to_owned(),
        (0, 0, marks) => {
            format!("blank, marked {}", named(marks, "and"))
        }
        (0, digit, _) => digit.to_string(),
        (given, ..) => format!("{given}, a given"),
    }
}

/// Answers `left`.
pub fn digits_left(state: &State) -> String {
    let left = state.digits_left().into_iter().filter(|&(_, count)| count > 0);
    let told = listed(left.map(|(digit, count)| format!("{count} of the {digit}s")), "and");
    wrapped(&format!("Left to place: {told}."))
}
