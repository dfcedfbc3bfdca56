//! What the solver can tell a player: how each column would end, and what a move has cost.

use super::book::Book;
use super::lookahead;
use super::position::Position;
use super::solver::{NodeCallback, Solver, ordered_columns};
use super::transposition_table::Bounds;
use crate::connect4::state::{Column, State};
use crate::engine_kit::Sorting;
use crate::model::KeepGoing;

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

/// Gives each open column's outlook, best first. A new solver makes it depend on the position alone.
pub fn outlooks(state: &State, budget: f64, keep_going: KeepGoing) -> Vec<(Column, Outlook)> {
    let position = Position::of(state);
    let mut solver = Solver::new(HINT_TABLE_MEGABYTES, 1, Book::built_in());
    let in_book = Book::built_in().get(position);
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
    while solver.nodes() < (budget * HINT_NODES as f64) as u64
        && keep_going()
        && rated.iter().any(|(_, bounds, _)| !bounds.is_exact())
    {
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
        let sign = bounds_of_sign(score_sign(position, solver, keep_going));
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

/// Finds the sign of the position's score: 1 for a win, 0 for a draw and -1 for a loss.
fn score_sign(position: Position, solver: &mut Solver, keep_going: NodeCallback) -> i32 {
    (-1..1).find(|&sign| solver.reaches(position, sign + 1, keep_going) != Some(true)).unwrap_or(1)
}

/// A move that scores at least `target`, which the position is known to reach.
fn column_reaching(
    position: Position,
    target: i32,
    solver: &mut Solver,
    keep_going: NodeCallback,
) -> Option<Column> {
    let wins = position.columns_among(position.winning_moves()).first().copied();
    wins.or(Book::built_in().get(position).map(|(_, column)| column))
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
