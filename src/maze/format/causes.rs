//! What can be wrong with a map, in the words that playing it and checking it share.

use super::MAX_BLANK_LINES;
use crate::console::quoted;
use crate::maze::state::{MAX_MOVES, MAX_SIDE};
use crate::model::grid::Size;
use crate::words::counted;

pub const HEADER: &str = "three whole numbers: rows, columns and moves";
pub const EMPTY: &str = "there is no map: it is empty";
pub const NO_PLAYER: &str = "the map has no player (X)";
pub const NO_EXIT: &str = "the map has no exit (@)";
pub const NO_ROUTE: &str = "no exit (@) is reachable from the player (X)";

pub fn too_many_blank_lines() -> String {
    format!("over {MAX_BLANK_LINES} lines are blank")
}

pub fn no_header_above_rows() -> String {
    format!("the header is missing: above the rows there must be {HEADER}")
}

pub fn broken_header(line: &str) -> String {
    format!("the header must be {HEADER}, not {}", quoted(line))
}

/// `lines` is "rows" or "columns".
pub fn too_many(lines: &str) -> String {
    format!("too many {lines}: the limit is {MAX_SIDE}")
}

pub fn too_many_moves() -> String {
    format!("too many moves: the limit is {MAX_MOVES}")
}

pub fn swapped(found: Size) -> String {
    let shape =
        |rows, columns| format!("{} of {}", counted(rows, "row"), counted(columns, "column"));
    let (declared, found) = (shape(found.columns, found.rows), shape(found.rows, found.columns));
    format!("rows and columns look swapped: the header says {declared}, but the map has {found}")
}

/// `line` is "row" or "column".
pub fn miscounted(line: &str, declared: u64, found: usize) -> String {
    format!("the header says {}, but the map has {found}", counted(declared, line))
}

pub fn wrong_width(width: usize, declared: usize) -> String {
    format!("this row has {}, but the header says {declared}", counted(width, "column"))
}

pub fn unknown_character(symbol: char, column: usize) -> String {
    let (symbol, column) = (quoted(&symbol.to_string()), column + 1);
    format!("unknown character {symbol} in column {column}; a map has only # . X and @")
}

pub fn second_player(column: usize, first_line: usize) -> String {
    let column = column + 1;
    format!("there is a second player (X) in column {column}; the first is on line {first_line}")
}

pub fn after_last_row(line: &str) -> String {
    format!("{} follows the map's last row", quoted(line))
}
