//! Battleship's two grids in text.

use super::fleet::SIDE;
use super::narration;
use super::state::{ENEMY, PLAYER, State};
use super::view::Outcome;
use crate::console::{Style, Text, ink, ink_on};
use crate::front::Drawing;
use crate::model::{Position, Side};

const LETTERS: &str = "   a b c d e f g h i j";
const GAP: &str = "      ";

impl Drawing for State {
    fn draw(&self, text: &mut Text) {
        text.line(format_args!("{:22}{GAP}   Your fleet", "   Enemy waters"));
        text.line(format_args!("{LETTERS}{GAP}{LETTERS}"));
        for row in 0..SIDE {
            for (owner, lead) in [(ENEMY, ""), (PLAYER, GAP)] {
                text.push(format_args!("{lead}{:>2}", row + 1));
                for cell in row * SIDE..(row + 1) * SIDE {
                    let (symbol, style) = look(self, owner, cell);
                    text.push(' ');
                    text.paint(style, symbol);
                }
            }
            text.end_line();
        }
        for shot in [PLAYER, ENEMY]
            .into_iter()
            .take(2 - self.side_to_move() as usize)
            .filter_map(|side| narration::last_shot(self, side))
        {
            text.line(shot);
        }
    }
}

fn look(state: &State, owner: Side, cell: usize) -> (char, Style) {
    let ship = state.shown_ship(owner, cell);
    let is_last = state.last_shots[owner.other()] == Some(cell);
    let shot = |colour| if is_last { ink_on(231, colour) } else { ink(colour) };
    match (state.shots[owner.other()].outcome(cell), ship) {
        (Some(Outcome::Miss), _) => ('o', shot(33)),
        (Some(_), _) => ('X', shot(196)),
        (None, Some(ship)) => (ship.letter(), ink_on(231, 242)),
        (None, None) => ('.', Style::new()),
    }
}
