//! What the solver can tell a player: how each column would end, and where a game went wrong.

use std::cmp::Ordering;

use super::book::Book;
use super::lookahead;
use super::position::Position;
use super::solver::{NodeCallback, Solver, ordered_columns};
use super::transposition_table::Bounds;
use crate::connect4::state::{Column, State};
use crate::engine_kit::Sorting;

/// A hint's budget of nodes, which takes well under a second.
const HINT_NODES: u64 = 5_000_000;
const HINT_NODES_PER_TURN: u64 = 100_000;
const HINT_TABLE_MEGABYTES: usize = 16;
const ESTIMATE_DEPTH: u32 = 9;

/// The result that a column leads to with best play. A number counts the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Wins(i32),
    WinsWithin(i32),
    Draws,
    Loses(i32),
    LosesWithin(i32),
    /// The result is not proved. The number is an estimate, and above zero is good.
    Unproven(i32),
}

/// Each open column's outlook, best first. The solver is fresh, so only the position affects the
/// result.
pub fn outlooks(state: &State) -> Vec<(Column, Outlook)> {
    let position = Position::of(state);
    let mut solver = Solver::new(HINT_TABLE_MEGABYTES, 1, Book::BUILT_IN);
    let in_book = Book::BUILT_IN.get(position);
    let rated =
        lookahead::values(position, ESTIMATE_DEPTH).into_iter().map(|(column, estimate)| {
            let bounds = match in_book {
                Some((score, best)) if best == column => Bounds::exactly(score),
                _ => Bounds::at_most(solver.known(position).upper),
            };
            (column, bounds, estimate)
        });
    let mut rated: Vec<_> = rated.collect();
    // Taking turns keeps one hard column from starving the others.
    while solver.nodes() < HINT_NODES && rated.iter().any(|(_, bounds, _)| !bounds.is_exact()) {
        for (column, bounds, _) in &mut rated {
            let end = solver.nodes() + HINT_NODES_PER_TURN;
            *bounds = solver.narrow_move(position, *column, *bounds, &mut |nodes| nodes < end);
        }
    }
    rated.order_by_key(|&(column, Bounds { lower, upper }, estimate)| {
        let is_book_move = in_book.is_some_and(|(_, best)| best == column);
        let proven = if upper < 0 { upper } else { lower.max(0) };
        std::cmp::Reverse((
            is_book_move,
            proven,
            lower >= 0,
            estimate,
            -(column.index() as i32 - 3).abs(),
        ))
    });
    let empty_count = position.empty_count();
    let outlooks = rated
        .into_iter()
        .map(|(column, bounds, estimate)| (column, outlook(bounds, estimate, empty_count)));
    outlooks.collect()
}

fn outlook(bounds: Bounds, estimate: i32, empty_count: i32) -> Outlook {
    let (to_win, to_lose) =
        ((empty_count + 1) / 2 + 1 - bounds.lower, empty_count / 2 + 1 + bounds.upper);
    match (bounds.lower, bounds.upper, bounds.is_exact()) {
        (1.., _, true) => Outlook::Wins(to_win),
        (1.., _, false) => Outlook::WinsWithin(to_win),
        (0, 0, _) => Outlook::Draws,
        (_, ..0, true) => Outlook::Loses(to_lose),
        (_, ..0, false) => Outlook::LosesWithin(to_lose),
        (0, ..) => Outlook::Unproven(estimate.max(0)),
        (_, 0, _) => Outlook::Unproven(estimate.min(0)),
        _ => Outlook::Unproven(estimate),
    }
}

/// The outlook of a move with this score. Unless the score `is_exact`, only its sign is proved.
pub fn outlook_of(score: i32, is_exact: bool, state: &State) -> Outlook {
    let bounds = if is_exact { Bounds::exactly(score) } else { bounds_of_sign(score) };
    outlook(bounds, 0, Position::of(state).empty_count())
}

/// The bounds that hold every score from this one outward, away from zero.
fn bounds_of_sign(score: i32) -> Bounds {
    match score {
        1.. => Bounds::at_most(-score).negated(),
        0 => Bounds::exactly(0),
        _ => Bounds::at_most(score),
    }
}

