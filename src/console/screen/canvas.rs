//! A canvas is a picture made of cells, each of which knows what a click on it means.

use clap::builder::styling::Effects;

use super::Key;
use crate::console::{Palette, Style, Text};

/// What the terminal can show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TerminalFeatures {
    pub has_colour: bool,
    pub palette: Palette,
    pub has_unicode: bool,
}

/// An area is a rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub top: usize,
    pub left: usize,
    pub height: usize,
    pub width: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The target is a row and a column of a board or a list.
    Square(usize, usize),
    Key(Key),
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub symbol: char,
    pub style: Style,
    pub target: Option<Target>,
}

impl Cell {
    pub const BLANK: Self = Self { symbol: ' ', style: Style::new(), target: None };

    pub fn looks_like(&self, other: &Self) -> bool {
        self.symbol == other.symbol && self.style == other.style
    }
}

#[derive(Clone)]
pub struct Canvas {
    pub features: TerminalFeatures,
    /// The caret is the terminal's own cursor, as a row and a column. It shows only during typing.
    pub caret: Option<(usize, usize)>,
    height: usize,
    width: usize,
    cells: Vec<Cell>,
    /// The extent counts the rows and columns that were drawn on, even beyond the canvas.
    extent: (usize, usize),
}

impl Canvas {
    pub fn new(height: usize, width: usize, features: TerminalFeatures) -> Self {
        let cells = vec![Cell::BLANK; height * width];
        Self { features, caret: None, height, width, cells, extent: (0, 0) }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn extent(&self) -> (usize, usize) {
        self.extent
    }

    pub fn has_room_for(&self, height: usize, width: usize) -> bool {
        height <= self.height && width <= self.width
    }

    /// Gives a cell, which is blank for a place off the canvas.
    pub fn cell(&self, row: usize, column: usize) -> Cell {
        let is_inside = self.has_room_for(row + 1, column + 1);
        if is_inside { self.cells[row * self.width + column] } else { Cell::BLANK }
    }

    /// Gives all the cells, row by row.
    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Writes a line, and returns the column after it. Cells keep their targets.
    pub fn write(&mut self, row: usize, column: usize, style: Style, text: &str) -> usize {
        let TerminalFeatures { palette, has_unicode, .. } = self.features;
        let style = self.features.limit(style);
        let (for_text, for_blocks) = (palette.for_text(style), palette.for_blocks(style));
        let length = text.chars().count();
        for (cell, symbol) in self.run_mut(row, column, length).iter_mut().zip(text.chars()) {
            cell.symbol = one_column_wide(symbol, has_unicode);
            cell.style = if matches!(symbol, '▀'..='▐') { for_blocks } else { for_text };
        }
        column + length
    }

    pub fn fill(&mut self, area: Area, style: Style) {
        let style = self.features.palette.for_text(self.features.limit(style));
        self.change_each(area, |cell| (cell.symbol, cell.style) = (' ', style));
    }

    pub fn set_target(&mut self, area: Area, target: Option<Target>) {
        self.change_each(area, |cell| cell.target = target);
    }

    /// Finds the cells that have this target, which make up one rectangle.
    pub fn area_of(&self, target: Target) -> Option<Area> {
        let has_it = |cell: &Cell| cell.target == Some(target);
        let (first, last) =
            (self.cells.iter().position(has_it)?, self.cells.iter().rposition(has_it)?);
        let (top, left) = (first / self.width, first % self.width);
        Some(Area {
            top,
            left,
            height: last / self.width + 1 - top,
            width: last % self.width + 1 - left,
        })
    }

    /// Copies all that was drawn on `other`.
    pub fn paste(&mut self, top: usize, left: usize, other: &Self) {
        for row in 0..other.extent.0 {
            let cells = self.run_mut(top + row, left, other.extent.1);
            for (column, cell) in cells.iter_mut().enumerate() {
                *cell = other.cell(row, column);
            }
        }
    }

    /// Adds the picture to a text as ordinary lines, down to the last one that was drawn on.
    pub fn add_to(&self, text: &mut Text) {
        for row in self.cells.chunks(self.width).take(self.extent.0) {
            let end = row.iter().rposition(|cell| !cell.looks_like(&Cell::BLANK));
            for run in row[..end.map_or(0, |last| last + 1)].chunk_by(|a, b| a.style == b.style) {
                text.paint(run[0].style, String::from_iter(run.iter().map(|cell| cell.symbol)));
            }
            text.end_line();
        }
    }

    fn change_each(&mut self, area: Area, change: impl Fn(&mut Cell)) {
        for row in area.top..area.top + area.height {
            self.run_mut(row, area.left, area.width).iter_mut().for_each(&change);
        }
    }

    /// Counts a run of cells in a row as drawn on, and gives those that lie on the canvas.
    fn run_mut(&mut self, row: usize, left: usize, length: usize) -> &mut [Cell] {
        if length > 0 {
            self.extent = (self.extent.0.max(row + 1), self.extent.1.max(left + length));
        }
        let (start, end) = (row * self.width + left, row * self.width + self.width);
        self.cells.get_mut(start..end.min(start + length)).unwrap_or_default()
    }
}

impl TerminalFeatures {
    /// A terminal with no features shows plain ASCII alone.
    pub const NONE: Self = Self { has_colour: false, palette: Palette::Full, has_unicode: false };

    /// Whether shades of one colour can be told apart.
    pub fn has_shades(self) -> bool {
        self.has_colour && self.palette == Palette::Full
    }

    /// Whether shapes can be drawn in coloured blocks.
    pub fn has_graphics(self) -> bool {
        self.has_colour && self.has_unicode
    }

    /// Whether pieces can be round. The fonts of simple terminals lack the blocks for that.
    pub fn has_discs(self) -> bool {
        self.has_shades() && self.has_unicode
    }

    /// Coloured text is bold only to brighten it, so without its colour it is plain.
    fn limit(self, style: Style) -> Style {
        match style.get_fg_color() {
            _ if self.has_colour => style,
            Some(_) => Style::new().effects(style.get_effects().remove(Effects::BOLD)),
            None => style.bg_color(None),
        }
    }
}

/// A control code, or a character that may be wider or narrower than a cell, would spoil its row.
fn one_column_wide(symbol: char, has_unicode: bool) -> char {
    match symbol {
        ' '..='~' => symbol,
        '\u{ad}' | '\u{483}'..='\u{489}' => '?',
        '\u{a0}'..='\u{2ff}' | '\u{370}'..='\u{52f}' | '←'..='↓' | '─'..='◯' if has_unicode => {
            symbol
        }
        '─' => '-',
        '│' => '|',
        '┌'..='╋' => '+',
        '·' => '.',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_drawn_past_an_edge_is_cut_off_but_counts_in_the_extent() {
        let mut canvas = Canvas::new(2, 3, TerminalFeatures::NONE);
        assert_eq!(canvas.write(0, 1, Style::new(), "abcd"), 5);
        canvas.write(0, 4, Style::new(), "ef");
        canvas.write(2, 0, Style::new(), "g");
        canvas.write(9, 9, Style::new(), "");
        assert_eq!(String::from_iter(canvas.cells().iter().map(|cell| cell.symbol)), " ab   ");
        assert_eq!(canvas.extent(), (3, 6));
    }
}
