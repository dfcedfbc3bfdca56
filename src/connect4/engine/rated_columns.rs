//! What is known of each open column: proved bounds on its score, and an estimate.

use std::cmp::Reverse;

use super::book::Book;
use super::lookahead;
use super::position::Position;
use super::solver::{NodeCallback, Solver, next_target};
use super::transposition_table::Bounds;
use crate::connect4::state::Column;
use crate::engine_kit::Sorting;

#[derive(Clone, Copy)]
pub struct RatedColumn {
    pub column: Column,
    pub bounds: Bounds,
    /// The value from a search of limited depth. Above zero is good.
    pub estimate: i32,
}

/// Rates the open columns by the book and by a search of `depth` moves, with no work by the solver.
pub fn estimated(position: Position, depth: u32, solver: &Solver) -> Vec<RatedColumn> {
    let in_book = Book::of(position.size()).get(position);
    let rated = lookahead::values(position, depth).into_iter().map(|(column, estimate)| {
        let by_book = match in_book {
            Some((score, best)) if best == column => Bounds::exactly(score),
            Some((score, _)) => Bounds::at_most(score),
            None => Bounds::UNKNOWN,
        };
        RatedColumn {
            column,
            bounds: solver.known_move(position, column).within(by_book),
            estimate,
        }
    });
    let (mut rated, width) = (Vec::from_iter(rated), position.size().columns);
    rated.order_by_key(|it| (2 * it.column.index()).abs_diff(width - 1));
    rated
}

/// The bounds on the position's own score.
pub fn overall(rated: &[RatedColumn]) -> Bounds {
    let bounds = rated.iter().map(|it| it.bounds);
    let best =
        bounds.reduce(|a, b| Bounds { lower: a.lower.max(b.lower), upper: a.upper.max(b.upper) });
    best.expect("a game that is not over has an open column")
}

/// Puts the most advisable column first, which is never one that is proved worse than another.
/// Columns that rank alike keep their order.
pub fn rank(rated: &mut [RatedColumn]) {
    let best = overall(rated);
    rated.order_by_key(|&RatedColumn { bounds: Bounds { lower, upper }, estimate, .. }| {
        let proven = if upper < 0 { upper } else { lower.max(0) };
        Reverse((lower == best.upper, proven, lower >= 0, estimate))
    });
}

/// Searches until one column is proved best or `keep_going` says stop, and then ranks the columns.
/// The likeliest are tried first, and the others only as far as it takes to rule them out.
pub fn find_best(
    position: Position,
    rated: &mut [RatedColumn],
    solver: &mut Solver,
    keep_going: NodeCallback,
) {
    rated.order_by_key(|it| Reverse(it.estimate));
    'search: while !overall(rated).is_exact() {
        let target = next_target(overall(rated));
        for it in &mut *rated {
            let next = position.after(position.landing(it.column));
            match solver.settle(next, it.bounds.negated(), 1 - target, keep_going) {
                Some(bounds) => it.bounds = bounds.negated(),
                None => break 'search,
            }
            if it.bounds.lower >= target {
                break;
            }
        }
    }
    rank(rated);
}
