//! The Reversi board as symbols and fields, for JSON and `read`.

use super::board::SIZE;
use super::state::State;
use crate::front::Board;
use crate::model::colour::Colour;
use crate::model::grid::Size;

impl Board for State {
    fn size(&self) -> Size {
        SIZE
    }

    fn row(&self, row: usize) -> Vec<char> {
        let owner =
            |cell: usize| Colour::BOTH.into_iter().find(|&side| self.discs(side) >> cell & 1 == 1);
        (0..SIZE.columns)
            .map(|column| owner(row * SIZE.columns + column).map_or('.', Colour::symbol))
            .collect()
    }

    fn word(&self, symbol: char) -> String {
        match symbol {
            'X' => "black".to_owned(),
            'O' => "white".to_owned(),
            _ => "empty".to_owned(),
        }
    }
}
