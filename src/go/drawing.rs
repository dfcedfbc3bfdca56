//! The Go board in text.

use super::board::handicap_points;
use super::counting::Shading;
use super::points::{Point, column_letter};
use super::state::State;
use crate::console::{Style, Text, ink_on};
use crate::front::Drawing;
use crate::model::colour::Colour;

const WOOD: u8 = 130;
const STONES: [Style; 2] = [ink_on(16, WOOD), ink_on(231, WOOD)];
const MARK: Style = ink_on(226, WOOD);
const FAINT: Style = ink_on(223, WOOD);

/// What there is to show at a point.
pub enum Look {
    Stone(Colour),
    Dead(Colour),
    /// An empty point that counts for a side.
    Owned(Colour),
    Star,
    Empty,
}

pub fn looks(state: &State, Shading { dead, owned }: Shading) -> impl Fn(Point) -> Look {
    let (board, size) = (state.board(), state.board().size());
    let stars = [if size < 15 { 5 } else { 9 }, 4]
        .into_iter()
        .find_map(|count| handicap_points(size, count));
    move |point| {
        let owner = Colour::BOTH.into_iter().find(|&colour| owned[colour as usize].contains(point));
        match (board.at(point), owner) {
            (Some(colour), _) if dead.contains(point) => Look::Dead(colour),
            (Some(colour), _) => Look::Stone(colour),
            (None, Some(owner)) => Look::Owned(owner),
            (None, None) if stars.is_some_and(|stars| stars.contains(point)) => Look::Star,
            (None, None) => Look::Empty,
        }
    }
}

impl Drawing for State {
    fn draw(&self, text: &mut Text) {
        draw_shaded(self, Shading::of(self), text);
    }
}

/// Dead stones are in lower case, and `b` and `w` show whose the empty points are.
pub fn draw_shaded(state: &State, shading: Shading, text: &mut Text) {
    let (size, look) = (state.board().size(), looks(state, shading));
    let look = |point| match look(point) {
        Look::Stone(colour) => (STONES[colour as usize], colour.symbol()),
        Look::Dead(colour) => (MARK, colour.symbol().to_ascii_lowercase()),
        Look::Owned(owner) => (STONES[owner as usize], owner.initial().to_ascii_lowercase()),
        Look::Star => (FAINT, '+'),
        Look::Empty => (FAINT, '.'),
    };
    let letters = format!("   {}", Vec::from_iter((0..size).map(column_letter)).join(" "));
    text.line(&letters);
    for row in (0..size).rev() {
        let cells = Vec::from_iter((0..size).map(|column| look(Point::new(column, row))));
        text.push(format_args!("{:>2}", row + 1));
        text.cells(
            &cells,
            state.last_stone().filter(|last| last.row() == row).map(Point::column),
            MARK,
        );
    }
    // On a screen of 24 lines, the top of a large board soon scrolls away.
    if size > 13 {
        text.line(letters);
    }
}
