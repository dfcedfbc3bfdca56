//! As much of Life's plane as the screen holds, around the middle of the view.

use super::state::State;
use crate::console::{Area, Canvas, Style, Target, TerminalFeatures, ink, ink_on};
use crate::drawing::{Cell, Cells, Focus, Grid, MESSAGE_ROWS, cursor_style};
use crate::model::grid::{Direction, Size, Square};

const ALIVE: u8 = 34;
/// A cell outside a bounded grid has this face.
const OUTSIDE: &str = "##";
/// The cursor's colour on a dead cell, and on a live one.
const CURSOR: [u8; 2] = [208, 201];

#[derive(Default)]
pub struct Window {
    /// The cursor is so many rows down and columns right from the middle.
    pub cursor: (isize, isize),
    /// An enlarged cell is two columns wide, even on a terminal that could draw half blocks.
    pub is_enlarged: bool,
    /// The rows and columns of cells in the last picture.
    size: (usize, usize),
}

impl Window {
    /// Whether each character shows two cells, one above the other.
    pub fn is_dense(&self, features: TerminalFeatures) -> bool {
        features.has_unicode && !self.is_enlarged
    }

    /// The rows and columns of cells that the window shows on a picture's canvas.
    pub fn size_on(&self, canvas: &Canvas) -> (usize, usize) {
        let (rows, width) = (canvas.height().saturating_sub(MESSAGE_ROWS).max(4), canvas.width());
        if self.is_dense(canvas.features) { (2 * rows, width) } else { (rows, width / 2) }
    }

    pub fn put_cursor(&mut self, Square { row, column }: Square) {
        let from_middle = |place: usize, length: usize| place as isize - length as isize / 2;
        self.cursor = (from_middle(row, self.size.0), from_middle(column, self.size.1));
    }

    /// Moves the cursor, and returns `false` if it was at the edge already.
    pub fn move_cursor(&mut self, way: Direction, steps: usize) -> bool {
        let (size, from) = (self.size(), self.cursor_square());
        self.put_cursor((0..steps).fold(from, |at, _| size.step(at, way).unwrap_or(at)));
        self.cursor_square() != from
    }

    pub fn draw(&mut self, state: &State, focus: Focus, canvas: &mut Canvas) {
        self.size = self.size_on(canvas);
        self.put_cursor(self.cursor_square());
        let (cells, features) = (cells(state, self.size()), canvas.features);
        let cursor = Some(self.cursor_square()).filter(|_| !focus.is_finished);
        if self.is_dense(features) {
            return draw_half_blocks(&cells, cursor, canvas);
        }
        let cursor_style = cursor_style(canvas);
        Grid::new(cells.size, (1, 2)).draw_tiles(canvas, &|square| match cells.at(square) {
            cell if Some(square) == cursor => {
                (cursor_style, if cell.symbol == 'O' { "O]" } else { "[]" }.into())
            }
            cell if cell.symbol == 'O' && features.has_unicode => (cell.on_screen.0, "██".into()),
            Cell { on_screen: (style, face), .. } => (style, face.into()),
        });
    }

    fn size(&self) -> Size {
        Size { rows: self.size.0.max(1), columns: self.size.1.max(1) }
    }

    fn cursor_square(&self) -> Square {
        let place =
            |offset, length: usize| (length / 2).saturating_add_signed(offset).min(length - 1);
        Square {
            row: place(self.cursor.0, self.size().rows),
            column: place(self.cursor.1, self.size().columns),
        }
    }
}

/// The cells of a view of any size, around the middle of the prompt's.
pub fn cells(state: &State, size: Size) -> Cells<'_> {
    let is_alive = state.window_of(size);
    let alive = Cell::new('O', "alive").styled(ink(ALIVE), ink(ALIVE)).shown_as(" O", "O");
    let outside = Cell::new('.', "dead").styled(ink(244), ink(244)).shown_as(" #", OUTSIDE);
    let dead = Cell::new('.', "dead").styled(Style::new(), ink(244)).shown_as(" .", "·");
    Cells::new(size, move |square| match is_alive[size.index(square)] {
        true => alive,
        false if state.is_outside(square, size) => outside,
        false => dead,
    })
}

/// Draws two cells in each character. A click cannot tell them apart, and takes the upper one.
fn draw_half_blocks(cells: &Cells, cursor: Option<Square>, canvas: &mut Canvas) {
    let Size { rows, columns } = cells.size;
    for (top, left) in (0..rows / 2).flat_map(|top| (0..columns).map(move |left| (top, left))) {
        let halves = [0, 1].map(|half| cells.at(Square { row: 2 * top + half, column: left }));
        let lives = halves.map(|cell| cell.symbol == 'O');
        let half = cursor.filter(|at| (at.row / 2, at.column) == (top, left)).map(|at| at.row % 2);
        let target = Some(Target::Square(2 * top, left));
        canvas.set_target(Area { top, left, height: 1, width: 1 }, target);
        let (style, glyph) = match (half, lives) {
            (Some(half), _) if !canvas.features.has_colour => {
                (cursor_style(canvas), if lives[half] { "*" } else { "+" })
            }
            (Some(half), _) => {
                let colour = CURSOR[usize::from(lives[half])];
                (
                    if lives[1 - half] { ink_on(colour, ALIVE) } else { ink(colour) },
                    ["▀", "▄"][half],
                )
            }
            _ if halves.iter().all(|cell| cell.on_screen.1 == OUTSIDE) => (ink(244), "░"),
            (_, [false, false]) => continue,
            (_, [true, true]) => (ink(ALIVE), "█"),
            (_, [upper, _]) => (ink(ALIVE), if upper { "▀" } else { "▄" }),
        };
        canvas.write(top, left, style, glyph);
    }
}
