//! The Connect 4 board in text.

use super::state::{Cell, Column, HEIGHT, Piece, State};
use crate::console::{Text, ink, ink_on};
use crate::front::Drawing;

const RED: u8 = 196;
const BLUE: u8 = 33;
const WHITE: u8 = 231;

impl Drawing for State {
    fn draw(&self, text: &mut Text) {
        let (last, winning) = (self.last_cell(), self.winning_lines().concat());
        for height in (0..HEIGHT).rev() {
            for cell in Column::ALL.map(|column| Cell { column, height }) {
                let Some(piece) = self.piece(cell) else {
                    text.push('.');
                    continue;
                };
                let colour = if piece == Piece::X { RED } else { BLUE };
                let stands_out = last == Some(cell) || winning.contains(&cell);
                text.paint(if stands_out { ink_on(WHITE, colour) } else { ink(colour) }, piece);
            }
            text.end_line();
        }
    }
}
