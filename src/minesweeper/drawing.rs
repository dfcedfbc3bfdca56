//! The minefield in text.

use super::state::State;
use crate::console::{Style, Text, ink, ink_on};
use crate::model::grid::{Size, column_headings};
use crate::play::Rules;

pub fn draw(state: &State, text: &mut Text) {
    let Size { rows, columns } = state.view().size;
    let margin = rows.to_string().len();
    for letters in column_headings(columns) {
        text.line(format_args!("{:margin$}  {letters}", ""));
    }
    for row in 0..rows {
        text.push(format_args!("{:>margin$} |", row + 1));
        for cell in row * columns..(row + 1) * columns {
            let (symbol, style) = look(state, cell);
            text.push(' ');
            text.paint(style, symbol);
        }
        text.line(" |");
    }
}

fn look(state: &State, cell: usize) -> (char, Style) {
    const NUMBER_COLOURS: [u8; 9] = [244, 33, 34, 196, 135, 166, 37, 199, 244];
    match (state.view().numbers[cell], state.is_flagged(cell), state.shows_mine(cell)) {
        (Some(0), ..) => (' ', Style::new()),
        (Some(number), ..) => (char::from(b'0' + number), ink(NUMBER_COLOURS[usize::from(number)])),
        _ if state.exploded() == Some(cell) => ('#', ink_on(231, 160)),
        (None, true, false) if state.is_over() => ('x', ink_on(231, 160)),
        (None, true, _) => ('F', ink_on(16, 220)),
        (None, false, true) => ('*', Style::new().bold()),
        (None, false, false) => ('.', Style::new()),
    }
}
