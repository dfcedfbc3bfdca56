//! The 2048 board as symbols and fields, for JSON and `read`.

use super::board::{Rank, SIDE, SIZE, value};
use super::state::State;
use crate::front::Board;
use crate::front::json::{Fields, Json};
use crate::model::grid::Size;

impl Board for State {
    fn size(&self) -> Size {
        SIZE
    }

    /// Each symbol is a tile's rank, and is never shown.
    fn row(&self, row: usize) -> Vec<char> {
        self.board().0[row * SIDE..][..SIDE].iter().map(|&rank| rank.into()).collect()
    }

    fn word(&self, symbol: char) -> String {
        match symbol {
            '\0' => "blank".to_owned(),
            _ => value(symbol as Rank).to_string(),
        }
    }

    fn fields(&self) -> Fields {
        let ranks = self.board().0;
        let rows = ranks.chunks(SIDE).map(|row| Json::list(row.iter().copied().map(value)));
        vec![
            ("board", Json::list(rows)),
            ("points", self.points().into()),
            ("target", self.target().into()),
        ]
    }
}
