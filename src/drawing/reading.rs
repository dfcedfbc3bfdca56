//! Reads a board back from its drawing.

use crate::console::quoted_char;
use crate::model::grid::Size;
use crate::words::counted;

/// Finds the cells in a drawing whose cells are single `symbols`, in upper case and row by row.
/// Headings, row numbers, frames and lines of words are passed over.
pub fn read_symbols(lines: &[&str], symbols: &str) -> Result<(Size, Vec<char>), String> {
    let is_symbol = |it: char| symbols.contains(it.to_ascii_uppercase());
    let mut rows = Vec::<Vec<char>>::new();
    for line in lines.iter().filter(|line| !is_heading(line) && !has_words(line, is_symbol)) {
        let is_frame =
            |it: char| it.is_whitespace() || it.is_ascii_digit() || "|()[],".contains(it);
        let row = Vec::from_iter(line.chars().filter(|&it| !is_frame(it)));
        if let Some(&unknown) = row.iter().find(|&&it| !is_symbol(it)) {
            let (number, known) = (rows.len() + 1, crate::words::listed(symbols.chars(), "or"));
            return Err(format!("row {number} has {}, which is not {known}", quoted_char(unknown)));
        }
        rows.extend((!row.is_empty()).then_some(row));
    }
    let size = size_of_rows(&Vec::from_iter(rows.iter().map(Vec::len)))?;
    Ok((size, rows.concat().iter().map(char::to_ascii_uppercase).collect()))
}

/// Gives the size of a board whose rows have these lengths, which must be equal.
pub fn size_of_rows(lengths: &[usize]) -> Result<Size, String> {
    let &columns = lengths.first().ok_or("there is no board")?;
    match (1..).zip(lengths).find(|&(_, &length)| length != columns) {
        Some((number, &length)) => Err(format!(
            "row {number} has {}, but the first has {columns}",
            counted(length, "cell")
        )),
        None => Ok(Size { rows: lengths.len(), columns }),
    }
}

/// Gives what follows a lower-case `label` in the lines around a board, up to two spaces in a row.
pub fn labelled<'a>(lines: &[&'a str], label: &str) -> Option<&'a str> {
    lines.iter().find_map(|line| {
        let rest = &line[line.to_ascii_lowercase().find(label)? + label.len()..];
        rest.trim_start().split("  ").next()
    })
}

/// Whether a line names columns, as `a b c` does, or is the top or bottom of a frame.
fn is_heading(line: &str) -> bool {
    let letters = String::from_iter(line.split_whitespace()).to_ascii_lowercase();
    letters.starts_with("abc") || letters == "ab" || letters.starts_with("+--")
}

fn has_words(line: &str, is_symbol: impl Fn(char) -> bool) -> bool {
    let is_word = |word: &str| {
        word.chars().filter(char::is_ascii_alphabetic).count() > 1
            && word.contains(|it: char| it.is_ascii_alphabetic() && !is_symbol(it))
    };
    line.contains(':') || (line.trim().contains(' ') && line.split_whitespace().any(is_word))
}
