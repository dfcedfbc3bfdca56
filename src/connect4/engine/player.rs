//! The engine as every front end meets it.

use super::analysis::{best_line, compare, hint_nodes, rate_columns};
use super::{Book, LADDER, Position, Solver, TABLE_MEGABYTES, choose};
use crate::connect4::size::USUAL_SIZE;
use crate::connect4::state::{Column, State};
use crate::model::{Engine, KeepGoing, Ladder, Query, Rating, Thinking};

/// More threads than this gain the solver little.
const MAX_THREADS: usize = 4;

/// On a board with no book, a review spends this share of its budget, and so takes a few seconds.
const REVIEW_SHARE: f64 = 0.25;

#[derive(Default)]
pub struct Player {
    /// The solver is made on first use, so that a game without one allocates no table.
    solver: Option<Solver>,
    /// The nodes that a review may have spent by now. What easy moves leave goes to the hard ones.
    review_nodes: u64,
}

impl Player {
    fn solver(&mut self, state: &State, threads: usize) -> &mut Solver {
        let size = state.size();
        self.solver
            .get_or_insert_with(|| Solver::new(size, TABLE_MEGABYTES, threads, Book::of(size)))
    }
}

impl Engine<State> for Player {
    const LADDER: Option<Ladder> = Some(LADDER);

    fn choose(&mut self, state: &State, thinking: Thinking) -> Option<Column> {
        let Thinking { level, mut rng, threads, keep_going, .. } = thinking;
        let threads = threads.min(MAX_THREADS);
        Some(choose(state, level, &mut rng, || self.solver(state, threads), &mut |_| keep_going()))
    }

    fn rate(&mut self, state: &State, query: Query<Column>) -> Vec<Rating<Column>> {
        let Query { budget, played, keep_going } = query;
        let Some(&column) = played else { return rate_columns(state, budget, keep_going) };
        self.review_nodes +=
            (REVIEW_SHARE * budget * hint_nodes(Position::of(state)) as f64) as u64;
        // With the book, every position on the usual board is quick to prove.
        let max_nodes = if state.size() == USUAL_SIZE { u64::MAX } else { self.review_nodes };
        // The solver keeps what it learns from later moves for the earlier ones.
        compare(state, column, self.solver(state, 1), max_nodes, &mut |_| keep_going())
    }

    fn line(
        &mut self,
        state: &State,
        &first: &Column,
        budget: f64,
        go_on: KeepGoing,
    ) -> Vec<Column> {
        let solver = self.solver(state, 1);
        let end = solver.nodes() + (budget * hint_nodes(Position::of(state)) as f64) as u64;
        let is_whole = state.size() == USUAL_SIZE && budget >= 1.0;
        best_line(state, first, solver, &mut |nodes| (is_whole || nodes < end) && go_on())
    }
}
