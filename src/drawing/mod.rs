//! A board is drawn once, as cells. The prompt, the screen, the mouse, `read` and JSON all take it
//! from there.

mod board;
mod cells;
mod grid;
mod reading;
pub mod stones;
mod words;

pub use board::{Board, Focus, GAP, PANEL_WIDTHS, Space, canvas_for_picture, rows_for_picture};
pub use cells::{Cell, Cells, Face, Place, Spacing, ascii};
pub use grid::{Grid, LABEL, MARKED, MESSAGE_ROWS, Viewport, crossing, cursor_style, draw_lines};
pub use reading::{labelled, read_symbols, size_of_rows};
pub use words::{in_words, read};
