//! Black and white pieces, for the games whose sides are those colours.

use super::cells::Cell;
use crate::console::{TerminalFeatures, ink_on};
use crate::model::colour::Colour;

/// Makes a piece's cell on a board of these colours, in text and on the screen. Without colour, a
/// filled circle would be white on a dark terminal, so letters are used there.
pub fn cell(colour: Colour, [in_text, on_screen]: [u8; 2]) -> Cell {
    let (word, ink, graphic) = [("black", 16, "●"), ("white", 231, "○")][colour as usize];
    Cell::new(colour.symbol(), word)
        .styled(ink_on(ink, in_text), ink_on(ink, on_screen))
        .with_graphic(graphic)
}

/// Adds whose turn it is to the `usual` status, and drops `(X)` and `(O)` if pieces are circles.
pub fn status(usual: String, to_move: Option<Colour>, features: TerminalFeatures) -> String {
    let usual = match features.has_graphics() {
        true => usual.replace(" (X)", "").replace(" (O)", ""),
        false => usual,
    };
    to_move.map_or(usual.clone(), |colour| format!("{usual}\n{colour} to move."))
}
