//! The Reversi board.

use super::board::SIZE;
use super::controls::Keyboard;
use super::state::{Move, State};
use crate::console::{Canvas, Style, ink_on};
use crate::drawing::{
    Board, Cell, Cells, Disc, Focus, Grid, Space, Spacing, draw_tile, round_tiles, stones,
};
use crate::model::grid::column_headings;

const FELT: u8 = 28;
/// Large squares are chequered, since lines between them would take the room of the discs.
const CHEQUERS: [u8; 2] = [29, 35];
const LINES: Style = ink_on(22, FELT);
const MARK: Style = ink_on(226, FELT);

impl Board for State {
    type Keyboard = Keyboard;

    const SYMBOLS: &str = ".XO";

    fn cells(&self) -> Cells<'_> {
        cells(self, self.board().moves())
    }

    fn draw(&self, space: Space, _: &mut Keyboard) {
        let text = match space {
            Space::Lines(text) => text,
            Space::Screen(canvas, focus) => return draw_on_felt(self, focus, canvas),
        };
        let (cells, last) = (self.cells(), self.last_move().map(|last| SIZE.square(last.0)));
        text.line(format_args!("  {}", column_headings(SIZE.columns).concat()));
        for row in 0..SIZE.rows {
            text.push(format_args!("{:>2}", row + 1));
            cells.write_row(row, Spacing::Brackets(MARK, last), text);
            text.end_line();
        }
    }
}

/// The squares of the `moves` are marked.
fn cells(state: &State, moves: u64) -> Cells<'_> {
    Cells::new(SIZE, move |square| match (state.at(SIZE.index(square)), Cell::new('.', "empty")) {
        (Some(colour), _) => stones::cell(colour, [FELT; 2]),
        (_, empty) if moves >> SIZE.index(square) & 1 == 1 => {
            empty.styled(MARK, MARK).shown_as("*", "*")
        }
        (_, empty) => empty.styled(ink_on(114, FELT), LINES).shown_as(".", "·"),
    })
}

fn draw_on_felt(state: &State, focus: Focus, canvas: &mut Canvas) {
    let has_discs = canvas.features.has_discs();
    let large = round_tiles().map(|tile| match has_discs {
        true => Grid::new(SIZE, tile),
        false => Grid::new(SIZE, tile).ruled(LINES),
    });
    let small = [Grid::new(SIZE, (1, 3)).ruled(LINES), Grid::new(SIZE, (1, 3)).edged(LINES)];
    let grid = Grid::first_that_fits(large.chain(small).map(Grid::labelled), canvas);
    let moves = if focus.is_finished { 0 } else { state.board().moves() };
    let cells = cells(state, moves);
    grid.draw(canvas, &cells);
    if has_discs && grid.tile().0 > 1 {
        return draw_discs(state, moves, focus, &grid, canvas);
    }
    for index in (0..SIZE.area()).filter(|&index| turning(state, focus, index).is_some()) {
        let (row, column) = grid.middle(SIZE.square(index));
        canvas.write(row, column, MARK, "|");
    }
    state.last_move().inspect(|last| grid.bracket(canvas, SIZE.square(last.0), ["(", ")"], MARK));
    grid.draw_focus(canvas, focus);
}

fn draw_discs(state: &State, moves: u64, focus: Focus, grid: &Grid, canvas: &mut Canvas) {
    const SHARE: f64 = 0.9;
    let tile = grid.tile();
    let (flat, hint) = (Disc::new(tile, SHARE), Disc::new(tile, 0.35));
    let tilted = focus
        .motion
        .map(|motion| Disc::turned(tile, SHARE, (2.0 * motion.progress - 1.0).abs().max(0.2)));
    for (index, at) in grid.squares().enumerate() {
        let paper = focus.paper(at, CHEQUERS[(at.row + at.column) % 2]);
        let (area, has_cursor) = (grid.area(at), at == focus.cursor && !focus.is_finished);
        let face = match (moves >> index & 1 == 1, has_cursor) {
            (true, true) => "[*]",
            (true, false) => "*",
            (false, true) => "[ ]",
            (false, false) => "",
        };
        draw_tile(canvas, area, ink_on(if has_cursor { 16 } else { 226 }, paper), face);
        if face == "*" && area.height > 2 {
            hint.draw(canvas, area, 22, paper);
            let (row, column) = grid.middle(at);
            canvas.write(row, column, ink_on(226, 22), face);
        }
        let Some(colour) = state.at(index) else { continue };
        let (disc, colour) = match turning(state, focus, index).zip(tilted.as_ref()) {
            Some((progress, disc)) => (disc, if progress < 0.5 { colour.other() } else { colour }),
            None => (&flat, colour),
        };
        stones::draw(canvas, (disc, area), colour, paper, state.last_move() == Some(Move(index)));
    }
}

/// Tells how far the disc on a square has turned, if it is turning.
fn turning(state: &State, focus: Focus, index: usize) -> Option<f64> {
    let (before, progress) = focus.moving::<State>()?;
    before.at(index).filter(|&colour| state.at(index) != Some(colour)).map(|_| progress)
}
