//! Reads a drawn board.

use super::G2048;
use super::board::{Board, SIDES, largest_tile};
use super::state::State;
use crate::drawing::size_of_rows;
use crate::midend::Positions;
use crate::model::{History, Seed};

impl Positions for G2048 {
    /// A board that has the target already is played to its next tile.
    fn read_board(&mut self, rows: &[&str], _: Seed) -> Result<History<State>, String> {
        let rows = rows.iter().filter(|row| !row.contains(':')).map(|row| {
            let cells = row.split(|it: char| it.is_whitespace() || ",|".contains(it));
            Vec::from_iter(
                cells.filter(|it| !it.is_empty()).map(|it| if it == "." { "0" } else { it }),
            )
        });
        let rows = Vec::from_iter(rows);
        let size = size_of_rows(&Vec::from_iter(rows.iter().map(Vec::len)))?;
        let side = if size.rows == 1 { size.columns.isqrt() } else { size.rows };
        if !SIDES.contains(&side) || side * side != size.area() {
            return Err(format!(
                "a board is square, from 3 to 8 each way, not {} by {}",
                size.rows, size.columns
            ));
        }
        let board = Board::parse(&rows.concat().join(" "), side)?;
        if board.highest() == 0 {
            return Err("the board has no tile".to_owned());
        }
        (self.size, self.peak) = (side, board.highest());
        self.target = Some(self.target().max(2 * board.highest()).min(largest_tile(side)));
        Ok(History::new(State::new(board, self.target())))
    }
}
