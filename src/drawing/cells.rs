//! The cells of a board, and their rows as text and as JSON.

use crate::console::{Style, TerminalFeatures, Text};
use crate::json::Json;
use crate::model::grid::{Size, Square, column_name};

/// A style, and the characters to show in it.
pub type Face = (Style, &'static str);

/// What stands on one square.
#[derive(Clone, Copy)]
pub struct Cell {
    /// The character in a JSON object's board.
    pub symbol: char,
    /// The words for `read`, which can follow "is".
    pub word: &'static str,
    pub in_text: Face,
    /// The screen's face may have several lines.
    pub on_screen: Face,
    /// These characters replace the screen's where it has both colour and Unicode.
    graphic: Option<&'static str>,
}

impl Cell {
    /// Makes a cell that shows its symbol everywhere, without colour.
    #[inline]
    pub fn new(symbol: char, word: &'static str) -> Self {
        let face = (Style::new(), ascii(symbol));
        Self { symbol, word, in_text: face, on_screen: face, graphic: None }
    }

    pub fn styled(self, in_text: Style, on_screen: Style) -> Self {
        Self {
            in_text: (in_text, self.in_text.1),
            on_screen: (on_screen, self.on_screen.1),
            ..self
        }
    }

    pub fn shown_as(self, in_text: &'static str, on_screen: &'static str) -> Self {
        Self {
            in_text: (self.in_text.0, in_text),
            on_screen: (self.on_screen.0, on_screen),
            ..self
        }
    }

    pub fn face_for(self, features: TerminalFeatures) -> Face {
        let graphic = self.graphic.filter(|_| features.has_graphics());
        (self.on_screen.0, graphic.unwrap_or(self.on_screen.1))
    }

    pub fn with_graphic(self, graphic: &'static str) -> Self {
        Self { graphic: Some(graphic), ..self }
    }
}

/// An ASCII character as a string.
pub fn ascii(symbol: char) -> &'static str {
    const ALL: &str = {
        const BYTES: [u8; 128] = {
            let (mut bytes, mut code) = ([0; 128], 0);
            while code < 128 {
                bytes[code] = code as u8;
                code += 1;
            }
            bytes
        };
        let Ok(all) = str::from_utf8(&BYTES) else { unreachable!() };
        all
    };
    &ALL[symbol as usize..][..1]
}

/// A part of a board. Rows and columns count from 0 at the top left.
#[derive(Clone, Copy)]
pub enum Place {
    Square(Square),
    Row(usize),
    Column(usize),
}

impl Place {
    pub fn usual_name(self) -> String {
        match self {
            Self::Square(square) => square.to_string(),
            Self::Row(row) => (row + 1).to_string(),
            Self::Column(column) => column_name(column),
        }
    }
}

/// How the cells of a row are set side by side in text.
#[derive(Clone, Copy)]
pub enum Spacing {
    /// Each cell is right-aligned in a field this wide.
    Fields(usize),
    /// Like cells are painted together, which keeps a large board short.
    Runs,
    Spaces,
    /// The spaces have a style, and those around one square are brackets.
    Brackets(Style, Option<Square>),
}

type Reader<'a> = dyn Fn(&Cells, Place) -> Option<String> + 'a;

/// A board's cells. Each is worked out when it is asked for, since a maze may have millions.
pub struct Cells<'a> {
    pub size: Size,
    cell: Box<dyn Fn(Square) -> Cell + 'a>,
    name: fn(Size, Place) -> String,
    pub(super) reader: Box<Reader<'a>>,
}

impl<'a> Cells<'a> {
    pub fn new(size: Size, cell: impl Fn(Square) -> Cell + 'a) -> Self {
        Self::boxed(size, Box::new(cell))
    }

    fn boxed(size: Size, cell: Box<dyn Fn(Square) -> Cell + 'a>) -> Self {
        Self { size, cell, name: |_, place| place.usual_name(), reader: Box::new(|_, _| None) }
    }

    /// Names places as the game's own moves do. A square's name has letters and then a number.
    pub fn named_by(self, name: fn(Size, Place) -> String) -> Self {
        Self { name, ..self }
    }

    /// Lets `read` say more of a place than the words for its cells.
    pub fn read_by(self, reader: impl Fn(&Cells, Place) -> Option<String> + 'a) -> Self {
        Self { reader: Box::new(reader), ..self }
    }

    pub fn at(&self, square: Square) -> Cell {
        (self.cell)(square)
    }

    pub fn name(&self, place: Place) -> String {
        (self.name)(self.size, place)
    }

    /// The squares of a place, from the left or from the top.
    pub fn squares(&self, place: Place) -> Vec<Square> {
        match place {
            Place::Square(square) => vec![square],
            Place::Row(row) => {
                (0..self.size.columns).map(|column| Square { row, column }).collect()
            }
            Place::Column(column) => {
                (0..self.size.rows).map(|row| Square { row, column }).collect()
            }
        }
    }

    pub fn as_json(&self) -> Json {
        let symbols = |row| self.row(row).map(|cell| cell.symbol).collect();
        Json::list((0..self.size.rows).map(|row| Json::Text(symbols(row))))
    }

    /// Writes each row as a line, with no frame.
    pub fn write(&self, spacing: Spacing, text: &mut Text) {
        for row in 0..self.size.rows {
            self.write_row(row, spacing, text);
            text.end_line();
        }
    }

    pub fn write_row(&self, row: usize, spacing: Spacing, text: &mut Text) {
        let faces = self.row(row).map(|cell| cell.in_text);
        match spacing {
            Spacing::Runs if !text.is_coloured() => faces.for_each(|(_, face)| text.push_str(face)),
            Spacing::Fields(0) => faces.for_each(|(style, face)| text.paint_str(style, face)),
            Spacing::Fields(width) => {
                faces.for_each(|(style, face)| text.paint(style, format_args!("{face:>width$}")));
            }
            Spacing::Runs => {
                let mut faces = faces.peekable();
                while let Some(first) = faces.next() {
                    let alike = std::iter::from_fn(|| faces.next_if_eq(&first));
                    text.paint_str(first.0, &first.1.repeat(1 + alike.count()));
                }
            }
            Spacing::Spaces => faces.for_each(|(style, face)| {
                text.push_str(" ");
                text.paint_str(style, face);
            }),
            Spacing::Brackets(between, square) => {
                let bracketed = square.filter(|square| square.row == row).map(|at| at.column);
                let gap_before = |column| match bracketed {
                    Some(bracketed) if bracketed == column => "(",
                    Some(bracketed) if bracketed + 1 == column => ")",
                    _ => " ",
                };
                for (column, (style, face)) in faces.enumerate() {
                    text.paint_str(between, gap_before(column));
                    text.paint_str(style, face);
                }
                if gap_before(self.size.columns) == ")" {
                    text.paint_str(between, ")");
                }
            }
        }
    }

    fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        (0..self.size.columns).map(move |column| self.at(Square { row, column }))
    }
}
