//! The Reversi board.

use super::board::SIZE;
use super::controls::Keyboard;
use super::state::State;
use crate::console::{Canvas, Style, ink_on};
use crate::drawing::{Board, Cell, Cells, Focus, Grid, Space, Spacing, stones};
use crate::engine_kit::bits::ones;
use crate::model::colour::Colour;
use crate::model::grid::column_headings;

const FELT: u8 = 28;
const LINES: Style = ink_on(22, FELT);
const MARK: Style = ink_on(226, FELT);

impl Board for State {
    type Keyboard = Keyboard;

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
    let plain = || Grid::new(SIZE, (1, 3));
    let grids = [plain().ruled(LINES).labelled(), plain().edged(LINES).labelled()];
    let (grid, features) = (Grid::first_that_fits(grids, canvas), canvas.features);
    let cells = cells(state, if focus.is_finished { 0 } else { state.board().moves() });
    grid.draw(canvas, &cells);
    // A circle alone is too small to tell at a glance who holds the board.
    for (colour, fill, face) in [(Colour::Black, 16, 240), (Colour::White, 231, 248)] {
        for index in ones(state.discs(colour)).filter(|_| features.has_graphics()) {
            let ((row, column), cell) =
                (grid.middle(SIZE.square(index)), cells.at(SIZE.square(index)));
            canvas.write(row, column - 1, ink_on(fill, FELT), "▐ ▌");
            canvas.write(row, column, ink_on(face, fill), cell.face_for(features).1);
        }
    }
    state.last_move().inspect(|last| grid.bracket(canvas, SIZE.square(last.0), ["(", ")"], MARK));
    grid.draw_focus(canvas, focus);
}
