//! A board is drawn once, as cells. The prompt, the screen, the mouse, `read` and JSON all take it
//! from there.

mod board;
mod cells;
mod disc;
mod grid;
mod large_digits;
mod reading;
pub mod stones;
mod words;

pub use board::{
    Board, Focus, GAP, Motion, PANEL_WIDTHS, Space, canvas_for_picture, rows_for_picture,
};
pub use cells::{Cell, Cells, Face, Place, Spacing, ascii};
pub use disc::Disc;
pub use grid::{
    Grid, LABEL, MARKED, MESSAGE_ROWS, Viewport, crossing, cursor_style, draw_lines, draw_tile,
    round_tiles,
};
pub use large_digits::in_large_digits;
pub use reading::{labelled, read_symbols, size_of_rows};
pub use words::{in_words, read};
