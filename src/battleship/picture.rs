//! Battleship's two grids on the screen.

use super::controls::{in_own_grid, on_screen};
use super::fleet::{Placement, SIZE, Ship};
use super::state::{ENEMY, PLAYER, State};
use super::view::Outcome;
use crate::console::{Canvas, Style, Target, ink_on};
use crate::front::keys::{Grid, Scene, Tile, cursor_style};
use crate::model::{Side, Visible};

const SEA: u8 = 24;
const HULLS: [u8; 5] = [250, 246, 252, 248, 254];

pub fn draw(scene: &Scene<State>, carried: Option<(Ship, Placement)>, canvas: &mut Canvas) {
    let (state, sea) = (scene.state, ink_on(SEA, SEA));
    let grid = |width| Grid::new(SIZE, (1, width)).edged(sea).labelled();
    let width = if canvas.has_room_for(1, 2 * grid(3).width() + 3) { 3 } else { 2 };
    let lifted = carried.and_then(|(ship, at)| Some((ship, at.cells(ship)?)));
    for (owner, left, title) in
        [(ENEMY, 0, "Enemy waters"), (PLAYER, grid(width).width() + 3, "Your fleet")]
    {
        let grid = grid(width).indented(left);
        grid.draw(canvas, |square| {
            tile(state, owner, SIZE.index(square), lifted.filter(|_| owner == PLAYER))
        });
        grid.draw_labels(canvas, &*state.view(PLAYER));
        canvas.write(
            grid.height(),
            left + (grid.width() + 3 - title.len()) / 2,
            Style::new().bold(),
            title,
        );
        if let Some(last) = state.last_shots[owner.other()] {
            grid.bracket(canvas, SIZE.square(last), ["(", ")"], ink_on(226, SEA));
        }
        if owner == ENEMY {
            grid.draw_marks(canvas, scene);
            continue;
        }
        for square in grid.squares() {
            let own = on_screen(square);
            // Once the game has started, the cursor keeps to enemy waters, and a click here must not shoot.
            let target = (!state.has_started()).then_some(Target::Square(own.row, own.column));
            canvas.set_target(grid.area(square), target);
        }
        if let Some(square) = in_own_grid(scene.cursor).filter(|_| !scene.is_finished) {
            grid.bracket(canvas, square, ["[", "]"], cursor_style(canvas));
        }
    }
}

/// `lifted` has the cells of a ship in the air.
fn tile(state: &State, owner: Side, cell: usize, lifted: Option<(Ship, u128)>) -> Tile {
    let ship = state.shown_ship(owner, cell);
    let ship = ship.filter(|&ship| lifted.is_none_or(|(lifted, _)| lifted != ship));
    let above = lifted.filter(|(_, cells)| cells >> cell & 1 == 1).map(|(ship, _)| ship);
    let (style, symbol) = match (state.shots[owner.other()].outcome(cell), above, ship) {
        (Some(Outcome::Miss), ..) => (ink_on(231, SEA), 'o'),
        (Some(_), ..) => (ink_on(231, 160), 'X'),
        (_, Some(_), Some(_)) => (ink_on(231, 160), '!'),
        (_, Some(ship), None) => (ink_on(16, 120), ship.letter()),
        (_, None, Some(ship)) => (ink_on(16, HULLS[ship.index()]), ship.letter()),
        (_, None, None) => (ink_on(74, SEA), '·'),
    };
    (style, symbol.into())
}
