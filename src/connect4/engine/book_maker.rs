//! The maker of the opening book.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;
use std::thread;

use super::book::{self, Book, HEADER, Record, SCORE_BIAS, VALUE_BITS};
use super::children::{Children, Node};
use super::position::Position;
use super::shape::Wide;
use super::solver::Solver;
use super::transposition_table::Bounds;
use crate::connect4::size::USUAL_SIZE;
use crate::connect4::state::Column;
use crate::engine_kit::Sorting;

/// Ruling out a win this good for either side takes about 1/200 of the work of finding the score.
const PROBED_SCORE: i32 = 11;

/// The positions that a book holds.
#[derive(Clone, Copy)]
pub struct Scope {
    /// With up to this many pieces, the book has each position that a side which follows it can meet.
    pub lines: usize,
    /// The book also has this many of the positions that are the most worth storing.
    pub hardest: usize,
    /// Those positions have up to this many pieces.
    pub pieces: usize,
}

pub const BUILT_IN_SCOPE: Scope = Scope { lines: 15, hardest: 128_000, pieces: 10 };

/// Each record under its position's key.
pub type Records = BTreeMap<u64, Record>;

pub struct BookMaker<'a> {
    /// Each thread has a solver, and they share one table.
    solvers: Vec<Solver>,
    records: Records,
    walked: HashSet<u64>,
    /// A callback that gets all records after each new one, and returns whether to go on.
    on_record: &'a mut dyn FnMut(&Records) -> bool,
}

impl<'a> BookMaker<'a> {
    /// Makes a book maker that resumes from the records of `earlier`.
    pub fn new(
        megabytes: usize,
        threads: usize,
        earlier: Book,
        on_record: &'a mut dyn FnMut(&Records) -> bool,
    ) -> Self {
        let first = Solver::new(USUAL_SIZE, megabytes, 1, earlier);
        let solvers = Vec::from_iter((0..threads).map(|_| first.partner()));
        let records = earlier.0.iter().map(|&record| (record >> VALUE_BITS, record)).collect();
        Self { solvers, records, walked: HashSet::new(), on_record }
    }

    /// Computes all the records in `scope`; `None` if `on_record` stopped it.
    pub fn make(mut self, start: Position, scope: Scope) -> Option<Records> {
        for position in [start].into_iter().chain(replies(start)) {
            self.walk_lines(position, Bounds::UNKNOWN, scope.lines)?;
        }
        let mut wanted = by_worth(&descendants(start, scope.pieces), self.solvers.len());
        wanted.truncate(scope.hardest);
        wanted.retain(|position| !self.records.contains_key(&book::key(*position)));
        let work = |solver: &mut Solver, position| record(solver, position, Bounds::UNKNOWN);
        in_parallel(&mut self.solvers, &wanted, work, |record| {
            self.records.insert(record >> VALUE_BITS, record);
            (self.on_record)(&self.records)
        })
        .then_some(self.records)
    }

    fn walk_lines(&mut self, position: Position, bounds: Bounds, max_pieces: usize) -> Option<()> {
        let key = book::key(position);
        if pieces(position) > max_pieces
            || position.winning_moves() != 0
            || !self.walked.insert(key)
        {
            return Some(());
        }
        if !self.records.contains_key(&key) {
            self.records.insert(key, record(&mut self.solvers[0], position, bounds));
            (self.on_record)(&self.records).then_some(())?;
        }
        let (score, column) = book::read(self.records[&key], position);
        // No reply to a best move can lower the score.
        replies(position.after(position.landing(column)))
            .try_for_each(|next| self.walk_lines(next, Bounds::at_least(score), max_pieces))
    }
}

/// Solves a position whose score lies in `bounds`.
fn record(solver: &mut Solver, position: Position, bounds: Bounds) -> Record {
    let score = solver.narrow(position, bounds, &mut |_| true).lower;
    let column = solver.first_reaching(position, &ordered_columns(position), score, &mut |_| true);
    let column = book::oriented(column.expect("a move has the score"), position);
    book::key(position) << VALUE_BITS | ((score + SCORE_BIAS) as u64) << 3 | column.index() as u64
}

