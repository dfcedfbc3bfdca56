//! The maze as symbols and fields, for JSON and `read`.

use super::state::{PLAYER, State};
use crate::front::Board;
use crate::front::json::Fields;
use crate::model::grid::{Size, Square};

impl Board for State {
    fn size(&self) -> Size {
        self.map().size
    }

    fn row(&self, row: usize) -> Vec<char> {
        let symbol = |at| if at == self.player() { PLAYER } else { self.map().tile(at).symbol() };
        (0..self.map().size.columns).map(|column| symbol(Square { row, column })).collect()
    }

    fn word(&self, symbol: char) -> String {
        match symbol {
            '#' => "wall".to_owned(),
            '@' => "an exit".to_owned(),
            '?' => "unseen".to_owned(),
            'X' => "you".to_owned(),
            _ => "open".to_owned(),
        }
    }

    fn fields(&self) -> Fields {
        vec![("moves_left", self.moves_left().into())]
    }
}
