//! The 2048 board in text.

use super::board::{Rank, SIDE, value};
use super::state::State;
use crate::console::{Style, Text, ink_on};
use crate::front::Drawing;

impl Drawing for State {
    fn draw(&self, text: &mut Text) {
        let width = (self.board().highest().to_string().len() + 1).max(5);
        for row in self.board().0.chunks(SIDE) {
            for &rank in row {
                match rank {
                    0 => text.push(format_args!("{:>width$}", '.')),
                    _ => text.paint(tile_style(rank), format_args!("{:>width$}", value(rank))),
                }
            }
            text.end_line();
        }
    }
}

/// Neighbouring ranks differ clearly, and each has its own background, so any theme suits.
pub fn tile_style(rank: Rank) -> Style {
    const BLACK: u8 = 16;
    const WHITE: u8 = 231;
    const STYLES: [Style; 13] = [
        ink_on(BLACK, 252),
        ink_on(BLACK, 223),
        ink_on(BLACK, 215),
        ink_on(BLACK, 208),
        ink_on(WHITE, 160),
        ink_on(WHITE, 125),
        ink_on(BLACK, 220),
        ink_on(BLACK, 149),
        ink_on(WHITE, 28),
        ink_on(BLACK, 80),
        ink_on(WHITE, 26),
        ink_on(WHITE, 93),
        ink_on(BLACK, 213),
    ];
    STYLES.get(usize::from(rank) - 1).copied().unwrap_or(ink_on(220, 238))
}
