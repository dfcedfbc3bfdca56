//! The minefield as symbols and fields, for JSON and `read`.

use super::narration::surroundings;
use super::view::PlayerView;
use crate::front::json::Fields;
use crate::front::{Board, Place};
use crate::model::grid::Size;

impl Board for PlayerView {
    fn size(&self) -> Size {
        self.view.size
    }

    fn row(&self, row: usize) -> Vec<char> {
        let columns = self.view.size.columns;
        (row * columns..(row + 1) * columns).map(|cell| symbol(self, cell)).collect()
    }

    fn word(&self, symbol: char) -> String {
        match symbol {
            '.' => "covered".to_owned(),
            'F' => "flagged".to_owned(),
            'x' => "wrongly flagged".to_owned(),
            '*' => "mined".to_owned(),
            '#' => "exploded".to_owned(),
            _ => symbol.into(),
        }
    }

    fn fields(&self) -> Fields {
        vec![("mines", self.view.mines.into())]
    }

    fn read(&self, place: Place) -> Option<String> {
        let Place::Square(square) = place else { return None };
        Some(surroundings(self, self.view.size.index(square)))
    }
}

pub fn symbol(seen: &PlayerView, cell: usize) -> char {
    match (seen.view.numbers[cell], seen.flagged[cell], seen.shows_mine(cell)) {
        (Some(number), ..) => char::from(b'0' + number),
        _ if seen.exploded == Some(cell) => '#',
        (None, true, false) if seen.mines_shown.is_some() => 'x',
        (None, true, _) => 'F',
        (None, false, true) => '*',
        (None, false, false) => '.',
    }
}
