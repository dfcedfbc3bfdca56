//! The Go board on the screen: lines on wood, and stones as round as the window has room for.

use super::drawing::{LINES, WARNING, WOOD, point, square};
use super::points::Points;
use super::state::{Phase, State};
use crate::console::{Area, Canvas, Style, ink_on};
use crate::drawing::{Cell, Cells, Disc, Focus, Grid, Viewport, crossing, stones};
use crate::model::grid::{Size, Square};

/// Lines run through a tile's middle row, or between its rows if it has two.
const TILES: [(usize, usize); 5] = [(7, 15), (5, 11), (3, 7), (2, 5), (1, 2)];

pub fn draw(
    state: &State,
    cells: &Cells,
    focus: Focus,
    viewport: &mut Viewport,
    canvas: &mut Canvas,
) {
    let (size, features) = (cells.size, canvas.features);
    let grids = TILES.map(|tile| Grid::new(size, tile).edged(LINES).labelled());
    let grid = Grid::first_that_fits(grids, canvas).following(focus.cursor, viewport, canvas);
    grid.draw_tiles(canvas, &|_| (LINES, "".into()));
    grid.draw_labels(canvas, cells);
    let has_discs = features.has_discs() && grid.tile().0 > 1;
    let disc =
        has_discs.then(|| Disc::new(grid.tile(), if grid.tile().0 == 2 { 0.9 } else { 0.96 }));
    let last = state.last_stone().map(|last| square(state, last));
    // Atari warnings end with the play, and a review has its own meaning for the `!`.
    let warns = !focus.is_finished && state.phase() == Phase::Playing;
    let near = if warns { state.board().occupied() } else { Points::NONE };
    let in_atari = Points::union(state.board().in_atari(near));
    for at in grid.squares() {
        let (cell, area, (row, column)) = (cells.at(at), grid.area(at), grid.middle(at));
        let paper = if has_discs { focus.paper(at, WOOD[1]) } else { WOOD[1] };
        let (style, face) = cell.face_for(features);
        // A hollow circle is too faint on wood.
        let face = if face == "○" && features.has_discs() { "◉" } else { face };
        let lines = LINES.bg_color(ink_on(paper, paper).get_bg_color());
        let is_between = has_discs && area.height == 2;
        match is_between {
            true => draw_between_rows(canvas, area, (at, size), lines, face == "╋"),
            false => draw_through_middle(canvas, area, (at, size), lines),
        }
        let stone = disc.as_ref().zip(stones::of_symbol(cell.symbol));
        if let Some((disc, colour)) = stone {
            stones::draw(canvas, (disc, area), colour, paper, last == Some(at));
        }
        let is_drawn = stone.is_some() || (is_between && face == "╋");
        if is_dead(cell) {
            canvas.write(row, column, style, face);
        } else if !is_drawn {
            canvas.write(row, column, style.bg_color(lines.get_bg_color()), face);
        }
        if in_atari.contains(point(state, at)) {
            canvas.write(row, column + 1, WARNING, "!");
        }
    }
    if !has_discs {
        if let Some(last) = last {
            let end = if in_atari.contains(point(state, last)) { "!" } else { ")" };
            grid.bracket(canvas, last, ["(", end], ink_on(124, WOOD[1]));
        }
        grid.draw_focus(canvas, focus);
    } else if !focus.is_finished && cells.at(focus.cursor).symbol == '.' {
        grid.bracket(
            canvas,
            focus.cursor,
            ["[", "]"],
            ink_on(16, focus.paper(focus.cursor, WOOD[1])),
        );
    }
}

fn is_dead(cell: Cell) -> bool {
    cell.on_screen.0 == WARNING
}

fn draw_through_middle(canvas: &mut Canvas, area: Area, (at, size): (Square, Size), style: Style) {
    let (row, column) = ((area.height - 1) / 2, (area.width - 1) / 2);
    if !canvas.features.has_graphics() {
        canvas.write(area.top + row, area.left + column, style, ".");
        return;
    }
    // A line ends at the board's edge.
    let goes_on = |place: usize, middle: usize, line: usize, count: usize| {
        if place < middle { line > 0 } else { line + 1 < count }
    };
    for down in 0..area.height {
        let glyphs = (0..area.width).map(|right| match (down == row, right == column) {
            (true, true) => crossing(at, size),
            (true, _) if goes_on(right, column, at.column, size.columns) => '─',
            (_, true) if goes_on(down, row, at.row, size.rows) => '│',
            _ => ' ',
        });
        canvas.write(area.top + down, area.left, style, &String::from_iter(glyphs));
    }
}

/// No character has a line at its edge, so the line between two rows is the upper one's underline.
fn draw_between_rows(
    canvas: &mut Canvas,
    area: Area,
    (at, size): (Square, Size),
    style: Style,
    is_star: bool,
) {
    let across = |is_there: bool| if is_there { style.underline() } else { style };
    let upright =
        |is_there: bool, star| [" ", "│", star][usize::from(is_there) + usize::from(is_star)];
    canvas.write(area.top, area.left, across(at.column > 0), "  ");
    canvas.write(area.top, area.left + 2, across(true), upright(at.row > 0, "╽"));
    canvas.write(area.top, area.left + 3, across(at.column + 1 < size.columns), "  ");
    canvas.write(
        area.top + 1,
        area.left,
        style,
        &format!("  {}  ", upright(at.row + 1 < size.rows, "╿")),
    );
}
