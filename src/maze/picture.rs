//! The maze on the screen.

use super::state::{PLAYER, State, Tile};
use crate::console::{Canvas, ink, ink_on};
use crate::front::keys::{Grid, Viewport};

/// Returns the part that is in view.
pub fn draw(state: &State, viewport: &mut Viewport, canvas: &mut Canvas) -> Grid {
    let map = state.map();
    // Large squares must leave room for the text beside them. Narrow ones are worth it only if they
    // bring the whole map into view.
    let fits = |&((height, width), beside): &((usize, usize), usize)| {
        canvas.has_room_for(map.size.rows * height + 1, map.size.columns * width + beside)
    };
    let cell =
        [((2, 4), 24), ((1, 2), 0), ((1, 1), 0)].into_iter().find(fits).map_or((1, 2), |it| it.0);
    let grid = Grid::new(map.size, cell).following(state.player(), viewport, canvas);
    let wall = vec!["#".repeat(cell.1); cell.0].join("\n");
    grid.draw(canvas, |square| match map.tile(square) {
        _ if square == state.player() => (ink_on(16, 220), PLAYER.into()),
        Tile::Wall => (ink_on(67, 67), wall.clone()),
        Tile::Floor => (ink(244), "·".into()),
        Tile::Unseen => (ink(244), Tile::Unseen.symbol().into()),
        Tile::Exit => (ink_on(231, 28), Tile::Exit.symbol().into()),
    });
    grid
}