/// The open columns in the order that the search tries them, so its table has their answers.
fn ordered_columns(position: Position) -> Vec<Column> {
    let node = Node::new(position);
    let children = Children::of::<Wide, u128>(&node);
    let mut columns = position.columns_among(position.playable());
    columns.order_by_key(|column| {
        let lane = column.index();
        (children.safe >> lane & 1 == 1).then(|| (children.ordering_score(&node, lane), lane))
    });
    columns.reverse();
    columns
}

/// Orders positions by a short probe of how hard they are to solve, the most worth storing first.
fn by_worth(positions: &[Position], threads: usize) -> Vec<Position> {
    let probe = |solver: &mut Solver, position: Position| {
        solver.forget();
        let nodes_before = solver.nodes();
        let mut reaches = |score| solver.reaches(position, score, &mut |_| true) == Some(true);
        let is_open = !reaches(PROBED_SCORE) && reaches(1 - PROBED_SCORE);
        let nodes = if is_open { solver.nodes() - nodes_before } else { 0 };
        // Each piece more makes a position rarer in play, so it must be harder to earn its place.
        let worth = (0..pieces(position)).fold(nodes << 20, |worth, _| worth * 2 / 3);
        (Reverse(worth), book::key(position), position)
    };
    let mut solvers =
        Vec::from_iter((0..threads).map(|_| Solver::new(USUAL_SIZE, 2, 1, Book::EMPTY)));
    let mut ranked = BTreeMap::new();
    in_parallel(&mut solvers, positions, probe, |(worth, key, position)| {
        ranked.insert((worth, key), position);
        true
    });
    ranked.into_values().collect()
}

/// Shares the positions among a thread for each solver. Returns whether `take` took every result.
fn in_parallel<T: Send>(
    solvers: &mut [Solver],
    positions: &[Position],
    work: impl Fn(&mut Solver, Position) -> T + Sync,
    take: impl FnMut(T) -> bool,
) -> bool {
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for solver in solvers {
            let sender = sender.clone();
            scope.spawn(move || {
                while let Some(&position) = positions.get(next.fetch_add(1, Relaxed))
                    && sender.send(work(solver, position)).is_ok()
                {}
            });
        }
        drop(sender);
        results.into_iter().all(take)
    })
}

/// The positions from `start` on that have up to `max_pieces` and no win in one, mirror images aside.
fn descendants(start: Position, max_pieces: usize) -> Vec<Position> {
    let (mut found, mut seen, mut to_visit) = (Vec::new(), HashSet::new(), vec![start]);
    while let Some(position) = to_visit.pop() {
        if pieces(position) <= max_pieces && seen.insert(book::key(position)) {
            found.extend((position.winning_moves() == 0).then_some(position));
            to_visit.extend(replies(position));
        }
    }
    found
}

/// The file that `book::decode` reads.
pub fn encode(records: &Records) -> Vec<u8> {
    let (mut file, mut previous) = (HEADER.to_vec(), 0);
    for &record in records.values() {
        let mut difference = record - std::mem::replace(&mut previous, record);
        while difference >= 0x80 {
            file.push(difference as u8 | 0x80);
            difference >>= 7;
        }
        file.push(difference as u8);
    }
    file
}

fn pieces(position: Position) -> usize {
    position.filled().count_ones() as usize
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
    use crate::connect4::state::State;

    #[test]
    fn the_book_covers_its_lines_adds_up_and_agrees_with_search() {
        let mut solver = Solver::new(USUAL_SIZE, 16, 1, Book::EMPTY);
        let empty = Position::of(&State::new(USUAL_SIZE));
        let mut to_visit: Vec<Position> = replies(empty).chain([empty]).collect();
        let with_book = Solver::new(USUAL_SIZE, 2, 1, Book::of(USUAL_SIZE));
        let (mut seen, mut searched) = (HashSet::new(), 0);
        while let Some(position) = to_visit.pop() {
            if position.winning_moves() != 0 || !seen.insert(book::key(position)) {
                continue;
            }
            let (in_book, column) = Book::of(USUAL_SIZE).get(position).unwrap();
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
