//! Depth-limited negamax with a heuristic evaluation, for play that is short of perfect.

use super::geometry::Cells;
use super::position::Position;
use super::shape::{Narrow, Shape, Usual, Wide, Word, for_shape};
use crate::connect4::state::Column;

/// A win is worth this plus the cells left empty, so sooner is better. Every estimate is lower.
pub const WIN: i32 = 1000;

/// The value of each open column for the side to move, by a search of `depth` moves.
pub fn values(position: Position, depth: u32) -> Vec<(Column, i32)> {
    let search = for_shape::<fn(_, _) -> _>(
        position.geometry(),
        search::<Usual>,
        search::<Narrow>,
        search::<Wide>,
    );
    let value = |cell: Cells| {
        let next = position.after(cell);
        if position.winning_moves() & cell != 0 {
            WIN + next.empty_count()
        } else if next.winning_moves() != 0 {
            -WIN - (next.empty_count() - 1)
        } else {
            -search(next, depth - 1)
        }
    };
    let columns = position.columns_among(position.playable()).into_iter();
    columns.map(|column| (column, value(position.landing(column)))).collect()
}

fn search<S: Shape>(position: Position, depth: u32) -> i32 {
    negamax(position.reshaped::<S>(), depth, -2 * WIN, 2 * WIN)
}

/// Negamax with alpha-beta pruning. The side to move must have no win in one.
fn negamax<S: Shape>(position: Position<S>, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    if position.empty_count() == 0 {
        return 0;
    }
    let moves = position.safe_moves(position.their_threats());
    if moves.is_empty() {
        return -WIN - (position.empty_count() - 2);
    }
    if depth == 0 {
        return evaluate(position);
    }
    let geometry = position.geometry();
    for &index in &geometry.centre_first[..geometry.size.columns] {
        let cell = moves & S::spread(geometry.columns[index]);
        if !cell.is_empty() && alpha < beta {
            alpha = alpha.max(-negamax(position.after(cell), depth - 1, -beta, -alpha));
        }
    }
    alpha
}

/// The heuristic value of a position for the side to move.
pub fn evaluate<S: Shape>(position: Position<S>) -> i32 {
    let geometry = position.geometry();
    // Central pieces lie on the most lines, and a threat counts most on a row that falls to its owner.
    let side = |pieces: S::Word, threats: S::Word, own_rows: Cells| {
        let within = |reach: usize| (pieces & S::spread(geometry.middles[reach])).count();
        let central = 3 * within(0) + 2 * within(1) + within(2);
        central + 6 * threats.count() + 14 * (threats & S::spread(own_rows)).count()
    };
    let follows = position.empty_count() % 2 == 1;
    let my_rows = if follows { geometry.follower_rows } else { !geometry.follower_rows };
    side(position.mine, position.my_threats(), my_rows)
        - side(position.theirs, position.their_threats(), !my_rows)
}
