//! The Reversi board on the screen.

use super::board::SIZE;
use super::drawing::{FELT, MARK};
use super::state::State;
use crate::console::{Canvas, ink_on};
use crate::engine_kit::bits::ones;
use crate::front::keys::{Grid, Scene, stones};
use crate::model::colour::Colour;

pub fn draw(scene: &Scene<State>, canvas: &mut Canvas) {
    let (state, felt) = (scene.state, ink_on(22, FELT));
    let plain = || Grid::new(SIZE, (1, 3));
    let grids = [plain().ruled(felt).labelled(), plain().edged(felt).labelled()];
    let (grid, abilities) = (Grid::first_that_fits(grids, canvas), canvas.abilities);
    let moves = if scene.is_finished { 0 } else { state.board().moves() };
    grid.draw(canvas, |square| {
        let has = |set: u64| set >> SIZE.index(square) & 1 == 1;
        match state.at(SIZE.index(square)) {
            Some(colour) => stones::disc(colour, FELT, abilities),
            None if has(moves) => (MARK, "*".into()),
            None => (felt, "·".into()),
        }
    });
    for (colour, fill, face) in [(Colour::Black, 16, 240), (Colour::White, 231, 248)] {
        for square in ones(state.discs(colour)).filter(|_| abilities.has_graphics()) {
            // A circle alone is too small to tell at a glance who holds the board.
            let (row, column) = grid.middle(SIZE.square(square));
            canvas.write(row, column - 1, ink_on(fill, FELT), "▐ ▌");
            canvas.write(
                row,
                column,
                ink_on(face, fill),
                &stones::symbol(colour, abilities).to_string(),
            );
        }
    }
    grid.draw_labels(canvas, state);
    state.last_move().inspect(|last| grid.bracket(canvas, SIZE.square(last.0), ["(", ")"], MARK));
    grid.draw_marks(canvas, scene);
}
