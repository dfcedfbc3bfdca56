//! Black and white pieces, for the games whose sides are those colours.

use super::cells::Cell;
use super::disc::Disc;
use crate::console::{Area, Canvas, TerminalFeatures, ink_on};
use crate::model::colour::Colour;

/// Makes a piece's cell on a board of these colours, in text and on the screen. Without colour, a
/// filled circle would be white on a dark terminal, so letters are used there.
pub fn cell(colour: Colour, [in_text, on_screen]: [u8; 2]) -> Cell {
    let (word, ink, graphic) = [("black", 16, "●"), ("white", 231, "○")][colour as usize];
    Cell::new(colour.symbol(), word)
        .styled(ink_on(ink, in_text), ink_on(ink, on_screen))
        .with_graphic(graphic)
}

/// The colours of large pieces, and of the faint sign that tells them apart without colour.
const SHADES: [(u8, u8, &str); 2] = [(16, 238, "●"), (231, 252, "○")];
const RED: u8 = 196;

/// Draws a piece on a tile of several rows. The last one played has a red dot.
pub fn draw(
    canvas: &mut Canvas,
    (disc, area): (&Disc, Area),
    colour: Colour,
    paper: u8,
    is_last: bool,
) {
    let (shade, faint, sign) = SHADES[colour as usize];
    disc.draw(canvas, area, shade, paper);
    let (row, column) = (area.top + (area.height - 1) / 2, area.left + (area.width - 1) / 2);
    let has_dot = is_last && area.height > 2;
    if has_dot {
        Disc::new((area.height, area.width), 0.33).draw(canvas, area, RED, shade);
    }
    let (ink, behind) = (if is_last { RED } else { faint }, if has_dot { RED } else { shade });
    canvas.write(row, column, ink_on(ink, behind), if is_last && sign == "○" { "◉" } else { sign });
}

/// Adds whose turn it is to the `usual` status, and drops `(X)` and `(O)` if pieces are circles.
pub fn status(usual: String, to_move: Option<&str>, features: TerminalFeatures) -> String {
    let usual = match features.has_graphics() {
        true => usual.replace(" (X)", "").replace(" (O)", ""),
        false => usual,
    };
    to_move.map_or(usual.clone(), |name| format!("{usual}\n{name} to move."))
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
