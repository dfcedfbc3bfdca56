//! The Reversi board in text.

use super::board::SIZE;
use super::state::State;
use crate::console::{Style, Text, ink_on};
use crate::front::Drawing;
use crate::model::colour::Colour;
use crate::model::grid::column_headings;

pub const FELT: u8 = 28;
const BLACK: Style = ink_on(16, FELT);
const WHITE: Style = ink_on(231, FELT);
pub const MARK: Style = ink_on(226, FELT);
const FAINT: Style = ink_on(114, FELT);

impl Drawing for State {
    fn draw(&self, text: &mut Text) {
        let looks = [
            (self.discs(Colour::Black), (BLACK, Colour::Black.symbol())),
            (self.discs(Colour::White), (WHITE, Colour::White.symbol())),
            (self.board().moves(), (MARK, '*')),
        ];
        let look = |index: usize| {
            looks
                .iter()
                .find(|(set, _)| set >> index & 1 == 1)
                .map_or((FAINT, '.'), |found| found.1)
        };
        let last = self.last_move().map(|last| SIZE.square(last.0));
        text.line(format_args!("  {}", column_headings(SIZE.columns).concat()));
        for row in 0..SIZE.rows {
            let cells =
                Vec::from_iter((0..SIZE.columns).map(|column| look(row * SIZE.columns + column)));
            text.push(format_args!("{:>2}", row + 1));
            text.cells(&cells, last.filter(|last| last.row == row).map(|last| last.column), MARK);
        }
    }
}
