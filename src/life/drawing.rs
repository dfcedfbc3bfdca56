//! Life's view, as it is shown.

use super::controls::Keyboard;
use super::state::{State, VIEW};
use super::window::cells;
use crate::drawing::{Board, Cells, Space, Spacing};
use crate::json::{Fields, Json};
use crate::model::grid::column_headings;

impl Board for State {
    type Keyboard = Keyboard;

    const SYMBOLS: &str = ".O";

    fn cells(&self) -> Cells<'_> {
        cells(self, VIEW)
    }

    fn draw(&self, space: Space, keyboard: &mut Keyboard) {
        let (text, cells) = match space {
            Space::Lines(text) => (text, self.cells()),
            Space::Screen(canvas, focus) => return keyboard.window.draw(self, focus, canvas),
        };
        for letters in column_headings(VIEW.columns) {
            text.line(format_args!("  {letters}"));
        }
        for row in 0..VIEW.rows {
            text.push(format_args!("{:>2}", row + 1));
            cells.write_row(row, Spacing::Fields(0), text);
            text.end_line();
        }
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
