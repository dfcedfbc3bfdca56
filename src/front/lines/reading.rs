//! `read` with a square, a row or a column: a part of any board, in words.

use crate::front::{Board, Place};
use crate::model::grid::Square;
use crate::words::{whole_number, wrapped};

/// `part` is what follows `read`, in lower case.
pub fn read(board: &dyn Board, part: &str) -> String {
    let size = board.size();
    let tell = |place| board.read(place).unwrap_or_else(|| in_words(board, place, ""));
    let words = Vec::from_iter(part.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
    match words[..] {
        ["row", ref rest @ ..] => match find_row(board, &rest.join(" ")) {
            Some(row) => tell(Place::Row(row)),
            None => format!("Please enter a row from 1 to {}!", size.rows),
        },
        ["column" | "col", ref rest @ ..] => {
            let (text, name) = (rest.join(" "), |column| board.name(Place::Column(column)));
            let is_named = |&column: &usize| {
                name(column).eq_ignore_ascii_case(&text) || (column + 1).to_string() == text
            };
            match (0..size.columns).find(is_named).or_else(|| lettered(board, &text)) {
                Some(column) => tell(Place::Column(column)),
                None => {
                    format!("Please enter a column from {} to {}!", name(0), name(size.columns - 1))
                }
            }
        }
        _ => {
            let told =
                words.iter().map(|word| Some(tell(Place::Square(find_square(board, word)?))));
            let told = told.collect::<Option<Vec<_>>>().filter(|told| !told.is_empty());
            told.map(|told| told.join("\n")).unwrap_or_else(|| {
                let corner = |row: usize, column| {
                    let row = find_row(board, &row.to_string()).unwrap_or_default();
                    board.name(Place::Square(Square { row, column }))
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

/// The words for the symbols at a place. `which` follows its name, where there is more than one grid.
pub fn in_words(board: &dyn Board, place: Place, which: &str) -> String {
    let name = board.name(place) + which;
    let cell = |row, column| (Square { row, column }, board.row(row)[column]);
    match place {
        Place::Square(Square { row, column }) => {
            format!("Square {name} is {}.", board.word(cell(row, column).1))
        }
        Place::Row(row) => {
            let cells = (0..).zip(board.row(row)).map(|(column, it)| (Square { row, column }, it));
            in_runs(board, &format!("Row {name}"), cells.collect())
        }
        Place::Column(column) => {
            let cells = (0..board.size().rows).map(|row| cell(row, column));
            in_runs(board, &format!("Column {name}, from the top"), cells.collect())
        }
    }
}

/// The square that a word names, in the game's own spelling.
pub fn find_square(board: &dyn Board, word: &str) -> Option<Square> {
    let (letters, number) = split_name(word);
    whole_number(number)?;
    Some(Square { column: lettered(board, letters)?, row: find_row(board, number)? })
}

fn find_row(board: &dyn Board, number: &str) -> Option<usize> {
    (0..board.size().rows)
        .find(|&row| whole_number(&board.name(Place::Row(row))) == whole_number(number))
}

fn lettered(board: &dyn Board, letters: &str) -> Option<usize> {
    let name = |column| board.name(Place::Square(Square { row: 0, column }));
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
fn in_runs(board: &dyn Board, heading: &str, cells: Vec<(Square, char)>) -> String {
    let runs = cells.chunk_by(|a, b| a.1 == b.1).map(|run| {
        let [first, last] =
            [run[0].0, run[run.len() - 1].0].map(|square| board.name(Place::Square(square)));
        let word = board.word(run[0].1);
        match run.len() {
            1 => format!("{first} is {word}"),
            2 => format!("{first} and {last} are {word}"),
            _ => format!("{first} to {last} are {word}"),
        }
    });
    wrapped(&format!("{heading}: {}.", Vec::from_iter(runs).join(", ")))
}
