//! The Connect 4 board.

use super::controls::Keyboard;
use super::size::columns;
use super::state::{self, Column, Piece, State};
use crate::console::{Area, Canvas, Style, ink, ink_on};
use crate::drawing::{Board, Cell, Cells, Focus, Grid, Place, Space, Spacing, cursor_style};
use crate::model::grid::Square;

/// The pieces' colours in text, and on the screen.
const COLOURS: [[u8; 2]; 2] = [[196, 203], [33, 220]];
const FRAME: Style = ink_on(39, 26);
const HOLE: u8 = 17;
const LIT: u8 = 46;
const DISC: &str = " ▄▄▄ \n█████\n ▀▀▀ ";

impl Board for State {
    type Keyboard = Keyboard;

    fn cells(&self) -> Cells<'_> {
        cells(self, None).read_by(|_, place| Some(super::narration::read(self, place)))
    }

    fn draw(&self, space: Space, _: &mut Keyboard) {
        match space {
            Space::Lines(text) => self.cells().write(Spacing::Fields(0), text),
            Space::Screen(canvas, focus) => draw_in_frame(self, focus, canvas),
        }
    }
}

/// The square where a piece dropped in `column` would land.
pub fn landing_square(state: &State, column: Column) -> Option<Square> {
    Some(square_of(state, state.landing(column)?))
}

pub fn square_of(state: &State, cell: state::Cell) -> Square {
    Square { row: state.size().rows - 1 - cell.height, column: cell.column.index() }
}

/// The screen shows where a piece would land in the column that is `aimed` at.
fn cells(state: &State, aimed: Option<Column>) -> Cells<'_> {
    let (last, winning) = (state.last_cell(), state.winning_lines().concat());
    let landing = aimed.and_then(|column| state.landing(column));
    let cell = move |Square { row, column }| {
        let at = state::Cell { column: Column::at(column), height: state.size().rows - 1 - row };
        let Some(piece) = state.piece(at) else {
            let is_landing = landing == Some(at);
            let ink = if is_landing { COLOURS[state.to_move() as usize][1] } else { HOLE };
            let empty = Cell::new('.', "empty").styled(Style::new(), ink_on(ink, HOLE));
            return empty.shown_as(".", if is_landing { " v " } else { " · " });
        };
        let ([in_text, on_screen], is_x) = (COLOURS[piece as usize], piece == Piece::X);
        let (in_text, on_screen, faces) = match (winning.contains(&at), last == Some(at)) {
            (true, _) => (ink_on(231, in_text), LIT, ["*X*", "*O*"]),
            (_, true) => (ink_on(231, in_text), on_screen, ["(X)", "(O)"]),
            _ => (ink(in_text), on_screen, [" X ", " O "]),
        };
        let cell = if is_x { Cell::new('X', "X") } else { Cell::new('O', "O") };
        cell.styled(in_text, ink_on(16, on_screen)).shown_as(cell.word, faces[piece as usize])
    };
    Cells::new(state.size(), cell).named_by(|_, place| match place {
        Place::Column(column) => Column::at(column).to_string(),
        _ => place.usual_name(),
    })
}

fn draw_in_frame(state: &State, focus: Focus, canvas: &mut Canvas) {
    let aimed = Some(Column::at(focus.cursor.column)).filter(|_| !focus.is_finished);
    let size = state.size();
    let ruled = |width| Grid::new(size, (1, width)).ruled(FRAME).labelled();
    let (cells, large) = (cells(state, aimed), Grid::new(size, (3, 6)).labelled());
    let has_discs =
        canvas.features.has_graphics() && canvas.has_room_for(large.height(), large.width());
    let grid = if has_discs { large } else { Grid::first_that_fits([ruled(5), ruled(3)], canvas) };
    grid.draw_tiles(canvas, &|at| match cells.at(at).on_screen {
        (style, _) if has_discs => (FRAME.fg_color(style.get_bg_color()), DISC.into()),
        (style, face) => (style, face.into()),
    });
    if has_discs {
        for at in grid.squares() {
            let (area, (style, face)) = (grid.area(at), cells.at(at).on_screen);
            canvas.write(area.top + 1, area.left + 1, style, face);
        }
        // Each disc is drawn with the frame to its right, so only the left edge is missing.
        let first = grid.area(Square { row: 0, column: 0 });
        canvas.fill(Area { left: first.left - 1, height: 3 * size.rows, width: 1, ..first }, FRAME);
    }
    for name in columns(size) {
        let (style, label) = match aimed == Some(name) {
            true => (cursor_style(canvas), format!("[{name}]")),
            false => (Style::new().bold(), format!(" {name} ")),
        };
        canvas.write(0, grid.middle(Square { row: 0, column: name.index() }).1 - 1, style, &label);
    }
}
