//! The Go board.

use super::board::handicap_points;
use super::controls::Keyboard;
use super::count::Shading;
use super::points::{Point, column_letter};
use super::rules::RuleSet;
use super::state::State;
use super::wooden_board;
use crate::console::{Style, Text, ink_on};
use crate::drawing::{Board, Cell, Cells, Place, Space, Spacing, ascii, stones};
use crate::json::{Fields, Json};
use crate::model::colour::Colour;
use crate::model::grid::{Size, Square};

/// The board's colour in text, and on the screen.
pub const WOOD: [u8; 2] = [130, 179];
const MARK: Style = ink_on(226, WOOD[0]);
pub const LINES: Style = ink_on(94, WOOD[1]);
pub const WARNING: Style = ink_on(231, 160);

impl Board for State {
    type Keyboard = Keyboard;

    const SYMBOLS: &str = ".XO";

    fn cells(&self) -> Cells<'_> {
        cells(self, Shading::default())
    }

    fn draw(&self, space: Space, keyboard: &mut Keyboard) {
        match space {
            Space::Lines(text) => write_shaded(self, Shading::of(self), text),
            Space::Screen(canvas, focus) => {
                let shading =
                    keyboard.forecast(self).map_or_else(|| Shading::of(self), |it| it.shading);
                wooden_board::draw(
                    self,
                    &cells(self, shading),
                    focus,
                    &mut keyboard.viewport,
                    canvas,
                );
            }
        }
    }

    fn fields(&self) -> Fields {
        let mut fields = vec![
            ("komi", self.komi.0.into()),
            ("captures", Json::list(self.captures())),
            ("passed", self.follows_pass().into()),
        ];
        fields.extend(
            (self.rules != RuleSet::Area).then(|| ("rules", Json::text(self.rules.keyword()))),
        );
        fields
    }
}

/// Go counts its rows from the bottom.
pub fn point(state: &State, Square { row, column }: Square) -> Point {
    Point::new(column, state.board().size() - 1 - row)
}

pub fn square(state: &State, point: Point) -> Square {
    Square { row: state.board().size() - 1 - point.row(), column: point.column() }
}

/// Dead stones are in lower case, and `b` and `w` show whose the empty points are.
fn cells(state: &State, Shading { dead, owned }: Shading) -> Cells<'_> {
    let (board, side) = (state.board(), state.board().size());
    let stars =
        [if side < 15 { 5 } else { 9 }, 4].into_iter().find_map(|it| handicap_points(side, it));
    let cell = move |square| {
        let point = point(state, square);
        let owner = Colour::BOTH.into_iter().find(|&colour| owned[colour as usize].contains(point));
        let empty = Cell::new('.', "empty").styled(ink_on(223, WOOD[0]), LINES);
        let small = |letter: char| ascii(letter.to_ascii_lowercase());
        match (board.at(point), owner) {
            (Some(colour), _) if dead.contains(point) => {
                let (stone, face) = (stones::cell(colour, WOOD), small(colour.symbol()));
                Cell::new(stone.symbol, stone.word).styled(MARK, WARNING).shown_as(face, face)
            }
            (Some(colour), _) => stones::cell(colour, WOOD),
            (_, Some(owner)) => {
                let (stone, face) = (stones::cell(owner, WOOD), small(owner.initial()));
                empty.styled(stone.in_text.0, stone.on_screen.0).shown_as(face, face)
            }
            _ if stars.is_some_and(|stars| stars.contains(point)) => {
                empty.shown_as("+", "+").with_graphic("╋")
            }
            _ => empty.shown_as(".", ""),
        }
    };
    Cells::new(Size { rows: side, columns: side }, cell).named_by(|size, place| match place {
        Place::Square(Square { row, column }) => {
            Point::new(column, size.rows - 1 - row).to_string()
        }
        Place::Row(row) => (size.rows - row).to_string(),
        Place::Column(column) => column_letter(column).to_owned(),
    })
}

pub fn write_shaded(state: &State, shading: Shading, text: &mut Text) {
    let (cells, side) = (cells(state, shading), state.board().size());
    let last = state.last_stone().map(|last| square(state, last));
    let letters = format!("   {}", Vec::from_iter((0..side).map(column_letter)).join(" "));
    text.line(&letters);
    for row in 0..side {
        text.push(format_args!("{:>2}", side - row));
        cells.write_row(row, Spacing::Brackets(MARK, last), text);
        text.end_line();
    }
    // On a screen of 24 lines, the top of a large board soon scrolls away.
    if side > 13 {
        text.line(letters);
    }
}
