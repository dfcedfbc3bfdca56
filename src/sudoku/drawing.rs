//! The Sudoku grid.

use super::controls::Keyboard;
use super::digits::{CELLS, SIZE, square};
use super::narration::surroundings;
use super::pencil_grid;
use super::state::{State, spell};
use crate::console::{Style, Text, ink};
use crate::drawing::{Board, Cell, Cells, Place, Space, ascii};
use crate::json::{Fields, Json};
use crate::words::wrapped;

const RULE: &str = "  +-------+-------+-------+";
/// In text, the player's own digits have a `'`.
const OWN_DIGITS: &str = "0'1'2'3'4'5'6'7'8'9'";
const GIVENS: &str = "0 1 2 3 4 5 6 7 8 9 ";

impl Board for State {
    type Keyboard = Keyboard;

    const SYMBOLS: &str = ".123456789";

    fn cells(&self) -> Cells<'_> {
        let cell = |at| {
            let (given, digit) = (self.givens().0[SIZE.index(at)], self.digits().0[SIZE.index(at)]);
            let (style, faces) = match (given, digit) {
                (_, 0) => return Cell::new('.', "blank").shown_as(". ", "·"),
                (0, _) => (ink(33), OWN_DIGITS),
                _ => (Style::new().bold(), GIVENS),
            };
            let (symbol, face) = (char::from(b'0' + digit), &faces[2 * usize::from(digit)..][..2]);
            Cell::new(symbol, ascii(symbol)).styled(style, style).shown_as(face, face)
        };
        Cells::new(SIZE, cell).read_by(|_, place| {
            let Place::Square(square) = place else { return None };
            Some(surroundings(self, SIZE.index(square)))
        })
    }

    fn draw(&self, space: Space, keyboard: &mut Keyboard) {
        match space {
            Space::Lines(text) => write_in_boxes(self, text),
            Space::Screen(canvas, focus) => pencil_grid::draw(self, focus, keyboard, canvas),
        }
    }

    fn fields(&self) -> Fields {
        let marks = (0..CELLS).filter(|&cell| self.marks(cell) != 0).map(|cell| {
            Json::Object(vec![
                ("square", Json::text(square(cell))),
                ("digits", Json::Text(spell(self.marks(cell)))),
            ])
        });
        vec![("givens", State::new(*self.givens()).cells().as_json()), ("marks", Json::list(marks))]
    }
}

fn write_in_boxes(state: &State, text: &mut Text) {
    let cells = state.cells();
    text.line("    a b c   d e f   g h i");
    for cell in 0..CELLS {
        if cell % 27 == 0 {
            text.line(RULE);
        }
        if cell % 9 == 0 {
            text.push(format_args!("{} ", cell / 9 + 1));
        }
        if cell % 3 == 0 {
            text.push("| ");
        }
        let (style, face) = cells.at(square(cell)).in_text;
        text.paint_str(style, face);
        if cell % 9 == 8 {
            text.line("|");
        }
    }
    text.line(RULE);
    let marked = (0..CELLS).filter(|&cell| state.marks(cell) != 0);
    let marks: String =
        marked.map(|cell| format!(" {}={}", square(cell), spell(state.marks(cell)))).collect();
    if !marks.is_empty() {
        text.line(wrapped(&format!("Marks:{marks}")));
    }
}
