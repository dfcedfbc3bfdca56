//! As much of Life's plane as the screen holds, around the middle of the view.

use super::state::State;
use crate::console::{Abilities, Area, Canvas, Style, Target, ink, ink_on};
use crate::front::keys::{Grid, MESSAGE_ROWS, Scene, cursor_style};
use crate::model::grid::{Direction, Size, Square};

const ALIVE: u8 = 34;
/// The cursor's colour on a dead cell, and on a live one.
const CURSOR: [u8; 2] = [208, 201];

#[derive(Default)]
pub struct Window {
    /// Rows down and columns right from the middle.
    pub cursor: (isize, isize),
    /// Whether cells are two columns wide although half blocks could be had.
    pub is_enlarged: bool,
    /// The rows and columns of cells in the last picture.
    size: (usize, usize),
}

impl Window {
    /// Whether each character shows two cells, one above the other.
    pub fn is_dense(&self, abilities: Abilities) -> bool {
        abilities.has_unicode && !self.is_enlarged
    }

    /// The rows and columns of cells that it shows on a picture's canvas.
    pub fn size_on(&self, canvas: &Canvas) -> (usize, usize) {
        let (rows, width) = (canvas.height().saturating_sub(MESSAGE_ROWS).max(4), canvas.width());
        if self.is_dense(canvas.abilities) { (2 * rows, width) } else { (rows, width / 2) }
    }

    pub fn put_cursor(&mut self, Square { row, column }: Square) {
        let from_middle = |place: usize, length: usize| place as isize - length as isize / 2;
        self.cursor = (from_middle(row, self.size.0), from_middle(column, self.size.1));
    }

    /// Returns `false` if it was at the edge already.
    pub fn move_cursor(&mut self, way: Direction, steps: usize) -> bool {
        let (size, from) = (self.size(), self.cursor_square());
        self.put_cursor((0..steps).fold(from, |at, _| size.step(at, way).unwrap_or(at)));
        self.cursor_square() != from
    }

    pub fn draw(&mut self, scene: &Scene<State>, canvas: &mut Canvas) {
        let is_dense = self.is_dense(canvas.abilities);
        self.size = self.size_on(canvas);
        self.put_cursor(self.cursor_square());
        let (size, cursor) =
            (self.size(), Some(self.cursor_square()).filter(|_| !scene.is_finished));
        let cells = scene.state.window_of(size);
        if is_dense {
            draw_half_blocks(&cells, size, cursor, canvas);
            return draw_outside(scene.state, size, cursor, canvas);
        }
        let (has_blocks, cursor_style) = (canvas.abilities.has_unicode, cursor_style(canvas));
        Grid::new(size, (1, 2)).draw(canvas, |square| {
            match (cells[size.index(square)], Some(square) == cursor) {
                (true, true) => (cursor_style, "O]".into()),
                (false, true) => (cursor_style, "[]".into()),
                (true, false) => (ink(ALIVE), if has_blocks { "██" } else { "O" }.into()),
                _ if scene.state.is_outside(square, size) => (ink(244), "##".into()),
                (false, false) => (ink(244), "·".into()),
            }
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

/// Shades each character whose two halves are both outside a bounded grid.
fn draw_outside(state: &State, size: Size, cursor: Option<Square>, canvas: &mut Canvas) {
    let tops = (0..size.area()).map(|index| size.square(index)).filter(|top| top.row % 2 == 0);
    for top in tops.filter(|_| state.rule().grid.is_some()) {
        let halves = [top, Square { row: top.row + 1, ..top }];
        if halves.iter().all(|&half| state.is_outside(half, size) && cursor != Some(half)) {
            canvas.write(top.row / 2, top.column, ink(244), "░");
        }
    }
}

/// A click cannot tell the halves apart, so it takes the upper one.
fn draw_half_blocks(cells: &[bool], size: Size, cursor: Option<Square>, canvas: &mut Canvas) {
    for (top, left) in
        (0..size.rows / 2).flat_map(|top| (0..size.columns).map(move |left| (top, left)))
    {
        let halves =
            [0, 1].map(|half| cells[size.index(Square { row: 2 * top + half, column: left })]);
        let half = cursor.filter(|at| (at.row / 2, at.column) == (top, left)).map(|at| at.row % 2);
        let (style, glyph) = match (half, halves) {
            (Some(half), _) if !canvas.abilities.has_colour => {
                (cursor_style(canvas), if halves[half] { "*" } else { "+" })
            }
            (Some(half), _) => {
                let colour = CURSOR[usize::from(halves[half])];
                (
                    if halves[1 - half] { ink_on(colour, ALIVE) } else { ink(colour) },
                    ["▀", "▄"][half],
                )
            }
            (None, [false, false]) => (Style::new(), " "),
            (None, [upper, lower]) => (
                ink(ALIVE),
                if upper && lower {
                    "█"
                } else if upper {
                    "▀"
                } else {
                    "▄"
                },
            ),
        };
        canvas.write(top, left, style, glyph);
        canvas.set_target(
            Area { top, left, height: 1, width: 1 },
            Some(Target::Square(2 * top, left)),
        );
    }
}
