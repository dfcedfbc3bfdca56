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
        (0..SIZE.columns)
            .map(|column| self.at(row * SIZE.columns + column).map_or('.', Colour::symbol))
            .collect()
    }

    fn word(&self, symbol: char) -> String {
        Colour::word_for(symbol)
    }
}
