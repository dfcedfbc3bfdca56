//! The minefield as it is shown.

use super::controls::Keyboard;
use super::narration::surroundings;
use super::view::PlayerView;
use crate::console::{Style, ink, ink_on};
use crate::drawing::{Board, Cell, Cells, Face, Grid, Place, Space, Spacing, ascii};
use crate::json::Fields;
use crate::model::grid::{Square, column_headings};

const OPEN: u8 = 255;
/// Covered squares are chequered, so that they can be counted.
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
                let has_shades = canvas.features.has_shades();
                let edge = if has_shades { ink_on(244, 244) } else { ink_on(240, 240) };
                let grids = [3, 2].map(|width| Grid::new(size, (1, width)).edged(edge).labelled());
                let grid = Grid::first_that_fits(grids, canvas);
                let grid = grid.following(focus.cursor, &mut keyboard.viewport, canvas);
                keyboard.update_odds(self, focus.is_finished);
                let with_odds = |square| {
                    let mut cell = cell(self, square);
                    if let Some(odds) = keyboard.odds().filter(|_| cell.symbol == '.') {
                        cell.on_screen = tinted(odds[size.index(square)], has_shades);
                    }
                    cell
                };
                grid.draw(canvas, &Cells::new(size, with_odds));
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
    let covered = COVERED[(square.row + square.column) % 2];
    match (seen.view.numbers[cell], seen.flagged[cell], seen.shows_mine(cell)) {
        (Some(0), ..) => Cell::new('0', "0").styled(plain, ink_on(16, OPEN)).shown_as(" ", " "),
        (Some(number), ..) => {
            let [in_text, on_screen] = NUMBERS.map(|colours| colours[usize::from(number) - 1]);
            let digit = char::from(b'0' + number);
            Cell::new(digit, ascii(digit)).styled(ink(in_text), ink_on(on_screen, OPEN))
        }
        _ if seen.exploded == Some(cell) => Cell::new('#', "exploded").styled(WRONG, WRONG),
        (_, true, false) if seen.mines_shown.is_some() => {
            Cell::new('x', "wrongly flagged").styled(WRONG, WRONG)
        }
        (_, true, _) => Cell::new('F', "flagged").styled(FLAG, FLAG),
        (.., true) => Cell::new('*', "mined").styled(plain.bold(), ink_on(16, covered)),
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
