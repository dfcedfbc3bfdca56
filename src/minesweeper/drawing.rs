//! The minefield in text.

use super::state::State;
use super::view::PlayerView;
use crate::console::{Style, Text, ink, ink_on};
use crate::front::Drawing;
use crate::model::grid::{Size, column_headings};

impl Drawing for State {
    fn draw(&self, text: &mut Text) {
        let Size { rows, columns } = self.seen.view.size;
        let margin = rows.to_string().len();
        for letters in column_headings(columns) {
            text.line(format_args!("{:margin$}  {letters}", ""));
        }
        for row in 0..rows {
            text.push(format_args!("{:>margin$} |", row + 1));
            for cell in row * columns..(row + 1) * columns {
                let (symbol, style) = look(&self.seen, cell);
                text.push(' ');
                text.paint(style, symbol);
            }
            text.line(" |");
        }
    }
}

fn look(seen: &PlayerView, cell: usize) -> (char, Style) {
    const NUMBER_COLOURS: [u8; 9] = [244, 33, 34, 196, 135, 166, 37, 199, 244];
    match (seen.view.numbers[cell], seen.flagged[cell], seen.shows_mine(cell)) {
        (Some(0), ..) => (' ', Style::new()),
        (Some(number), ..) => (char::from(b'0' + number), ink(NUMBER_COLOURS[usize::from(number)])),
        _ if seen.exploded == Some(cell) => ('#', ink_on(231, 160)),
        (None, true, false) if seen.mines_shown.is_some() => ('x', ink_on(231, 160)),
        (None, true, _) => ('F', ink_on(16, 220)),
        (None, false, true) => ('*', Style::new().bold()),
        (None, false, false) => ('.', Style::new()),
    }
}
