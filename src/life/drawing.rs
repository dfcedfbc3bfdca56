//! Life's view in text.

use super::state::{State, VIEW};
use crate::console::{Text, ink};
use crate::front::Drawing;
use crate::model::grid::{Square, column_headings};

impl Drawing for State {
    fn draw(&self, text: &mut Text) {
        column_headings(VIEW.columns)
            .iter()
            .for_each(|letters| text.line(format_args!("  {letters}")));
        for (number, row) in (1..).zip(self.window().chunks(VIEW.columns)) {
            text.push(format_args!("{number:>2}"));
            for (column, &is_alive) in row.iter().enumerate() {
                match is_alive {
                    true => text.paint(ink(34), " O"),
                    _ if self.is_outside(Square { row: number - 1, column }, VIEW) => {
                        text.paint(ink(244), " #")
                    }
                    false => text.push_str(" ."),
                }
            }
            text.end_line();
        }
    }
}
