//! The maze as it is shown.

use super::controls::Keyboard;
use super::state::{PLAYER, State, Tile};
use crate::console::{Style, ink, ink_on};
use crate::drawing::{Board, Cell, Cells, Grid, Space, Spacing};
use crate::json::Fields;

/// Each entry has a square's size on the screen, the columns to leave beside the map, and a wall's
/// face. Narrow squares are worth it only if they bring the whole map into view.
const SIZES: [((usize, usize), usize, &str); 3] =
    [((2, 4), 24, "####\n####"), ((1, 2), 0, "##"), ((1, 1), 0, "#")];

impl Board for State {
    type Keyboard = Keyboard;

    fn cells(&self) -> Cells<'_> {
        cells(self, "#")
    }

    fn draw(&self, space: Space, keyboard: &mut Keyboard) {
        let (canvas, size) = match space {
            Space::Lines(text) => return self.cells().write(Spacing::Runs, text),
            Space::Screen(canvas, _) => (canvas, self.map().size),
        };
        let fitting = SIZES.into_iter().find(|&((height, width), beside, _)| {
            canvas.has_room_for(size.rows * height + 1, size.columns * width + beside)
        });
        let (square, _, wall) = fitting.unwrap_or(SIZES[1]);
        let grid = Grid::new(size, square).following(self.player(), &mut keyboard.viewport, canvas);
        grid.draw(canvas, &cells(self, wall));
        keyboard.note_view(self, &grid);
    }

    fn fields(&self) -> Fields {
        vec![("moves_left", self.moves_left().into())]
    }
}

fn cells<'a>(state: &'a State, wall: &'static str) -> Cells<'a> {
    let of = |tile: Tile, word| Cell::new(tile.symbol(), word);
    let player = Cell::new(PLAYER, "you").styled(ink_on(16, 220), ink_on(16, 220));
    let wall = of(Tile::Wall, "wall").styled(ink_on(245, 242), ink_on(67, 67)).shown_as("#", wall);
    let floor = of(Tile::Floor, "open").styled(Style::new(), ink(244)).shown_as(".", "·");
    let unseen = of(Tile::Unseen, "unseen").styled(ink(244), ink(244));
    let exit = of(Tile::Exit, "an exit").styled(ink_on(231, 28), ink_on(231, 28));
    Cells::new(state.map().size, move |square| match state.map().tile(square) {
        _ if square == state.player() => player,
        Tile::Wall => wall,
        Tile::Floor => floor,
        Tile::Unseen => unseen,
        Tile::Exit => exit,
    })
}
