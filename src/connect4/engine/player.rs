//! The engine as every front end meets it.

use super::{Book, LADDER, Outlook, Solver, TABLE_MEGABYTES, choose, compare, outlooks};
use crate::connect4::state::{CELLS, Column, State};
use crate::model::{Engine, Ladder, Query, Rating, Thinking};

/// More threads than this gain the solver little.
const MAX_THREADS: usize = 4;

/// After so many nodes in a review, about three seconds' worth, scores are left as bounds.
const REVIEW_NODES: u64 = 75_000_000;

/// The solver is made on first use, so that a game without one allocates no table.
#[derive(Default)]
pub struct Player(Option<Solver>);

impl Engine<State> for Player {
    const LADDER: Option<Ladder> = Some(LADDER);

    fn choose(&mut self, state: &State, thinking: Thinking) -> Option<Column> {
        let Thinking { level, mut rng, threads, keep_going } = thinking;
        let new = || Solver::new(TABLE_MEGABYTES, threads.min(MAX_THREADS), Book::built_in());
        Some(choose(state, level, &mut rng, || self.0.get_or_insert_with(new), &mut |_| {
            keep_going()
        }))
    }

    /// A value is the solver's score. Where only its sign is proved, it is the nearest to zero that it can be;
    /// where nothing is, it is an estimate between -1 and 1.
    fn rate(&mut self, state: &State, query: Query<Column>) -> Vec<Rating<Column>> {
        let Query { budget, played, keep_going } = query;
        if let Some(&column) = played {
            // The solver keeps what it learns from later moves for the earlier ones.
            let solver =
                self.0.get_or_insert_with(|| Solver::new(TABLE_MEGABYTES, 1, Book::built_in()));
            let found = compare(state, column, solver, REVIEW_NODES, &mut |_| keep_going());
            let rating = |action, score: i32| Rating {
                action,
                value: score.into(),
                is_exact: found.is_exact,
            };
            return vec![rating(column, found.played), rating(found.column, found.best)];
        }
        let empty = (CELLS - state.moves().len()) as i32;
        let rated = outlooks(state, budget, keep_going).into_iter().map(|(action, outlook)| {
            let value = match outlook {
                Outlook::Wins(moves) | Outlook::WinsWithin(moves) => {
                    ((empty + 1) / 2 + 1 - moves).into()
                }
                Outlook::Loses(moves) | Outlook::LosesWithin(moves) => {
                    (moves - empty / 2 - 1).into()
                }
                Outlook::Draws => 0.0,
                Outlook::Unproven(estimate) => f64::from(estimate.clamp(-99, 99)) / 100.0,
            };
            let is_exact = matches!(outlook, Outlook::Wins(_) | Outlook::Draws | Outlook::Loses(_));
            Rating { action, value, is_exact }
        });
        rated.collect()
    }
}
