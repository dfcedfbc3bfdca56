//! Life's view as symbols and fields, for JSON and `read`.

use super::state::{State, VIEW};
use crate::front::Board;
use crate::front::json::{Fields, Json};
use crate::model::grid::Size;

impl Board for State {
    fn size(&self) -> Size {
        VIEW
    }

    fn row(&self, row: usize) -> Vec<char> {
        let cells = self.window().into_iter().skip(row * VIEW.columns).take(VIEW.columns);
        cells.map(|is_alive| if is_alive { 'O' } else { '.' }).collect()
    }

    fn word(&self, symbol: char) -> String {
        if symbol == 'O' { "alive" } else { "dead" }.to_owned()
    }

    fn fields(&self) -> Fields {
        vec![
            ("generation", self.generation().into()),
            ("population", self.universe().population().into()),
            ("rule", Json::text(self.rule())),
            ("scale", self.square_width().into()),
        ]
    }
}
