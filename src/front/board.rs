//! A view as a grid of symbols, from which JSON and `read` both work.

use super::json::{Fields, Json};
use crate::model::grid::{Size, Square, column_name};

pub trait Board {
    /// Words that follow a row's or a column's name, where the screen has more than one grid.
    const WHICH: &str = "";

    fn size(&self) -> Size;

    /// A symbol for each square of a row, where rows count from 0 at the top.
    fn row(&self, row: usize) -> Vec<char>;

    /// What a symbol is in words that can follow "is".
    fn word(&self, symbol: char) -> String;

    /// What the side sees besides the board.
    fn fields(&self) -> Fields {
        Fields::new()
    }

    fn as_json(&self) -> Json {
        rows_as_json(self.size(), |row| self.row(row))
    }

    /// The answer to `read SQUARE`.
    fn read_square(&self, square: Square) -> String {
        let symbol = self.row(square.row)[square.column];
        format!("Square {} is {}.", self.square_name(square), self.word(symbol))
    }

    /// Letters for the column, and then a number for the row.
    fn square_name(&self, square: Square) -> String {
        square.to_string()
    }

    fn row_name(&self, row: usize) -> String {
        self.square_name(Square { row, column: 0 }).replace(char::is_alphabetic, "")
    }

    /// What the game's own moves call a column.
    fn column_name(&self, column: usize) -> String {
        column_name(column)
    }
}

pub fn rows_as_json(size: Size, row: impl Fn(usize) -> Vec<char>) -> Json {
    Json::list((0..size.rows).map(|number| Json::Text(String::from_iter(row(number)))))
}
