//! `read` with a square, a row or a column: a part of any board, in words.

use super::cells::{Cells, Place};
use crate::model::grid::Square;
use crate::words::{Message, whole_number, wrapped};

/// Tells the places that the lower-case `part` names. The error is the message to show.
pub fn read(cells: &Cells, part: &str) -> Result<Message, String> {
    let places = find_places(cells, part)?;
    let tell = |&place| (cells.reader)(cells, place).unwrap_or_else(|| in_words(cells, place, ""));
    let text = Vec::from_iter(places.iter().map(tell)).join("\n");
    Ok(Message::about(places.into_iter().flat_map(|place| cells.squares(place)), text))
}

/// Tells the cells at a place. `which` follows the place's name, in a game with several grids.
pub fn in_words(cells: &Cells, place: Place, which: &str) -> String {
    let name = cells.name(place) + which;
    let heading = match place {
        Place::Square(square) => return format!("Square {name} is {}.", cells.at(square).word),
        Place::Row(_) => format!("Row {name}"),
        Place::Column(_) => format!("Column {name}, from the top"),
    };
    // Like squares are told together, so that a long line stays short to the ear.
    let squares = cells.squares(place);
    let runs = squares.chunk_by(|&a, &b| cells.at(a).word == cells.at(b).word).map(|run| {
        let [first, last] = [run[0], run[run.len() - 1]].map(|at| cells.name(Place::Square(at)));
        let word = cells.at(run[0]).word;
        match run.len() {
            1 => format!("{first} is {word}"),
            2 => format!("{first} and {last} are {word}"),
            _ => format!("{first} to {last} are {word}"),
        }
    });
    wrapped(&format!("{heading}: {}.", Vec::from_iter(runs).join(", ")))
}

fn find_places(cells: &Cells, part: &str) -> Result<Vec<Place>, String> {
    let size = cells.size;
    let words = Vec::from_iter(part.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
    match words[..] {
        ["row", ref rest @ ..] => match find_row(cells, &rest.join(" ")) {
            Some(row) => Ok(vec![Place::Row(row)]),
            None => Err(format!("Please enter a row from 1 to {}!", size.rows)),
        },
        ["column" | "col", ref rest @ ..] => {
            let (text, name) = (rest.join(" "), |column| cells.name(Place::Column(column)));
            let is_named = |&column: &usize| {
                name(column).eq_ignore_ascii_case(&text) || (column + 1).to_string() == text
            };
            let (first, last) = (name(0), name(size.columns - 1));
            match (0..size.columns).find(is_named).or_else(|| find_column(cells, &text)) {
                Some(column) => Ok(vec![Place::Column(column)]),
                None => Err(format!("Please enter a column from {first} to {last}!")),
            }
        }
        _ => {
            let squares = words.iter().map(|word| find_square(cells, word).map(Place::Square));
            squares.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty()).ok_or_else(|| {
                let [first, last] = [(1, 0), (size.rows, size.columns - 1)].map(|(row, column)| {
                    let row = find_row(cells, &row.to_string()).unwrap_or_default();
                    cells.name(Place::Square(Square { row, column }))
                });
                format!("Please enter a square from {first} to {last}!")
            })
        }
    }
}

fn find_square(cells: &Cells, word: &str) -> Option<Square> {
    let (letters, number) = split_name(word);
    Some(Square { column: find_column(cells, letters)?, row: find_row(cells, number)? })
}

fn find_row(cells: &Cells, number: &str) -> Option<usize> {
    let number = whole_number(number)?;
    (0..cells.size.rows).find(|&row| whole_number(&cells.name(Place::Row(row))) == Some(number))
}

fn find_column(cells: &Cells, letters: &str) -> Option<usize> {
    let name = |column| cells.name(Place::Square(Square { row: 0, column }));
    (0..cells.size.columns)
        .find(|&column| split_name(&name(column)).0.eq_ignore_ascii_case(letters))
}

/// Splits a square's name into its letters and its number.
fn split_name(name: &str) -> (&str, &str) {
    name.split_at(name.find(|symbol: char| !symbol.is_ascii_alphabetic()).unwrap_or(name.len()))
}
