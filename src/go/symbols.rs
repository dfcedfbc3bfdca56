//! The Go board as symbols and fields, for JSON and `read`.

use super::points::{Point, column_letter};
use super::rules::RuleSet;
use super::state::State;
use crate::front::json::{Fields, Json};
use crate::front::{Board, Place};
use crate::model::colour::Colour;
use crate::model::grid::{Size, Square};

impl Board for State {
    fn size(&self) -> Size {
        Size { rows: self.board().size(), columns: self.board().size() }
    }

    fn row(&self, row: usize) -> Vec<char> {
        let stone = |column| self.board().at(point(self, Square { row, column }));
        (0..self.board().size()).map(|column| stone(column).map_or('.', Colour::symbol)).collect()
    }

    fn word(&self, symbol: char) -> String {
        Colour::word_for(symbol)
    }

    fn fields(&self) -> Fields {
        let mut fields = vec![
            ("komi", self.komi.0.into()),
            ("captures", Json::list(self.captures())),
            ("passed", self.follows_pass().into()),
        ];
        fields.extend(
            (self.rules != RuleSet::Area).then(|| ("rules", Json::text(self.rules.keyword()))),
        );
        fields
    }

    fn name(&self, place: Place) -> String {
        match place {
            Place::Square(square) => point(self, square).to_string(),
            Place::Row(row) => (self.board().size() - row).to_string(),
            Place::Column(column) => column_letter(column).to_owned(),
        }
    }
}

/// Go counts its rows from the bottom.
pub fn point(state: &State, Square { row, column }: Square) -> Point {
    Point::new(column, state.board().size() - 1 - row)
}

pub fn square(state: &State, point: Point) -> Square {
    Square { row: state.board().size() - 1 - point.row(), column: point.column() }
}
