//! Tells a pattern file from any other, before it is replaced.

use std::path::Path;

use super::{macrocell, parser};
use crate::files::{self, FileError, TextFile};
use crate::life::rule::Rule;

/// Whether a file holds a pattern. Parsing alone cannot tell, since the parser takes a table of
/// numbers for coordinates, and refuses a pattern that has grown too large.
pub fn is_pattern_file(path: &Path) -> Result<bool, FileError> {
    // A file that cannot be read as text, such as an archive, is no pattern.
    let Ok(mut file) = TextFile::new(files::open(path)?) else { return Ok(false) };
    let (mut names_format, mut cell_lines) = (false, Vec::new());
    while cell_lines.len() < 2
        && let Some((_, line)) = file.next_piece()?
    {
        names_format |= line.starts_with("#Life 1.0");
        let is_comment = line.starts_with('#') || (line.starts_with('!') && cell_lines.is_empty());
        cell_lines.extend((!is_comment && !line.trim().is_empty()).then_some(line));
    }
    Ok(match &cell_lines[..] {
        [first, ..] if first.starts_with(macrocell::SIGNATURE) => true,
        [header, cells] if is_rle_header(header) && is_rle(cells) => true,
        lines => {
            let draws_cells = lines.iter().any(|line| line.contains(['o', 'O', '*', '.', '$']));
            (names_format || draws_cells) && parser::read_file(path, Some(Rule::CONWAY)).is_ok()
        }
    })
}

fn is_rle_header(line: &str) -> bool {
    let is_digit_or_space = |symbol: char| symbol.is_ascii_digit() || symbol.is_whitespace();
    line.replace(is_digit_or_space, "").starts_with("x=,y=")
}

fn is_rle(line: &str) -> bool {
    line.trim().chars().all(|symbol| symbol.is_ascii_digit() || "bo$!".contains(symbol))
}
