//! A view as a grid of symbols, from which JSON and `read` both work.

use super::json::{Fields, Json};
use crate::model::grid::{Size, Square, column_name};

/// A part of a board. Rows and columns count from 0 at the top left.
#[derive(Clone, Copy)]
pub enum Place {
    Square(Square),
    Row(usize),
    Column(usize),
}

pub trait Board {
    fn size(&self) -> Size;

    /// A symbol for each square of a row.
    fn row(&self, row: usize) -> Vec<char>;

    /// What a symbol is in words that can follow "is".
    fn word(&self, symbol: char) -> String;

    /// What the side sees besides the board. A field called `board` stands in place of the rows.
    fn fields(&self) -> Fields {
        Fields::new()
    }

    /// What the game's own moves call a place. A square has letters and then a number.
    fn name(&self, place: Place) -> String {
        place.usual_name()
    }

    /// The answer to `read`, where it is more than the words for the symbols there.
    fn read(&self, _place: Place) -> Option<String> {
        None
    }
}

impl Place {
    pub fn usual_name(self) -> String {
        match self {
            Self::Square(square) => square.to_string(),
            Self::Row(row) => (row + 1).to_string(),
            Self::Column(column) => column_name(column),
        }
    }
}

pub fn rows_as_json(size: Size, row: &dyn Fn(usize) -> Vec<char>) -> Json {
    Json::list((0..size.rows).map(|number| Json::Text(String::from_iter(row(number)))))
}
