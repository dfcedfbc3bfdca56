//! What fills the screen in any game and between games: its layout, pages and lists.

mod hand_over;
mod layout;
mod list;
mod pages;

pub use hand_over::pass_keyboard;
pub use layout::{Captions, Fit, Label, compose, write_key_line};
pub use list::{MenuItem, choose};
pub use pages::{BACK, LineEditor, as_key, next_event, show_page, show_paragraphs};
