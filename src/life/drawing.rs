//! Life's view in text.

use super::state::{State, VIEW};
use crate::console::{Text, ink};
use crate::grid::{Square, column_headings};

pub fn draw(state: &State, text: &mut Text) {
    column_headings(VIEW.columns).iter().for_each(|letters| text.line(format_args!("  {letters}")));
    for row in 0..VIEW.rows {
        text.push(format_args!("{:>2}", row + 1));
        for column in 0..VIEW.columns {
            match state.shows_life(Square { row, column }) {
                true => text.paint(ink(34), " O"),
                false => text.push(" ."),
            }
        }
        text.end_line();
    }
}