/// A move's score beside the best score. An inexact score is the proved bound nearest to zero.
pub struct Comparison {
    pub played: i32,
    pub best: i32,
    /// A move that scores `best`.
    pub column: Column,
    pub is_exact: bool,
}

/// Compares a move with the best one. The winner is always proved, and the win's speed only until
/// the solver's total passes `nodes`.
pub fn compare(
    state: &State,
    column: Column,
    solver: &mut Solver,
    nodes: u64,
    keep_going: NodeCallback,
) -> Comparison {
    let position = Position::of(state);
    let mut bounds_of = |position| {
        let sign = bounds_of_sign(score_sign(-1, position, solver, keep_going));
        solver.narrow(position, sign, &mut |total| total < nodes && keep_going(total))
    };
    let cell = position.landing(column);
    let wins = position.winning_moves() & cell != 0;
    let played = if wins { bounds_of(position) } else { bounds_of(position.after(cell)).negated() };
    let best = bounds_of(position);
    let is_exact = played.is_exact() && best.is_exact();
    let [played, best] = [played, best].map(|it| if it.lower > 0 { it.lower } else { it.upper });
    let is_worse = best > played && (is_exact || best.signum() != played.signum());
    let better = is_worse.then(|| column_reaching(position, best, solver, keep_going)).flatten();
    match better {
        Some(column) => Comparison { played, best, column, is_exact },
        None => Comparison { played, best: played, column, is_exact },
    }
}

/// A move that scores at least `target`, which the position is known to reach.
fn column_reaching(
    position: Position,
    target: i32,
    solver: &mut Solver,
    keep_going: NodeCallback,
) -> Option<Column> {
    let wins = position.columns_among(position.winning_moves()).first().copied();
    wins.or(Book::BUILT_IN.get(position).map(|(_, column)| column))
        .or_else(|| solver.first_reaching(position, &ordered_columns(position), target, keep_going))
}

/// The columns that win in so many of the mover's own `moves`, if none wins sooner.
pub fn quickest_wins(state: &State, moves: i32, solver: &mut Solver) -> Vec<Column> {
    let (position, go_on) = (Position::of(state), &mut |_| true);
    let score = (position.empty_count() + 1) / 2 + 1 - moves;
    let mut reaches = |score| solver.reaches(position, score, go_on) == Some(true);
    let mut columns = position.columns_among(position.playable());
    if score < 1 || reaches(score + 1) || !reaches(score) {
        return Vec::new();
    }
    columns.retain(|&column| solver.first_reaching(position, &[column], score, go_on).is_some());
    columns
}

/// A move that made its side's result worse. Results are scores compared with zero.
#[derive(Debug, PartialEq, Eq)]
pub struct Blunder {
    /// The move's index among the game's moves.
    pub index: usize,
    pub before: Ordering,
    pub after: Ordering,
    pub better: Column,
}

/// The game's blunders, in the order of play. They mean nothing if `keep_going` has said stop.
pub fn blunders(state: &State, solver: &mut Solver, keep_going: NodeCallback) -> Vec<Blunder> {
    let mut position = Position::default();
    let mut turns = Vec::new();
    for &column in state.moves() {
        turns.push(position);
        position = position.after(position.landing(column));
    }
    // Going backward, each move's own result is known, and the table is warm for the harder start.
    let mut blunders = Vec::new();
    let mut next_result = match state.winning_piece() {
        Some(_) => -1,
        None => score_sign(-1, position, solver, keep_going),
    };
    for (index, &position) in turns.iter().enumerate().rev() {
        let (played, best) = (-next_result, score_sign(-next_result, position, solver, keep_going));
        if best > played {
            let Some(better) = column_reaching(position, best, solver, keep_going) else { break };
            blunders.push(Blunder { index, before: best.cmp(&0), after: played.cmp(&0), better });
        }
        next_result = best;
    }
    blunders.reverse();
    blunders
}

/// The sign of the position's score, which is known to be at least `sign`.
fn score_sign(sign: i32, position: Position, solver: &mut Solver, keep_going: NodeCallback) -> i32 {
    (sign..1)
        .find(|&sign| solver.reaches(position, sign + 1, keep_going) != Some(true))
        .unwrap_or(1)
}
