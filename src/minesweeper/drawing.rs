//! The minefield as it is shown.

use super::controls::Keyboard;
use super::narration::surroundings;
use super::view::PlayerView;
use crate::console::{Style, ink, ink_on};
use crate::drawing::{
    Board, Cell, Cells, Face, Grid, Place, Space, Spacing, ascii, draw_tile, in_large_digits,
    round_tiles,
};
use crate::json::Fields;
use crate::model::grid::{Square, column_headings};

/// Squares are chequered, so that they can be counted.
const OPEN: [u8; 2] = [231, 255];
const COVERED: [u8; 2] = [249, 247];
/// The numbers' colours in text, and on the screen.
const NUMBERS: [[u8; 8]; 2] =
    [[33, 34, 196, 135, 166, 37, 199, 244], [21, 28, 160, 18, 88, 30, 16, 240]];
/// The tints run from a low chance of a mine to a high one.
const TINTS: [u8; 6] = [151, 193, 229, 222, 216, 210];
const WRONG: Style = ink_on(231, 160);
const FLAG: Style = ink_on(16, 220);

impl Board for PlayerView {
    type Keyboard = Keyboard;

    const SYMBOLS: &str = ".012345678F?*#x";

    fn cells(&self) -> Cells<'_> {
        Cells::new(self.view.size, |square| cell(self, square)).read_by(|_, place| {
            let Place::Square(square) = place else { return None };
            Some(surroundings(self, self.view.size.index(square)))
        })
    }

    fn draw(&self, space: Space, keyboard: &mut Keyboard) {
        let size = self.view.size;
        match space {
            Space::Lines(text) => {
                let (cells, margin) = (self.cells(), size.rows.to_string().len());
                for letters in column_headings(size.columns) {
                    text.line(format_args!("{:margin$}  {letters}", ""));
                }
                for row in 0..size.rows {
                    text.push(format_args!("{:>margin$} |", row + 1));
                    cells.write_row(row, Spacing::Spaces, text);
                    text.line(" |");
                }
            }
            Space::Screen(canvas, focus) => {
                // Among 8 colours, the usual edge would look like covered squares.
                let (has_shades, has_graphics) =
                    (canvas.features.has_shades(), canvas.features.has_graphics());
                let edge = if has_shades { ink_on(244, 244) } else { ink_on(240, 240) };
                let tiles = round_tiles().chain([(2, 4), (1, 3), (1, 2)]);
                let grids = tiles.map(|tile| Grid::new(size, tile).edged(edge).labelled());
                let grid = Grid::first_that_fits(grids, canvas);
                let grid = grid.following(focus.cursor, &mut keyboard.viewport, canvas);
                keyboard.update_odds(self, focus.is_finished);
                let with_odds = |square| {
                    let mut cell = cell(self, square);
                    if let Some(odds) = keyboard.odds().filter(|_| matches!(cell.symbol, '.' | '?'))
                    {
                        cell.on_screen = tinted(odds[size.index(square)], has_shades);
                    }
                    cell
                };
                grid.draw(canvas, &Cells::new(size, with_odds));
                for at in grid.squares().filter(|_| has_graphics) {
                    let (style, face) = cell(self, at).on_screen;
                    if let Some(large) = in_large_digits(face, grid.tile()) {
                        draw_tile(canvas, grid.area(at), style, &large);
                    }
                }
                grid.draw_focus(canvas, focus);
            }
        }
    }

    fn fields(&self) -> Fields {
        vec![("mines", self.view.mines.into())]
    }
}

fn cell(seen: &PlayerView, square: Square) -> Cell {
    let (cell, plain) = (seen.view.size.index(square), Style::new());
    let [covered, open] = [COVERED, OPEN].map(|shades| shades[(square.row + square.column) % 2]);
    match (seen.view.numbers[cell], seen.flagged[cell], seen.shows_mine(cell)) {
        (Some(0), ..) => Cell::new('0', "0").styled(plain, ink_on(16, open)).shown_as(" ", " "),
        (Some(number), ..) => {
            let [in_text, on_screen] = NUMBERS.map(|colours| colours[usize::from(number) - 1]);
            let digit = char::from(b'0' + number);
            Cell::new(digit, ascii(digit)).styled(ink(in_text), ink_on(on_screen, open))
        }
        _ if seen.exploded == Some(cell) => Cell::new('#', "exploded").styled(WRONG, WRONG),
        (_, true, false) if seen.mines_shown.is_some() => {
            Cell::new('x', "wrongly flagged").styled(WRONG, WRONG)
        }
        (_, true, _) => Cell::new('F', "flagged").styled(FLAG, FLAG),
        (.., true) => Cell::new('*', "mined").styled(plain.bold(), ink_on(16, covered)),
        _ if seen.marked.contains(&cell) => {
            Cell::new('?', "marked as unsure").styled(ink(135), ink_on(90, covered))
        }
        _ => Cell::new('.', "covered").styled(plain, ink_on(240, covered)).shown_as(".", "·"),
    }
}

/// Without shades of colour, a denser symbol stands for a deeper tint.
fn tinted(chance: f64, has_shades: bool) -> Face {
    let step = [0.1, 0.2, 0.3, 0.45, 0.65].into_iter().filter(|&limit| chance >= limit).count();
    match chance {
        0.0 => (ink_on(16, 77), "s"),
        1.0 => (ink_on(231, 167), "!"),
        _ if has_shades => (ink_on(240, TINTS[step]), "·"),
        _ => (ink_on(240, TINTS[step]), [".", ",", ":", "=", "%", "@"][step]),
    }
}
