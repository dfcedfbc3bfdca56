//! The 2048 board.

use std::iter::successors;
use std::sync::LazyLock;

use super::board::{self, Rank, Tile, merge_line, value};
use super::controls::Keyboard;
use super::state::State;
use crate::console::{Area, Canvas, Style, ink_on};
use crate::drawing::{Board, Cell, Cells, Focus, Grid, Space, Spacing, draw_tile, in_large_digits};
use crate::json::{Fields, Json};
use crate::model::grid::{Direction, Square};

const FRAME: Style = ink_on(238, 238);
const EMPTY: Style = ink_on(241, 241);

/// Each rank's tile as text.
static NUMBERS: LazyLock<[String; 32]> =
    LazyLock::new(|| std::array::from_fn(|rank| value(rank as Rank).to_string()));

impl Board for State {
    type Keyboard = Keyboard;

    const SYMBOLS: &str = ".#";

    /// The symbols are never shown, since JSON has the tiles as numbers.
    fn cells(&self) -> Cells<'_> {
        let board = self.board();
        Cells::new(board.size(), move |square| match board.at(square) {
            0 => Cell::new('.', "blank"),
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
            Space::Screen(canvas, focus) => draw_in_frame(self, digits, focus, canvas),
        }
    }

    /// The largest tile needs a chain of merges through every cell, which starts from a new 4.
    fn symbols(&self) -> Json {
        let top = (self.board().size().area() + 1).min(board::LAST_TILE.ilog2() as usize);
        Json::list((0..=top as Rank).map(value))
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

fn draw_in_frame(state: &State, digits: usize, focus: Focus, canvas: &mut Canvas) {
    let (board, has_graphics) = (state.board(), canvas.features.has_graphics());
    let plain = |height, width: usize| Grid::new(board.size(), (height, width));
    let large =
        [11, 9, 7, 5, 3].map(|height| plain(height, digits.max(2 * height + 2)).ruled(FRAME));
    let small = [plain(1, 6.max(digits)).ruled(FRAME), plain(1, 5.max(digits + 1))];
    let grid = Grid::first_that_fits(large.into_iter().chain(small), canvas);
    grid.draw_tiles(canvas, &|_| (EMPTY, "".into()));
    // Numbers are large only while the longest can be.
    let is_large = has_graphics && in_large_digits(&"8".repeat(digits), grid.tile()).is_some();
    let mut draw = |area, rank: Rank| {
        let number = &NUMBERS[usize::from(rank)];
        let large = in_large_digits(number, grid.tile()).filter(|_| is_large);
        draw_tile(canvas, area, tile_style(rank), large.as_ref().unwrap_or(number));
    };
    if let Some((before, progress)) = focus.moving::<State>().filter(|_| state.newest().is_some()) {
        let between = |from: usize, to: usize| {
            (from as f64 + (to as f64 - from as f64) * progress).round() as usize
        };
        for (from, to) in paths(before.board(), state) {
            let (start, end) = (grid.area(from), grid.area(to));
            let (top, left) = (between(start.top, end.top), between(start.left, end.left));
            draw(Area { top, left, ..start }, before.board().at(from));
        }
        return;
    }
    grid.squares().filter(|&at| board.at(at) != 0).for_each(|at| draw(grid.area(at), board.at(at)));
    if let Some(newest) = state.newest() {
        let area = grid.area(newest);
        canvas.write(area.top, area.left + area.width - 2, tile_style(board.at(newest)), "+");
    }
}

/// Gives each tile's square before the last slide, and the square that it slid to.
fn paths(before: board::Board, state: &State) -> Vec<(Square, Square)> {
    let slid = state.newest().map(|square| state.board().with(Tile { square, rank: 0 }));
    let size = before.size();
    let way = Direction::ALL.into_iter().find(|&way| before.slide(way, drop) == slid);
    let Some(way) = way else { return Vec::new() };
    let mut paths = Vec::new();
    for first in
        (0..size.area()).map(|index| size.square(index)).filter(|&at| size.step(at, way).is_none())
    {
        let line = Vec::from_iter(successors(Some(first), |&at| size.step(at, way.opposite())));
        let mut tiles = line.iter().copied().filter(|&at| before.at(at) != 0);
        merge_line(line.iter().map(|&at| before.at(at)), |place, _, is_merged| {
            paths.extend(
                tiles.by_ref().take(1 + usize::from(is_merged)).map(|from| (from, line[place])),
            );
        });
    }
    paths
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Position;

    #[test]
    fn tiles_that_merge_slide_to_one_square() {
        let before = board::Board::new(4, [1, 0, 1, 2]);
        let mut state = State::new(before, 2048);
        state.play("d 2 a4".parse().unwrap()).unwrap();
        let told = paths(before, &state).into_iter().map(|(from, to)| format!("{from}-{to}"));
        assert_eq!(Vec::from_iter(told), ["d1-d1", "c1-c1", "a1-c1"]);
    }
}
