//! The Connect 4 board.

use super::controls::Keyboard;
use super::size::columns;
use super::state::{self, Column, Piece, State};
use crate::console::{Canvas, Style, ink, ink_on};
use crate::drawing::{
    Board, Cell, Cells, Disc, Focus, Grid, Place, Space, Spacing, cursor_style, round_tiles,
};
use crate::model::grid::Square;

/// The pieces' colours in text, and on the screen.
const COLOURS: [[u8; 2]; 2] = [[196, 203], [33, 220]];
const BLUE: u8 = 26;
const FRAME: Style = ink_on(39, BLUE);
const HOLE: u8 = 17;
const WHITE: u8 = 231;
const LIT: u8 = 46;

impl Board for State {
    type Keyboard = Keyboard;

    const SYMBOLS: &str = ".XO";

    fn cells(&self) -> Cells<'_> {
        cells(self, None, None).read_by(|_, place| Some(super::narration::read(self, place)))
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

/// The screen shows where a piece would land in the column that is `aimed` at. The last piece may
/// still be `falling` through another cell.
fn cells(state: &State, aimed: Option<Column>, falling: Option<state::Cell>) -> Cells<'_> {
    let last = falling.or(state.last_cell());
    let winning = if falling.is_some() { Vec::new() } else { state.winning_lines().concat() };
    let landing = aimed.and_then(|column| state.landing(column)).filter(|_| falling.is_none());
    let cell = move |Square { row, column }| {
        let at = state::Cell { column: Column::at(column), height: state.size().rows - 1 - row };
        let piece = match state.last_cell() {
            Some(played) if last == Some(at) => state.piece(played),
            played => state.piece(at).filter(|_| played != Some(at)),
        };
        let Some(piece) = piece else {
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
    let falling = focus.motion.zip(state.last_cell()).map(|(motion, last)| {
        let fallen = ((size.rows - last.height) as f64 * motion.progress.powi(2)) as usize;
        state::Cell { height: size.rows - 1 - fallen, ..last }
    });
    let (cells, features) = (cells(state, aimed, falling), canvas.features);
    let large = round_tiles().map(|tile| match features.has_discs() {
        true => Grid::new(size, tile).headed(),
        false => Grid::new(size, tile).ruled(FRAME).labelled(),
    });
    let small = [5, 3].map(|width| Grid::new(size, (1, width)).ruled(FRAME).labelled());
    let grid = Grid::first_that_fits(large.chain(small), canvas);
    match features.has_discs() && grid.tile().0 > 1 {
        true => draw_discs(&grid, &cells, canvas),
        false => grid.draw_tiles(canvas, &|at| {
            let (style, face) = cells.at(at).on_screen;
            (style, face.into())
        }),
    }
    for name in columns(size) {
        let (style, label) = match aimed == Some(name) {
            true => (cursor_style(canvas), format!("[{name}]")),
            false => (Style::new().bold(), format!(" {name} ")),
        };
        canvas.write(0, grid.middle(Square { row: 0, column: name.index() }).1 - 1, style, &label);
    }
}

/// The last piece has a white middle, and the frame around a winning line is lit.
fn draw_discs(grid: &Grid, cells: &Cells, canvas: &mut Canvas) {
    let disc = Disc::new(grid.tile(), 0.9);
    let paper = |at| if cells.at(at).on_screen.1.starts_with('*') { LIT } else { BLUE };
    grid.draw_tiles(canvas, &|at| (ink_on(paper(at), paper(at)), "".into()));
    for at in grid.squares() {
        let (Cell { symbol, on_screen: (style, face), .. }, (row, column)) =
            (cells.at(at), grid.middle(at));
        let colour = "XO".find(symbol).map(|piece| COLOURS[piece][1]);
        disc.draw(canvas, grid.area(at), colour.unwrap_or(HOLE), paper(at));
        let (is_last, face) = (face.starts_with('('), face.trim());
        if let Some(colour) = colour.filter(|_| is_last && grid.tile().0 > 3) {
            Disc::new(grid.tile(), 0.45).draw(canvas, grid.area(at), WHITE, colour);
        }
        let style = colour.map_or(style, |colour| ink_on(16, if is_last { WHITE } else { colour }));
        canvas.write(row, column - face.chars().count() / 2, style, face);
    }
}
