//! The Go board on the screen.

use super::counting::Shading;
use super::drawing::{Look, looks};
use super::points::Points;
use super::state::{Phase, State};
use super::symbols::point;
use crate::console::{Canvas, ink_on};
use crate::front::Board;
use crate::front::keys::{Grid, Scene, Viewport, crossing, stones};
use crate::model::colour::Colour;

const WOOD: u8 = 137;
const LINES: u8 = 94;

pub fn draw(scene: &Scene<State>, shading: Shading, viewport: &mut Viewport, canvas: &mut Canvas) {
    let (state, size, abilities) = (scene.state, scene.state.size(), canvas.abilities);
    let wood = ink_on(LINES, WOOD);
    let grids = [(2, 4), (1, 2)].map(|cell| Grid::new(size, cell).edged(wood).labelled());
    let grid = Grid::first_that_fits(grids, canvas).following(scene.cursor, viewport, canvas);
    let is_large = grid.area(scene.cursor).height == 2;
    grid.draw(canvas, |at| {
        let line =
            |is_there: bool, glyph| if is_there && abilities.has_graphics() { glyph } else { ' ' };
        let (left, right) = (line(at.column > 0, '─'), line(at.column + 1 < size.columns, '─'));
        let middle = if abilities.has_graphics() { crossing(at, size) } else { '.' };
        let below = line(at.row + 1 < size.rows, '│');
        (
            wood,
            if is_large {
                format!("{left}{middle}{right}{right}\n {below}  ")
            } else {
                format!("{middle}{right}")
            },
        )
    });
    // Once play is over the warning is of no use, and a review has its own meaning for that mark.
    let in_atari = if scene.is_finished { Points::NONE } else { in_atari(state) };
    let look = looks(state, shading);
    for at in grid.squares() {
        let letter = |colour: Colour, symbol: char| {
            (stones::disc(colour, WOOD, abilities).0, symbol.to_ascii_lowercase().into())
        };
        let (style, text) = match look(point(state, at)) {
            Look::Stone(colour) => stones::disc(colour, WOOD, abilities),
            Look::Dead(colour) => (ink_on(231, 160), letter(colour, colour.symbol()).1),
            Look::Owned(colour) => letter(colour, colour.initial()),
            Look::Star => (wood, if abilities.has_graphics() { "╋" } else { "+" }.into()),
            Look::Empty => continue,
        };
        let (row, column) = grid.middle(at);
        canvas.write(row, column, style, &text);
        if in_atari.contains(point(state, at)) {
            canvas.write(row, column + 1, ink_on(231, 160), "!");
        }
    }
    grid.draw_labels(canvas, state);
    if let Some(last) = state.last_stone() {
        let at = super::symbols::square(state, last);
        let end = if in_atari.contains(last) { "!" } else { ")" };
        grid.bracket(canvas, at, ["(", end], ink_on(124, WOOD));
    }
    grid.draw_marks(canvas, scene);
}

fn in_atari(state: &State) -> Points {
    let near =
        if state.phase() == Phase::Playing { state.board().occupied() } else { Points::default() };
    Points::union(state.board().in_atari(near))
}
