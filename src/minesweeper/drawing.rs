//! The minefield in text.

use super::state::State;
use super::symbols::symbol;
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
    const NUMBER_COLOURS: [u8; 8] = [33, 34, 196, 135, 166, 37, 199, 244];
    match symbol(seen, cell) {
        '0' => (' ', Style::new()),
        symbol @ '1'..='8' => (symbol, ink(NUMBER_COLOURS[usize::from(symbol as u8 - b'1')])),
        symbol @ ('#' | 'x') => (symbol, ink_on(231, 160)),
        'F' => ('F', ink_on(16, 220)),
        '*' => ('*', Style::new().bold()),
        symbol => (symbol, Style::new()),
    }
}
