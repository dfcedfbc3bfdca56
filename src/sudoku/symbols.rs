//! The Sudoku grid as symbols and fields, for JSON and `read`.

use super::digits::{CELLS, Digits, SIZE, square};
use super::narration::surroundings;
use super::state::{State, spell};
use crate::front::json::{Fields, Json};
use crate::front::{Board, Place, rows_as_json};
use crate::model::grid::Size;

impl Board for State {
    fn size(&self) -> Size {
        SIZE
    }

    fn row(&self, row: usize) -> Vec<char> {
        symbols(self.digits(), row)
    }

    fn word(&self, symbol: char) -> String {
        match symbol {
            '.' => "blank".to_owned(),
            _ => symbol.into(),
        }
    }

    fn fields(&self) -> Fields {
        let marks = (0..CELLS).filter(|&cell| self.marks(cell) != 0).map(|cell| {
            Json::Object(vec![
                ("square", Json::text(square(cell))),
                ("digits", Json::Text(spell(self.marks(cell)))),
            ])
        });
        vec![
            ("givens", rows_as_json(SIZE, &|row| symbols(self.givens(), row))),
            ("marks", Json::list(marks)),
        ]
    }

    fn read(&self, place: Place) -> Option<String> {
        let Place::Square(square) = place else { return None };
        Some(surroundings(self, SIZE.index(square)))
    }
}

fn symbols(digits: &Digits, row: usize) -> Vec<char> {
    digits.to_string()[9 * row..][..9].chars().collect()
}
