//! `read` with a square, a row or a column: a part of any board, in words.

use crate::front::Board;
use crate::model::grid::Square;
use crate::words::{whole_number, wrapped};

/// `part` is what follows `read`, in lower case.
pub fn read<B: Board>(board: &B, part: &str) -> String {
    let size = board.size();
    let words = Vec::from_iter(part.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
    match words[..] {
        ["row", ref rest @ ..] => match find_row(board, &rest.join(" ")) {
            Some(row) => {
                let cells = (0..)
                    .zip(board.row(row))
                    .map(|(column, symbol)| (Square { row, column }, symbol));
                in_runs(board, &format!("Row {}{}", board.row_name(row), B::WHICH), cells.collect())
            }
            None => format!("Please enter a row from 1 to {}!", size.rows),
        },
        ["column" | "col", ref rest @ ..] => {
            let text = rest.join(" ");
            let is_named = |&column: &usize| {
                board.column_name(column).eq_ignore_ascii_case(&text)
                    || (column + 1).to_string() == text
            };
            let Some(column) = (0..size.columns).find(is_named).or_else(|| lettered(board, &text))
            else {
                let [first, last] = [0, size.columns - 1].map(|column| board.column_name(column));
                return format!("Please enter a column from {first} to {last}!");
            };
            let cells = (0..size.rows).map(|row| (Square { row, column }, board.row(row)[column]));
            in_runs(
                board,
                &format!("Column {}{}, from the top", board.column_name(column), B::WHICH),
                cells.collect(),
            )
        }
        _ => {
            let told = words.iter().map(|word| Some(board.read_square(find_square(board, word)?)));
            let told = told.collect::<Option<Vec<_>>>().filter(|told| !told.is_empty());
            told.map(|told| told.join("\n")).unwrap_or_else(|| {
                let corner = |row: usize, column| {
                    let row = find_row(board, &row.to_string()).unwrap_or_default();
                    board.square_name(Square { row, column })
                };
                format!(
                    "Please enter a square from {} to {}!",
                    corner(1, 0),
                    corner(size.rows, size.columns - 1)
                )
            })
        }
    }
}

/// The square that a word names, in the game's own spelling.
pub fn find_square(board: &impl Board, word: &str) -> Option<Square> {
    let (letters, number) = split_name(word);
    whole_number(number)?;
    Some(Square { column: lettered(board, letters)?, row: find_row(board, number)? })
}

fn find_row(board: &impl Board, number: &str) -> Option<usize> {
    (0..board.size().rows).find(|&row| whole_number(&board.row_name(row)) == whole_number(number))
}

fn lettered(board: &impl Board, letters: &str) -> Option<usize> {
    let name = |column| board.square_name(Square { row: 0, column });
    (0..board.size().columns)
        .find(|&column| split_name(&name(column)).0.eq_ignore_ascii_case(letters))
}

/// Whether `part` asks for something other than the whole board, a row or a column.
pub fn is_square(part: &str) -> bool {
    let word = part.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
    !["", "row", "column", "col"].contains(&word.as_str())
}

/// A square's letters, and its number.
fn split_name(name: &str) -> (&str, &str) {
    name.split_at(name.find(|symbol: char| !symbol.is_ascii_alphabetic()).unwrap_or(name.len()))
}

/// Like squares are told together, so that a long line stays short to the ear.
fn in_runs(board: &impl Board, heading: &str, cells: Vec<(Square, char)>) -> String {
    let runs = cells.chunk_by(|a, b| a.1 == b.1).map(|run| {
        let [first, last] =
            [run[0].0, run[run.len() - 1].0].map(|square| board.square_name(square));
        let word = board.word(run[0].1);
        match run.len() {
            1 => format!("{first} is {word}"),
            2 => format!("{first} and {last} are {word}"),
            _ => format!("{first} to {last} are {word}"),
        }
    });
    wrapped(&format!("{heading}: {}.", Vec::from_iter(runs).join(", ")))
}
