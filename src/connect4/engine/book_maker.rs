//! The maker of the opening book.

use std::collections::{BTreeMap, HashSet};

use super::book::{self, Book, Record, SCORE_BIAS, VALUE_BITS};
use super::position::Position;
use super::solver::{NodeCallback, Solver, ordered_columns};
use super::transposition_table::Bounds;
use crate::connect4::state::{CELLS, Column};

/// The positions that a book holds, by their number of pieces.
#[derive(Clone, Copy)]
pub struct Scope {
    /// Every position with up to this many pieces is in the book.
    pub all: usize,
    /// With up to this many pieces, the book has each position that a side which follows it can meet.
    pub lines: usize,
}

pub const BUILT_IN_SCOPE: Scope = Scope { all: 4, lines: 15 };

pub struct BookMaker<'a> {
    solver: Solver,
    records: BTreeMap<u64, Record>,
    walked: HashSet<u64>,
    /// A callback that gets all records after each new one, and returns whether to go on.
    on_record: &'a mut dyn FnMut(&BTreeMap<u64, Record>) -> bool,
}

impl<'a> BookMaker<'a> {
    /// Makes a book maker that resumes from the records of `earlier`.
    pub fn new(
        solver: Solver,
        earlier: Book,
        on_record: &'a mut dyn FnMut(&BTreeMap<u64, Record>) -> bool,
    ) -> Self {
        let records = earlier.0.iter().map(|&record| (book::code_in(record), record)).collect();
        Self { solver, records, walked: HashSet::new(), on_record }
    }

    /// Computes all the records in `scope`; `None` if `on_record` stopped it.
    pub fn make(mut self, start: Position, scope: Scope) -> Option<BTreeMap<u64, Record>> {
        self.walk_lines(start, Bounds::UNKNOWN, scope.lines)?;
        for next in replies(start) {
            self.walk_lines(next, Bounds::UNKNOWN, scope.lines)?;
        }
        self.walk_all(start, scope.all)?;
        Some(self.records)
    }

    fn walk_lines(&mut self, position: Position, bounds: Bounds, max_pieces: usize) -> Option<()> {
        if pieces(position) > max_pieces
            || position.winning_moves() != 0
            || !self.walked.insert(book::code(position)?)
        {
            return Some(());
        }
        let (score, column) = self.entry(position, bounds)?;
        // No reply to a best move can lower the score.
        replies(position.after(position.landing(column)))
            .try_for_each(|next| self.walk_lines(next, Bounds::at_least(score), max_pieces))
    }

    /// Records every position up to `max_pieces`, later ones first, since they settle the earlier
    /// ones.
    fn walk_all(&mut self, position: Position, max_pieces: usize) -> Option<i32> {
        let mut bounds = Bounds::UNKNOWN;
        if position.winning_moves() != 0 {
            return Some(self.solver.known(position).lower);
        }
        if pieces(position) < max_pieces {
            let scores = replies(position).map(|next| Some(-self.walk_all(next, max_pieces)?));
            bounds = Bounds::exactly(scores.collect::<Option<Vec<_>>>()?.into_iter().max()?);
        }
        Some(self.entry(position, bounds)?.0)
    }

    fn entry(&mut self, position: Position, bounds: Bounds) -> Option<(i32, Column)> {
        if let Some(entry) = self.recorded(position) {
            return Some(entry);
        }
        let keep_going: NodeCallback = &mut |_| true;
        let score = self.solver.narrow(position, bounds, keep_going).lower;
        let columns = ordered_columns(position);
        let is_recorded_best = |&&column: &&Column| {
            self.recorded(position.after(position.landing(column)))
                .is_some_and(|next| -next.0 == score)
        };
        let column = match columns.iter().find(is_recorded_best) {
            Some(&column) => column,
            None => self.solver.first_reaching(position, &columns, score, keep_going)?,
        };
        self.records.insert(book::code(position)?, record(position, score, column)?);
        (self.on_record)(&self.records).then_some((score, column))
    }

    fn recorded(&self, position: Position) -> Option<(i32, Column)> {
        book::read(*self.records.get(&book::code(position)?)?, position)
    }
}

fn record(position: Position, score: i32, column: Column) -> Option<Record> {
    let value =
        ((score + SCORE_BIAS) as u64) << 3 | book::oriented(column, position).index() as u64;
    (book::code(position)? << VALUE_BITS | value).to_be_bytes()[2..].try_into().ok()
}

fn pieces(position: Position) -> usize {
    CELLS - position.empty_count() as usize
}

/// The positions after each move that does not end the game.
fn replies(position: Position) -> impl Iterator<Item = Position> {
    let columns = position.columns_among(!position.winning_moves());
    columns.into_iter().map(move |column| position.after(position.landing(column)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect4::engine::tests::{move_score, score};

    #[test]
    fn the_book_covers_its_lines_adds_up_and_agrees_with_search() {
        let mut solver = Solver::new(16, 1, Book::EMPTY);
        let mut to_visit: Vec<Position> =
            replies(Position::default()).chain([Position::default()]).collect();
        let with_book = Solver::new(1, 1, Book::BUILT_IN);
        let (mut seen, mut searched) = (HashSet::new(), 0);
        while let Some(position) = to_visit.pop() {
            if position.winning_moves() != 0 || !seen.insert(position.symmetric_key()) {
                continue;
            }
            let (in_book, column) = Book::BUILT_IN.get(position).unwrap();
            let next = replies(position.after(position.landing(column)));
            if pieces(position) + 2 <= BUILT_IN_SCOPE.lines {
                let next: Vec<_> = next.collect();
                if position.after(position.landing(column)).winning_moves() == 0 {
                    assert_eq!(
                        next.iter().map(|&next| with_book.known(next).lower).min(),
                        Some(in_book)
                    );
                }
                to_visit.extend(next);
            } else if seen.len() % 500 == 0 {
                assert_eq!(score(&mut solver, position), in_book);
                assert_eq!(move_score(&mut solver, position, column), in_book);
                searched += 1;
            }
        }
        assert!(searched > 20);
    }
}
