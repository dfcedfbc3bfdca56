//! Battleship's two grids in text.

use super::fleet::SIDE;
use super::narration;
use super::state::{COMPUTER, PLAYER, State};
use super::view::Outcome;
use crate::console::{Style, Text, ink, ink_on};
use crate::play::Rules;

const LETTERS: &str = "   a b c d e f g h i j";
const GAP: &str = "      ";

pub fn draw(state: &State, text: &mut Text) {
    text.line(format_args!("{:22}{GAP}   Your fleet", "   Enemy waters"));
    text.line(format_args!("{LETTERS}{GAP}{LETTERS}"));
    for row in 0..SIDE {
        for (owner, lead) in [(COMPUTER, ""), (PLAYER, GAP)] {
            text.push(format_args!("{lead}{:>2}", row + 1));
            for cell in row * SIDE..(row + 1) * SIDE {
                let (symbol, style) = look(state, owner, cell);
                text.push(' ');
                text.paint(style, symbol);
            }
        }
        text.end_line();
    }
    for shot in [PLAYER, COMPUTER]
        .into_iter()
        .take(2 - state.side_to_move())
        .filter_map(|side| narration::last_shot(state, side))
    {
        text.line(shot);
    }
}

/// The enemy's ships show only once the game is over.
fn look(state: &State, owner: usize, cell: usize) -> (char, Style) {
    let ship = state.fleet(owner).ship_at(cell).filter(|_| owner == PLAYER || state.is_over());
    let is_last = state.last_shot(1 - owner) == Some(cell);
    let shot = |colour| if is_last { ink_on(231, colour) } else { ink(colour) };
    match (state.view(1 - owner).outcome(cell), ship) {
        (Some(Outcome::Miss), _) => ('o', shot(33)),
        (Some(_), _) => ('X', shot(196)),
        (None, Some(ship)) => (ship.letter(), ink_on(231, 242)),
        (None, None) => ('.', Style::new()),
    }
}
