//! Reads a board as a player sees it: rows of numbers and covered cells.

use super::state::MAX_SIDE;
use crate::console::quoted_char;
use crate::files::FileError;
use crate::words::counted;

const MAX_LINES: usize = 10_000;

/// Adds a line to the rows, unless it is a comment or blank.
pub fn add_row(
    rows: &mut Vec<Vec<Option<u8>>>,
    number: usize,
    line: &str,
) -> Result<(), FileError> {
    let fault = |cause: String| FileError::at(number, cause);
    if number > MAX_LINES {
        return Err(fault(format!("a board takes at most {MAX_LINES} lines")));
    }
    // A comment has words, whereas a row with # for its covered cells must be refused.
    let is_comment = line.trim_start().starts_with("# ")
        && line.contains(|symbol: char| symbol.is_lowercase() && symbol != 'f');
    let symbols = line.chars().filter(|&it| !is_comment && !it.is_whitespace() && it != ',');
    let row = symbols.map(read_cell).collect::<Result<Vec<_>, _>>().map_err(fault)?;
    if row.is_empty() {
        return Ok(());
    } else if row.len().max(rows.len() + 1) > MAX_SIDE {
        return Err(fault(format!("a board is at most {MAX_SIDE} by {MAX_SIDE}")));
    } else if let Some(first) = rows.first().map(Vec::len).filter(|&first| first != row.len()) {
        let cells = counted(row.len(), "cell");
        return Err(fault(format!("this row has {cells}, but the first has {first}")));
    }
    rows.push(row);
    Ok(())
}

/// Reads a cell's number. A covered cell gives `None`, and so do a flag, which may be wrong, and a `?`.
fn read_cell(symbol: char) -> Result<Option<u8>, String> {
    match symbol {
        '.' | 'F' | 'f' | '?' => Ok(None),
        '0'..='8' => Ok(Some(symbol as u8 - b'0')),
        _ => Err(format!(
            "unknown character {}; a cell is 0 to 8, or . if covered",
            quoted_char(symbol)
        )),
    }
}
