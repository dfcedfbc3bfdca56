//! Depth-limited negamax with a heuristic evaluation, for play that is short of perfect.

use super::position::{BOARD, Cells, ODD_ROWS, Position, column_cells};
use crate::connect4::state::Column;

/// A win is worth this plus the cells left empty, so sooner is better. Every estimate is lower.
pub const WIN: i32 = 1000;

const CENTRE_FIRST: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];

/// The value of each open column for the side to move, by a search of `depth` moves.
pub fn values(position: Position, depth: u32) -> Vec<(Column, i32)> {
    let value = |cell: Cells| {
        let next = position.after(cell);
        if position.winning_moves() & cell != 0 {
            WIN + next.empty_count()
        } else if next.winning_moves() != 0 {
            -WIN - (next.empty_count() - 1)
        } else {
            -negamax(next, depth - 1, -2 * WIN, 2 * WIN)
        }
    };
    let columns = position.columns_among(BOARD).into_iter();
    columns.map(|column| (column, value(position.landing(column)))).collect()
}

/// Negamax with alpha-beta pruning. The side to move must have no win in one.
fn negamax(position: Position, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    if position.empty_count() == 0 {
        return 0;
    }
    let moves = position.safe_moves(position.their_threats());
    if moves == 0 {
        return -WIN - (position.empty_count() - 2);
    }
    if depth == 0 {
        return evaluate(position);
    }
    for cell in CENTRE_FIRST.map(|index| moves & column_cells(index)) {
        if cell != 0 && alpha < beta {
            alpha = alpha.max(-negamax(position.after(cell), depth - 1, -beta, -alpha));
        }
    }
    alpha
}

/// The heuristic value of a position for the side to move.
pub fn evaluate(position: Position) -> i32 {
    let my_rows = if position.empty_count() % 2 == 0 { ODD_ROWS } else { !ODD_ROWS };
    evaluate_side(position.mine, position.my_threats(), my_rows)
        - evaluate_side(position.theirs, position.their_threats(), !my_rows)
}

/// Central pieces lie on the most lines, and a threat counts most on a row that falls to its owner.
fn evaluate_side(pieces: Cells, threats: Cells, own_rows: Cells) -> i32 {
    let count = |cells: Cells| cells.count_ones() as i32;
    let within = |reach: usize| (3 - reach..=3 + reach).map(column_cells).sum::<Cells>();
    let central = 3 * count(pieces & within(0)) + 2 * count(pieces & within(1));
    central + count(pieces & within(2)) + 6 * count(threats) + 14 * count(threats & own_rows)
}
