//! The Connect 4 board on the screen.

use super::state::{Cell, Column, HEIGHT, Piece, State};
use crate::console::{Area, Canvas, Style, ink_on};
use crate::front::Board;
use crate::front::keys::{Grid, Scene, cursor_style};
use crate::model::grid::Square;

const FRAME: u8 = 26;
const HOLE: u8 = 17;
const BLACK: u8 = 16;
const LIT: u8 = 46;
const DISC: &str = " ▄▄▄ \n█████\n ▀▀▀ ";

pub fn draw(scene: &Scene<State>, canvas: &mut Canvas) {
    let (state, frame) = (scene.state, ink_on(39, FRAME));
    let ruled = |width| Grid::new(state.size(), (1, width)).ruled(frame).labelled();
    let large = Grid::new(state.size(), (3, 6)).labelled();
    let has_discs =
        canvas.abilities.has_graphics() && canvas.has_room_for(large.height(), large.width());
    let grid = if has_discs { large } else { Grid::first_that_fits([ruled(5), ruled(3)], canvas) };

    let cell = |at: Square| Cell { column: Column::ALL[at.column], height: HEIGHT - 1 - at.row };
    let winning = state.winning_lines().concat();
    let colour = |at| match state.piece(cell(at)) {
        _ if winning.contains(&cell(at)) => LIT,
        piece => piece.map_or(HOLE, colour_of),
    };
    let landing = state.landing(Column::ALL[scene.cursor.column]).filter(|_| !scene.is_finished);
    let face = |at| match state.piece(cell(at)) {
        Some(piece) if winning.contains(&cell(at)) => (ink_on(BLACK, LIT), format!("*{piece}*")),
        Some(piece) if state.last_cell() == Some(cell(at)) => {
            (ink_on(BLACK, colour(at)), format!("({piece})"))
        }
        Some(piece) => (ink_on(BLACK, colour(at)), format!(" {piece} ")),
        None if landing == Some(cell(at)) => {
            (ink_on(colour_of(state.to_move()), HOLE), " v ".into())
        }
        None => (ink_on(HOLE, HOLE), " · ".into()),
    };
    grid.draw(
        canvas,
        |at| if has_discs { (ink_on(colour(at), FRAME), DISC.into()) } else { face(at) },
    );
    for at in grid.squares().filter(|_| has_discs) {
        let (area, (style, text)) = (grid.area(at), face(at));
        canvas.write(area.top + 1, area.left + 1, style, &text);
    }
    if has_discs {
        // Each disc has the frame to its right, so the first column lacks only this.
        let first = grid.area(Square { row: 0, column: 0 });
        canvas.fill(Area { left: first.left - 1, height: 3 * HEIGHT, width: 1, ..first }, frame);
    }
    for (column, name) in (0..).zip(Column::ALL) {
        let (area, is_aimed) =
            (grid.area(Square { row: 0, column }), column == scene.cursor.column);
        let (style, label) = match is_aimed && !scene.is_finished {
            true => (cursor_style(canvas), format!("[{name}]")),
            false => (Style::new().bold(), format!(" {name} ")),
        };
        canvas.write(0, area.left + (area.width - 1) / 2 - 1, style, &label);
    }
}

fn colour_of(piece: Piece) -> u8 {
    if piece == Piece::X { 203 } else { 220 }
}
