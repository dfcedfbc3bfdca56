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

pub fn of_symbol(symbol: char) -> Option<Colour> {
    Colour::BOTH.into_iter().find(|colour| colour.symbol() == symbol)
}

/// Finds whose turn a drawing says it is: in words, or by the brackets of the last move.
pub fn turn_in_drawing(lines: &[&str]) -> Option<Colour> {
    let text = lines.join("\n").to_ascii_lowercase();
    let is_told = |colour: &Colour| {
        let name = colour.to_string().to_ascii_lowercase();
        let symbol = colour.symbol().to_ascii_lowercase();
        let forms = [format!("{name} to "), format!("{symbol} to "), format!("enter {name}")];
        forms.iter().any(|form| text.contains(form))
    };
    let has_moved = |colour: &Colour| {
        let last = format!("({})", colour.symbol());
        lines.iter().any(|line| !line.contains(':') && line.contains(&last))
    };
    let after_last = || Colour::BOTH.into_iter().find(has_moved).map(Colour::other);
    Colour::BOTH.into_iter().find(is_told).or_else(after_last)
}
