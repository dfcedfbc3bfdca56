//! Reads a drawn board, and edits a board.

use super::Go;
use super::board::{Board, SIZES};
use super::drawing::point;
use super::points::{Point, Points};
use super::record::Step;
use super::state::State;
use crate::drawing::{read_symbols, stones};
use crate::midend::{Edit, Positions};
use crate::model::colour::Colour;
use crate::model::{History, Seed};

impl Positions for Go {
    const HAS_EDITOR: bool = true;

    /// Unless the drawing tells whose turn it is, White moves only if Black has more stones.
    fn read_board(&mut self, rows: &[&str], _: Seed) -> Result<History<State>, String> {
        let (size, symbols) = read_symbols(rows, "XO.+")?;
        if size.rows != size.columns || !SIZES.contains(&size.rows) {
            return Err(format!(
                "a board is square, from 2 to 19 each way, not {} by {}",
                size.rows, size.columns
            ));
        }
        let mut board = Board::new(size.rows);
        for (index, &symbol) in symbols.iter().enumerate() {
            let at = Point::new(index % size.rows, size.rows - 1 - index / size.rows);
            board = board.with(at.into(), stones::of_symbol(symbol));
        }
        let [black, white] = Colour::BOTH.map(|colour| board.stones(colour).len());
        let to_move =
            stones::turn_in_drawing(rows).unwrap_or(Colour::BOTH[usize::from(black > white)]);
        set_up(&board, to_move, &self.start).map(History::new)
    }

    fn edited(state: &State, edit: Edit) -> Result<State, String> {
        let (board, to_move) = (state.board(), state.to_move());
        match edit {
            Edit::Put(square, colour) => {
                set_up(&board.with(point(state, square).into(), colour), to_move, state)
            }
            Edit::SwapTurn => set_up(board, to_move.other(), state),
            Edit::Clear => set_up(&Board::new(board.size()), Colour::Black, state),
        }
    }
}

/// Makes a position with the komi and the rules of a `model`.
pub fn set_up(board: &Board, to_move: Colour, model: &State) -> Result<State, String> {
    if let Some((colour, group)) = board.groups().find(|it| board.liberties(it.1).is_empty()) {
        let at = group.iter().next().expect("a group has a stone");
        return Err(format!("{colour}'s group at {at} has no liberty"));
    }
    let mut state = State::new(board.size(), model.komi);
    state.rules = model.rules;
    for colour in Colour::BOTH.into_iter().filter(|&it| board.stones(it) != Points::NONE) {
        state.follow(Step::Set(Some(colour), board.stones(colour)));
    }
    state.give_turn(to_move);
    Ok(state)
}
