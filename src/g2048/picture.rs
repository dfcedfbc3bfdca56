//! The 2048 board on the screen.

use super::board::{SIZE, value};
use super::drawing::tile_style;
use super::state::{Move, State};
use crate::console::{Canvas, ink_on};
use crate::front::keys::{Grid, Scene};

const FRAME: u8 = 238;
const EMPTY: u8 = 241;

pub fn draw(scene: &Scene<State>, canvas: &mut Canvas) {
    let grids = [(3, 8), (1, 6)].map(|cell| Grid::new(SIZE, cell).ruled(ink_on(FRAME, FRAME)));
    let (grid, board) = (Grid::first_that_fits(grids, canvas), scene.state.board());
    grid.draw(canvas, |square| match board.0[SIZE.index(square)] {
        0 => (ink_on(EMPTY, EMPTY), String::new()),
        rank => (tile_style(rank), value(rank).to_string()),
    });
    if let Some(Move::Slide(_, new)) = scene.history.played().last() {
        let area = grid.area(new.square);
        canvas.write(area.top, area.left + area.width - 2, tile_style(new.rank), "+");
    }
}
