//! Draws a board of tiles, with its labels, its lines and its marks, through a viewport if need be.

use std::borrow::Cow;
use std::ops::Range;

use super::board::{Focus, GAP, PANEL_WIDTHS};
use super::cells::{Cells, Place};
use crate::console::{Area, Canvas, Style, Target, ink, ink_on};
use crate::model::grid::{Size, Square};

/// A board that fills the screen leaves these rows for messages.
pub const MESSAGE_ROWS: usize = 2;
pub const LABEL: Style = ink(244);
pub const MARKED: Style = ink_on(231, 127);

pub struct Grid {
    size: Size,
    /// The rows and columns of a tile.
    cell: (usize, usize),
    /// The style of the lines around every tile, if there are any.
    lines: Option<Style>,
    /// The style of a column on either side, which gives brackets room.
    edge: Option<Style>,
    /// The rows above the tiles and the columns to their left, which hold the labels.
    margin: (usize, usize),
    left: usize,
    rows: Range<usize>,
    columns: Range<usize>,
}

/// The top left square in view.
#[derive(Default)]
pub struct Viewport(usize, usize);

impl Grid {
    pub fn new(size: Size, cell: (usize, usize)) -> Self {
        let (rows, columns) = (0..size.rows, 0..size.columns);
        Self { size, cell, lines: None, edge: None, margin: (0, 0), left: 0, rows, columns }
    }

    pub fn ruled(self, lines: Style) -> Self {
        Self { lines: Some(lines), ..self }
    }

    pub fn edged(self, edge: Style) -> Self {
        Self { edge: Some(edge), ..self }
    }

    /// Names of two letters stand upright over narrow columns.
    pub fn labelled(self) -> Self {
        let is_upright = self.size.columns > 26 && self.cell.1 < 3;
        Self { margin: (1 + usize::from(is_upright), self.size.rows.to_string().len() + 1), ..self }
    }

    /// Leaves a row above the tiles, for headings that the game draws itself.
    pub fn headed(self) -> Self {
        Self { margin: (1, 0), ..self }
    }

    pub fn indented(self, left: usize) -> Self {
        Self { left, ..self }
    }

    /// Takes the first grid that fits the canvas whole, or else the last. One whose tiles have several
    /// rows must also leave room for the text beside it.
    pub fn first_that_fits(grids: impl IntoIterator<Item = Self>, canvas: &Canvas) -> Self {
        let mut grids = grids.into_iter().peekable();
        loop {
            let grid = grids.next().expect("the last is always taken");
            let beside = if grid.cell.0 > 1 { GAP + PANEL_WIDTHS[0] } else { 0 };
            if grids.peek().is_none() || canvas.has_room_for(grid.height(), grid.width() + beside) {
                return grid;
            }
        }
    }

    /// The rows and columns of a tile.
    pub fn tile(&self) -> (usize, usize) {
        self.cell
    }

    /// Shows as much as fits around `focus`. The view jumps now and then, so that most steps change
    /// only a few cells.
    pub fn following(mut self, focus: Square, view: &mut Viewport, canvas: &Canvas) -> Self {
        let (frame, pitch) = (self.border(), self.pitch());
        let beside = self.margin.1 + 2 * frame.1;
        let fits_whole = canvas.has_room_for(self.height() + 1, self.width());
        let above = self.margin.0 + frame.0 + if fits_whole { 0 } else { MESSAGE_ROWS };
        let follow = |first: &mut usize, focus: usize, room: usize, length: usize| {
            let room = room.max(3).min(length);
            let lead = (room / 4).min(4);
            if !(*first + lead..*first + room - lead).contains(&focus) {
                *first = focus.saturating_sub(room / 2);
            }
            *first = (*first).min(length - room);
            *first..*first + room
        };
        let room = (canvas.height().saturating_sub(above), canvas.width().saturating_sub(beside));
        self.rows = follow(&mut view.0, focus.row, room.0 / pitch.0, self.size.rows);
        self.columns = follow(&mut view.1, focus.column, room.1 / pitch.1, self.size.columns);
        self
    }

    pub fn shows(&self, square: Square) -> bool {
        self.rows.contains(&square.row) && self.columns.contains(&square.column)
    }

    pub fn height(&self) -> usize {
        self.margin.0 + self.border().0 + self.rows.len() * self.pitch().0
    }

    pub fn width(&self) -> usize {
        let edges = self.border().1 + usize::from(self.edge.is_some());
        self.margin.1 + edges + self.columns.len() * self.pitch().1
    }

    /// Draws the cells that are in view, and their labels if the grid has room for them.
    pub fn draw(&self, canvas: &mut Canvas, cells: &Cells) {
        let features = canvas.features;
        self.draw_tiles(canvas, &|square| {
            let (style, face) = cells.at(square).face_for(features);
            (style, face.into())
        });
        if self.margin != (0, 0) {
            self.draw_labels(canvas, cells);
        }
    }

    /// Draws each square in view. `tile` gives its style, and one or more lines to centre on it.
    pub fn draw_tiles<'a>(
        &self,
        canvas: &mut Canvas,
        tile: &dyn Fn(Square) -> (Style, Cow<'a, str>),
    ) {
        let (top, left) = (self.margin.0, self.left + self.margin.1);
        let whole =
            Area { top, left, height: self.height() - top, width: self.width() - self.margin.1 };
        self.edge.inspect(|&style| canvas.fill(whole, style));
        self.lines.inspect(|&style| draw_lines(canvas, whole, self.pitch(), style));
        for square in self.squares() {
            let (area, (style, text)) = (self.area(square), tile(square));
            draw_tile(canvas, area, style, &text);
            canvas.set_target(area, Some(Target::Square(square.row, square.column)));
        }
    }

