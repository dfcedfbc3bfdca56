//! Reads a board as a player sees it: rows of numbers and covered cells.

use super::state::MAX_SIDE;
use crate::console::quoted;
use crate::files::Fault;
use crate::words::counted;

const MAX_LINES: usize = 10_000;

/// Takes in a line, which may be a row, a comment or blank.
pub fn add_row(rows: &mut Vec<Vec<Option<u8>>>, number: usize, line: &str) -> Result<(), Fault> {
    let fault = |cause: String| Fault::at(number, cause);
    if number > MAX_LINES {
        return Err(fault(format!("a board takes at most {MAX_LINES} lines")));
    }
    // A comment has words, whereas a row with # for its covered cells must be refused.
    let is_comment = line.trim_start().starts_with("# ")
        && line.contains(|symbol: char| symbol.is_lowercase() && symbol != 'f');
    let symbols = if is_comment { "" } else { line }.chars();
    let cells =
        symbols.filter(|&symbol| !symbol.is_whitespace() && symbol != ',').map(
            |symbol| match symbol {
                // A flag may be wrong, so it says only that its cell is covered.
                '.' | 'F' | 'f' => Ok(None),
                '0'..='8' => Ok(Some(symbol as u8 - b'0')),
                _ => Err(fault(format!(
                    "unknown character {}; a cell is 0 to 8, or . if covered",
                    quoted(&symbol.to_string())
                ))),
            },
        );
    let row: Vec<Option<u8>> = cells.collect::<Result<_, _>>()?;
    match rows.first().map(Vec::len) {
        _ if row.is_empty() => Ok(()),
        _ if row.len().max(rows.len() + 1) > MAX_SIDE => {
            Err(fault(format!("a board is at most {MAX_SIDE} by {MAX_SIDE}")))
        }
        Some(first) if first != row.len() => Err(fault(format!(
            "this row has {}, but the first has {first}",
            counted(row.len(), "cell")
        ))),
        _ => {
            rows.push(row);
            Ok(())
        }
    }
}
