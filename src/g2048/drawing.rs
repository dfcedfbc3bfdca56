//! The 2048 board.

use std::sync::LazyLock;

use super::board::{Rank, value};
use super::controls::Keyboard;
use super::state::State;
use crate::console::{Style, ink_on};
use crate::drawing::{Board, Cell, Cells, Grid, Space, Spacing};
use crate::json::{Fields, Json};

const FRAME: Style = ink_on(238, 238);
const EMPTY: Style = ink_on(241, 241);

/// Each rank's tile as text.
static NUMBERS: LazyLock<[String; 32]> =
    LazyLock::new(|| std::array::from_fn(|rank| value(rank as Rank).to_string()));

impl Board for State {
    type Keyboard = Keyboard;

    /// The symbols are never shown, since JSON has the tiles as numbers.
    fn cells(&self) -> Cells<'_> {
        let board = self.board();
        Cells::new(board.size(), move |square| match board.at(square) {
            0 => Cell::new('.', "blank").styled(Style::new(), EMPTY).shown_as(".", ""),
            rank => {
                let (number, style) = (&*NUMBERS[usize::from(rank)], tile_style(rank));
                Cell::new('#', number).styled(style, style).shown_as(number, number)
            }
        })
    }

    fn draw(&self, space: Space, _: &mut Keyboard) {
        let (cells, digits) = (self.cells(), self.board().highest().to_string().len());
        match space {
            Space::Lines(text) => cells.write(Spacing::Fields(5.max(digits + 1)), text),
            Space::Screen(canvas, _) => {
                let plain = |height, width: usize| Grid::new(cells.size, (height, width));
                let [large, small] =
                    [plain(3, 8), plain(1, 6.max(digits))].map(|grid| grid.ruled(FRAME));
                let grid =
                    Grid::first_that_fits([large, small, plain(1, 5.max(digits + 1))], canvas);
                grid.draw(canvas, &cells);
                if let Some(newest) = self.newest() {
                    let (area, (style, _)) = (grid.area(newest), cells.at(newest).on_screen);
                    canvas.write(area.top, area.left + area.width - 2, style, "+");
                }
            }
        }
    }

    fn fields(&self) -> Fields {
        let board = self.board();
        let rows = board.rows().map(|row| Json::list(row.iter().copied().map(value)));
        vec![
            ("board", Json::list(rows)),
            ("points", self.points().into()),
            ("target", self.target().into()),
        ]
    }
}

/// Neighbouring ranks differ clearly, and every tile has a background, to suit any theme.
fn tile_style(rank: Rank) -> Style {
    const BLACK: u8 = 16;
    const WHITE: u8 = 231;
    const STYLES: [Style; 13] = [
        ink_on(BLACK, 252),
        ink_on(BLACK, 223),
        ink_on(BLACK, 215),
        ink_on(BLACK, 208),
        ink_on(WHITE, 160),
        ink_on(WHITE, 125),
        ink_on(BLACK, 220),
        ink_on(BLACK, 149),
        ink_on(WHITE, 28),
        ink_on(BLACK, 80),
        ink_on(WHITE, 26),
        ink_on(WHITE, 93),
        ink_on(BLACK, 213),
    ];
    STYLES.get(usize::from(rank) - 1).copied().unwrap_or(ink_on(220, 238))
}