    pub fn draw_labels(&self, canvas: &mut Canvas, cells: &Cells) {
        for column in self.columns.clone() {
            let (_, middle) = self.middle(Square { row: self.rows.start, column });
            let name = format!("{:>1$}", cells.name(Place::Column(column)), self.margin.0);
            let lines =
                if self.margin.0 == 1 { vec![&*name] } else { vec![&name[..1], &name[1..]] };
            for (row, line) in lines.into_iter().enumerate() {
                canvas.write(row, middle, LABEL, line);
            }
        }
        for row in self.rows.clone() {
            let (middle, _) = self.middle(Square { row, column: self.columns.start });
            let name = format!("{:>1$}", cells.name(Place::Row(row)), self.margin.1 - 1);
            canvas.write(middle, self.left, LABEL, &name);
        }
    }

    /// Marks the squares that the message speaks of, and then the cursor.
    pub fn draw_focus(&self, canvas: &mut Canvas, focus: Focus) {
        for &square in focus.marked.iter().filter(|&&square| self.shows(square)) {
            let ((row, column), width) = (self.middle(square), self.cell.1.min(3));
            let symbol = canvas.cell(row, column).symbol;
            match canvas.features.has_colour {
                true => {
                    _ = canvas.write(row, column + 2 - width, MARKED, &format!("{symbol:^width$}"))
                }
                false => self.bracket(canvas, square, ["<", ">"], MARKED),
            }
        }
        if !focus.is_finished || self.squares().count() < self.size.area() {
            self.draw_cursor(canvas, focus.cursor);
        }
    }

    /// On a tile of several rows, the cursor runs down both sides.
    pub fn draw_cursor(&self, canvas: &mut Canvas, square: Square) {
        let style = cursor_style(canvas);
        if self.cell.0 == 1 || !self.shows(square) {
            return self.bracket(canvas, square, ["[", "]"], style);
        }
        let Area { top, left, height, width } = self.area(square);
        for row in top..top + height {
            canvas.write(row, left, style, "[");
            canvas.write(row, left + width - 1, style, "]");
        }
    }

    pub fn bracket(&self, canvas: &mut Canvas, square: Square, ends: [&str; 2], style: Style) {
        if self.shows(square) {
            let (row, column) = self.middle(square);
            canvas.write(row, column - 1, style, ends[0]);
            canvas.write(row, column + 1, style, ends[1]);
        }
    }

    pub fn area(&self, square: Square) -> Area {
        let (border, pitch) = (self.border(), self.pitch());
        Area {
            top: self.margin.0 + border.0 + (square.row - self.rows.start) * pitch.0,
            left: self.left
                + self.margin.1
                + border.1
                + (square.column - self.columns.start) * pitch.1,
            height: self.cell.0,
            width: self.cell.1,
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns.clone();
        self.rows
            .clone()
            .flat_map(move |row| columns.clone().map(move |column| Square { row, column }))
    }

    pub fn middle(&self, square: Square) -> (usize, usize) {
        let area = self.area(square);
        (area.top + (area.height - 1) / 2, area.left + (area.width - 1) / 2)
    }

    /// The rows above the first tile and the columns before it, besides the labels.
    fn border(&self) -> (usize, usize) {
        let is_ruled = self.lines.is_some();
        (is_ruled.into(), (is_ruled || self.edge.is_some()).into())
    }

    fn pitch(&self) -> (usize, usize) {
        let line = usize::from(self.lines.is_some());
        (self.cell.0 + line, self.cell.1 + line)
    }
}

/// Gives tiles that look square and have a middle column, from the largest down to two rows.
pub fn round_tiles() -> impl Iterator<Item = (usize, usize)> {
    (2..=7).rev().map(|height| (height, 2 * height + 1))
}

/// Fills an area, and centres one or more lines on it.
pub fn draw_tile(canvas: &mut Canvas, area: Area, style: Style, text: &str) {
    canvas.fill(area, style);
    let first = area.top + (area.height - text.lines().count().max(1)) / 2;
    for (row, line) in (first..).zip(text.lines()) {
        canvas.write(
            row,
            area.left + area.width.saturating_sub(line.chars().count()) / 2,
            style,
            line,
        );
    }
}

/// The glyph where lines meet, at a place among so many rows and columns of them.
pub fn crossing(at: Square, lines: Size) -> char {
    let third =
        |place: usize, count: usize| usize::from(place > 0) + usize::from(place + 1 == count);
    [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']][third(at.row, lines.rows)]
        [third(at.column, lines.columns)]
}

/// Draws a box around `area`, divided every `pitch` rows and columns.
pub fn draw_lines(canvas: &mut Canvas, area: Area, pitch: (usize, usize), style: Style) {
    let size = Size { rows: area.height, columns: area.width };
    for row in 0..area.height {
        let line = (0..area.width).map(|column| match (row % pitch.0, column % pitch.1) {
            (0, 0) => crossing(Square { row, column }, size),
            (0, _) => '─',
            (_, 0) => '│',
            _ => ' ',
        });
        canvas.write(area.top + row, area.left, style, &String::from_iter(line));
    }
}

pub fn cursor_style(canvas: &Canvas) -> Style {
    match canvas.features {
        features if features.has_shades() => ink_on(16, 226),
        // Among 8 colours, a yellow cursor would vanish on a wooden board.
        features if features.has_colour => ink_on(231, 201),
        _ => Style::new().invert(),
    }
}
