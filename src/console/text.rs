//! Builds up text, in colour or plain.

use std::fmt::{Display, Write};

pub use clap::builder::styling::Style;
use clap::builder::styling::{Ansi256Color, Color};

use super::Palette;

/// Makes a bold style in a colour of the 256-colour palette, which themes leave alone.
pub const fn ink(colour: u8) -> Style {
    Style::new().bold().fg_color(Some(Color::Ansi256(Ansi256Color(colour))))
}

/// Makes a style with both colours set, so that it reads the same in any theme.
pub const fn ink_on(colour: u8, background: u8) -> Style {
    ink(colour).bg_color(Some(Color::Ansi256(Ansi256Color(background))))
}

/// A style adds only escapes, so coloured text without its escapes is the plain text.
#[derive(Clone)]
pub struct Text {
    text: String,
    coloured: bool,
    palette: Palette,
}

impl Text {
    pub fn new(coloured: bool) -> Self {
        Self { text: String::new(), coloured, palette: Palette::Full }
    }

    pub(super) fn in_palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    pub fn push(&mut self, part: impl Display) {
        write!(self.text, "{part}").expect("a String takes any text");
    }

    /// Adds a string several times as quickly as `push`, which matters on a large board.
    pub fn push_str(&mut self, part: &str) {
        self.text.push_str(part);
    }

    pub fn paint(&mut self, style: Style, part: impl Display) {
        if self.coloured {
            let style = self.palette.for_text(style);
            self.push(format_args!("{style}{part}{style:#}"));
        } else {
            self.push(part);
        }
    }

    pub fn paint_str(&mut self, style: Style, part: &str) {
        if self.coloured { self.paint(style, part) } else { self.push_str(part) }
    }

    pub fn line(&mut self, line: impl Display) {
        self.push(line);
        self.end_line();
    }

    pub fn end_line(&mut self) {
        self.text.push('\n');
    }

    pub fn is_coloured(&self) -> bool {
        self.coloured
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}
