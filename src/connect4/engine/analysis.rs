//! What the solver can tell a player: how each column would end, and what a move has cost.

use super::book::Book;
use super::opponents::moves_without_search;
use super::position::Position;
use super::rated_columns::{RatedColumn, estimated, find_best, overall, rank};
use super::shape::for_shape;
use super::solver::{NodeCallback, Solver};
use super::transposition_table::Bounds;
use crate::connect4::state::{Column, State};
use crate::engine_kit::Sorting;
use crate::model::Position as _;
use crate::model::{KeepGoing, Rating, SeededRng};

const HINT_NODES_PER_TURN: u64 = 100_000;
const HINT_TABLE_MEGABYTES: usize = 16;
const HINT_ESTIMATE_DEPTH: u32 = 9;
/// Below this budget, a hint's estimates would take longer than its search.
const QUICK_BUDGET: f64 = 0.2;
/// This is deeper than `hard` looks, so that `best` is the stronger even where it proves nothing.
const BEST_ESTIMATE_DEPTH: u32 = 11;
/// A review estimates every position of a game, and uses that only for its chart and its order of search.
const REVIEW_ESTIMATE_DEPTH: u32 = 5;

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

impl Outlook {
    /// Reads a value of `rating`. It may be the sum of two, and so be off by a rounding error.
    pub fn of(value: f64, is_exact: bool, state: &State) -> Self {
        let (hundredths, empty_count) =
            ((100.0 * value).round() as i32, state.empty_count() as i32);
        let score = hundredths / 100;
        let (to_win, to_lose) = ((empty_count + 1) / 2 + 1 - score, empty_count / 2 + 1 + score);
        match (hundredths, is_exact) {
            (100.., true) => Self::Wins(to_win),
            (100.., false) => Self::WinsWithin(to_win),
            (0, _) => Self::Draws,
            (..=-100, true) => Self::Loses(to_lose),
            (..=-100, false) => Self::LosesWithin(to_lose),
            _ => Self::Unproven(hundredths),
        }
    }
}

/// A value is the solver's score. Where only its sign is proved, it is the nearest to zero that it can
/// be. Where nothing is, it is an estimate between -1 and 1, but never the 0 of a proved draw.
fn rating(RatedColumn { column, bounds, estimate }: RatedColumn) -> Rating<Column> {
    let hundredths = match (bounds.lower, bounds.upper) {
        (score @ 1.., _) | (_, score @ ..0) | (0, score @ 0) => 100 * score,
        (0, _) => estimate.clamp(1, 99),
        (_, 0) => estimate.clamp(-99, -1),
        _ if estimate == 0 => 1,
        _ => estimate.clamp(-99, 99),
    };
    Rating { action: column, value: f64::from(hundredths) / 100.0, is_exact: bounds.is_exact() }
}

/// The number of nodes that takes well under a second on this position's board.
pub fn hint_nodes(position: Position) -> u64 {
    for_shape(position.geometry(), 5_000_000, 4_000_000, 1_000_000)
}

/// With one thread and an empty table, what a budget of nodes proves depends on the position alone.
fn fresh_solver(position: Position) -> Solver {
    Solver::new(position.size(), HINT_TABLE_MEGABYTES, 1, Book::of(position.size()))
}

/// Rates each open column, best first.
pub fn rate_columns(state: &State, budget: f64, keep_going: KeepGoing) -> Vec<Rating<Column>> {
    let position = Position::of(state);
    let mut solver = fresh_solver(position);
    let nodes = (budget * hint_nodes(position) as f64) as u64;
    let depth = if budget < QUICK_BUDGET { REVIEW_ESTIMATE_DEPTH } else { HINT_ESTIMATE_DEPTH };
    let mut rated = estimated(position, depth, &solver);
    let nodes_per_turn = HINT_NODES_PER_TURN.min(nodes / rated.len() as u64 + 1);
    // Taking turns keeps one hard column from starving the others.
    while solver.nodes() < nodes && keep_going() && rated.iter().any(|it| !it.bounds.is_exact()) {
        for it in &mut rated {
            let end = solver.nodes() + nodes_per_turn;
            it.bounds =
                solver.narrow_move(position, it.column, it.bounds, &mut |nodes| nodes < end);
        }
    }
    rank(&mut rated);
    rated.into_iter().map(rating).collect()
}

/// A best move if a search of so many `nodes` proves one, and otherwise the one that looks best.
pub fn best_within(
    position: Position,
    nodes: u64,
    rng: &mut SeededRng,
    keep_going: NodeCallback,
) -> Column {
    let mut solver = fresh_solver(position);
    let mut rated = estimated(position, BEST_ESTIMATE_DEPTH, &solver);
    rng.shuffle(&mut rated);
    find_best(position, &mut rated, &mut solver, &mut |total| total < nodes && keep_going(total));
    rated[0].column
}

/// Rates a move, and then a better one if that is proved. The search ends once the solver's total of
/// nodes passes `max_nodes`.
pub fn compare(
    state: &State,
    column: Column,
    solver: &mut Solver,
    max_nodes: u64,
    keep_going: NodeCallback,
) -> Vec<Rating<Column>> {
    let (position, half_way) = (Position::of(state), solver.nodes().midpoint(max_nodes));
    let mut rated = estimated(position, REVIEW_ESTIMATE_DEPTH, solver);
    for it in rated.iter_mut().filter(|it| it.column == column) {
        let go_on = &mut |nodes| nodes < half_way && keep_going(nodes);
        it.bounds = solver.narrow_move(position, column, it.bounds, go_on);
    }
    find_best(position, &mut rated, solver, &mut |nodes| nodes < max_nodes && keep_going(nodes));

    let best = overall(&rated);
    let played = *rated.iter().find(|it| it.column == column).expect("the column is open");
    // Two moves of which neither has a proved winner cannot be told apart in words.
    let has_winner = best.lower > 0 || played.bounds.upper < 0;
    match rated.iter().find(|it| has_winner && it.bounds.lower > played.bounds.upper) {
        Some(&better) => vec![rating(played), rating(RatedColumn { bounds: best, ..better })],
        None => {
            vec![Rating { is_exact: played.bounds == best && best.is_exact(), ..rating(played) }]
        }
    }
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

/// Gives a move, and then perfect play for as long as the solver can prove it.
pub fn best_line(
    state: &State,
    first: Column,
    solver: &mut Solver,
    keep_going: NodeCallback,
) -> Vec<Column> {
    let (mut state, mut line) = (state.with(first), vec![first]);
    while !state.is_over()
        && let Some(column) = proved_move(Position::of(&state), solver, keep_going)
    {
        line.push(column);
        state = state.with(column);
    }
    line
}

fn proved_move(
    position: Position,
    solver: &mut Solver,
    keep_going: NodeCallback,
) -> Option<Column> {
    if let Some(columns) = moves_without_search(position) {
        return Some(columns[0]);
    }
    let bounds =
        Some(solver.narrow(position, Bounds::UNKNOWN, keep_going)).filter(|it| it.is_exact())?;
    let mut columns = position.columns_among(position.playable());
    columns.order_by_key(|it| (2 * it.index()).abs_diff(position.size().columns - 1));
    solver.first_reaching(position, &columns, bounds.lower, keep_going)
}
