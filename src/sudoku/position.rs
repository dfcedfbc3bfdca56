//! Reads a drawn grid, whose digits all become givens.

use super::engine::any_solution;
use super::state::State;
use super::{Sudoku, format};
use crate::midend::Positions;
use crate::model::{History, Seed};

impl Positions for Sudoku {
    fn read_board(&mut self, rows: &[&str], _: Seed) -> Result<History<State>, String> {
        let digits = format::read_lines((1..).zip(rows.iter().copied()))
            .map_err(|fault| fault.to_string())?;
        match any_solution(&digits) {
            Some(_) => Ok(History::new(State::new(digits))),
            None => Err(digits.contradiction().unwrap_or("the puzzle has no solution".to_owned())),
        }
    }
}
