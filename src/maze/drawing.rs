//! The maze as it is shown.

use super::controls::Keyboard;
use super::state::{PLAYER, State, Tile};
use crate::console::{Style, ink, ink_on};
use crate::drawing::{Board, Cell, Cells, Disc, Grid, Space, Spacing};
use crate::json::Fields;

const YOU: u8 = 220;
const EXIT: u8 = 28;
/// A round piece needs a floor with a colour of its own.
const FLOOR: u8 = 235;
/// Only a map that is small for its window gets squares of several rows, and at most this many.
const MOST_ROWS: usize = 6;

impl Board for State {
    type Keyboard = Keyboard;

    const SYMBOLS: &str = ".#X@?";

    fn cells(&self) -> Cells<'_> {
        cells(self)
    }

    fn draw(&self, space: Space, keyboard: &mut Keyboard) {
        let (canvas, size) = match space {
            Space::Lines(text) => return self.cells().write(Spacing::Runs, text),
            Space::Screen(canvas, _) => (canvas, self.map().size),
        };
        // Narrow squares are worth it only if they bring the whole map into view.
        let large =
            (2..=MOST_ROWS).rev().map(|rows| ((rows, 2 * rows), if rows > 2 { 40 } else { 24 }));
        let fitting = large.chain([((2, 3), 24), ((1, 2), 0), ((1, 1), 0)]).find(
            |&((height, width), beside)| {
                canvas.has_room_for(size.rows * height + 1, size.columns * width + beside)
            },
        );
        let (height, width) = fitting.map_or((1, 2), |(tile, _)| tile);
        let grid = Grid::new(size, (height, width)).following(
            self.player(),
            &mut keyboard.viewport,
            canvas,
        );
        let (cells, wall) = (self.cells(), vec!["#".repeat(width); height].join("\n"));
        let has_discs = canvas.features.has_discs();
        grid.draw_tiles(canvas, &|square| match cells.at(square).on_screen {
            (style, "#") => (style, wall.as_str().into()),
            (_, "·") if height > 1 && has_discs => (ink_on(244, FLOOR), "·".into()),
            (style, face) => (style, face.into()),
        });
        if height > 2 && has_discs {
            let (area, (row, column)) = (grid.area(self.player()), grid.middle(self.player()));
            let floor = if self.is_won() { EXIT } else { FLOOR };
            canvas.fill(area, ink_on(floor, floor));
            Disc::new((height, width), 0.9).draw(canvas, area, YOU, floor);
            canvas.write(row, column, ink_on(16, YOU), "X");
        }
        keyboard.note_view(self, &grid);
    }

    fn fields(&self) -> Fields {
        vec![("moves_left", self.moves_left().into())]
    }
}

fn cells(state: &State) -> Cells<'_> {
    let of = |tile: Tile, word| Cell::new(tile.symbol(), word);
    let player = Cell::new(PLAYER, "you").styled(ink_on(16, YOU), ink_on(16, YOU));
    let wall = of(Tile::Wall, "wall").styled(ink_on(245, 242), ink_on(67, 67));
    let floor = of(Tile::Floor, "open").styled(Style::new(), ink(244)).shown_as(".", "·");
    let unseen = of(Tile::Unseen, "unseen").styled(ink(244), ink(244));
    let exit = of(Tile::Exit, "an exit").styled(ink_on(231, EXIT), ink_on(231, EXIT));
    Cells::new(state.map().size, move |square| match state.map().tile(square) {
        _ if square == state.player() => player,
        Tile::Wall => wall,
        Tile::Floor => floor,
        Tile::Unseen => unseen,
        Tile::Exit => exit,
    })
}
