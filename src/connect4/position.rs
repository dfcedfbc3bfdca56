//! Reads a drawn board, and finds an order of play that leads to it.

use std::collections::HashSet;

use super::Connect4;
use super::size::{COLUMNS, LARGEST_SIZE, ROWS};
use super::state::{Column, Piece, State};
use crate::drawing::read_symbols;
use crate::midend::Positions;
use crate::model::{History, Seed};

/// Every board of the usual size is settled within this many dead ends.
const MOST_DEAD_ENDS: usize = 1_000_000;

type Heights = [u8; LARGEST_SIZE.columns];

impl Positions for Connect4 {
    fn read_board(&mut self, rows: &[&str], _: Seed) -> Result<History<State>, String> {
        let (size, symbols) = read_symbols(rows, "XO.")?;
        if !ROWS.contains(&size.rows) || !COLUMNS.contains(&size.columns) {
            let (rows, columns) = (size.rows, size.columns);
            return Err(format!(
                "a board has 4 to 8 rows and 4 to 9 columns, not {rows} and {columns}"
            ));
        }
        let mut stacks = Vec::new();
        for column in 0..size.columns {
            let upward = String::from_iter(symbols[column..].iter().step_by(size.columns).rev());
            if upward.trim_end_matches('.').contains('.') {
                return Err(format!("a piece in column {} has an empty cell below it", column + 1));
            }
            let piece = |symbol| if symbol == 'X' { Piece::X } else { Piece::O };
            stacks.push(Vec::from_iter(upward.trim_end_matches('.').chars().map(piece)));
        }
        let [x, o] = ['X', 'O'].map(|piece| symbols.iter().filter(|&&it| it == piece).count());
        if x != o && x != o + 1 {
            return Err(format!("X has {x} and O has {o}, but X moves first and they take turns"));
        }
        let mut moves = Vec::new();
        if !find_order(&stacks, Heights::default(), &mut moves, &mut HashSet::new()) {
            return Err("no order of play was found that leads to this board".to_owned());
        }
        let mut history = History::new(State::new(size));
        for column in moves {
            history.play(column).map_err(|_| "the board has four in a line already")?;
        }
        self.size = size;
        Ok(history)
    }
}

/// Adds to `moves` until the stacks are built, by depth-first search.
fn find_order(
    stacks: &[Vec<Piece>],
    heights: Heights,
    moves: &mut Vec<Column>,
    dead_ends: &mut HashSet<Heights>,
) -> bool {
    if dead_ends.len() > MOST_DEAD_ENDS || dead_ends.contains(&heights) {
        return false;
    }
    for (index, stack) in stacks.iter().enumerate() {
        if stack.get(usize::from(heights[index])) == Some(&Piece::after(moves.len())) {
            let mut higher = heights;
            higher[index] += 1;
            moves.push(Column::at(index));
            if find_order(stacks, higher, moves, dead_ends) {
                return true;
            }
            moves.pop();
        }
    }
    dead_ends.insert(heights);
    moves.len() == stacks.iter().map(Vec::len).sum::<usize>()
}
