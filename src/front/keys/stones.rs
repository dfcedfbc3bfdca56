//! Black and white pieces on the screen, for the games whose sides are those colours.

use super::{Scene, Tile};
use crate::console::{Abilities, ink_on};
use crate::model::Rules;
use crate::model::colour::Colour;

/// Without colour, a filled circle would be white on a dark terminal, so letters are used.
pub fn symbol(colour: Colour, abilities: Abilities) -> char {
    match colour {
        _ if !abilities.has_graphics() => colour.symbol(),
        Colour::Black => '●',
        Colour::White => '○',
    }
}

pub fn disc(colour: Colour, board: u8, abilities: Abilities) -> Tile {
    (ink_on([16, 231][colour as usize], board), symbol(colour, abilities).into())
}

/// The `usual` status without letters that the board does not show, and whose turn it is.
pub fn status<S: Rules>(scene: &Scene<S>, usual: &str, to_move: Option<Colour>) -> String {
    let usual = match scene.abilities.has_graphics() {
        true => usual.replace(" (X)", "").replace(" (O)", ""),
        false => usual.to_owned(),
    };
    match to_move.filter(|_| !scene.is_finished) {
        Some(colour) => format!("{usual}\n{colour} to move."),
        None => usual,
    }
}
