//! Finds exact scores by a series of null-window searches.
//!
//! A score is for the side to move: 0 for a draw, and for a win half the cells that are empty before
//! the winning piece, rounded up. A loss is the negative of that.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use super::book::Book;
use super::geometry::Geometry;
use super::position::Position;
use super::search::{SearchFn, SharedState, Worker, fastest_search_fn, score_range};
use super::transposition_table::{Bounds, TranspositionTable};
use crate::connect4::state::Column;
use crate::model::grid::Size;

const NEAR_END_MEGABYTES: usize = 2;
/// A win that scores at most this counts as slow. The figure was tuned for the fewest nodes.
const SLOW_WIN: i32 = 7;

/// A callback that gets the solver's total of nodes now and then, and returns whether to go on.
pub type NodeCallback<'a> = &'a mut dyn FnMut(u64) -> bool;

pub struct Solver {
    shared: SharedState,
    /// Each thread's own table for positions near the end.
    near_end_tables: Vec<TranspositionTable>,
    search_fn: SearchFn,
    nodes: u64,
}

impl Solver {
    /// Makes a solver for boards of one size, with a shared table of so many `megabytes`.
    pub fn new(size: Size, megabytes: usize, threads: usize, book: Book) -> Self {
        let geometry = Geometry::of(size);
        let busy = (threads > 1).then(|| Box::new([const { AtomicU64::new(0) }; _]));
        Self {
            shared: SharedState {
                table: Arc::new(TranspositionTable::new(geometry, megabytes, threads)),
                book,
                done: AtomicBool::new(false),
                busy,
            },
            near_end_tables: (0..threads)
                .map(|_| TranspositionTable::new(geometry, NEAR_END_MEGABYTES, 1))
                .collect(),
            search_fn: fastest_search_fn(geometry),
            nodes: 0,
        }
    }

    /// Makes a solver for one more thread, which shares this one's table of the usual board.
    #[cfg(feature = "training")]
    pub fn partner(&self) -> Self {
        let mut partner = Self::new(crate::connect4::size::USUAL_SIZE, 2, 1, self.shared.book);
        partner.shared.table = self.shared.table.clone();
        partner
    }

    /// Empties the large table.
    #[cfg(feature = "training")]
    pub fn forget(&mut self) {
        self.shared.table.clear();
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The bounds that are known with no search, for a position that nobody has won.
    pub fn known(&self, position: Position) -> Bounds {
        let empty_count = position.empty_count();
        if position.winning_moves() != 0 {
            Bounds::exactly((empty_count + 1) / 2)
        } else if position.safe_moves(position.their_threats()) == 0 {
            Bounds::exactly(-(empty_count / 2))
        } else {
            self.shared
                .book
                .get(position)
                .map_or(score_range(empty_count), |(score, _)| Bounds::exactly(score))
        }
    }

    /// The bounds that are known with no search for a move to an open column.
    pub fn known_move(&self, position: Position, column: Column) -> Bounds {
        match position.landing(column) {
            cell if position.winning_moves() & cell != 0 => self.known(position),
            cell => self.known(position.after(cell)).negated(),
        }
    }

    /// Narrows `bounds` to the exact score, unless `keep_going` stops it first.
    pub fn narrow(
        &mut self,
        position: Position,
        bounds: Bounds,
        keep_going: NodeCallback,
    ) -> Bounds {
        let mut bounds = bounds.within(self.known(position));
        while !bounds.is_exact() {
            match self.null_window_search(position, next_target(bounds), keep_going) {
                Some(found) => bounds = bounds.within(found),
                None => break,
            }
        }
        bounds
    }

    /// Narrows `bounds` on the score of a move to an open column, as `narrow` does for a position.
    pub fn narrow_move(
        &mut self,
        position: Position,
        column: Column,
        bounds: Bounds,
        keep_going: NodeCallback,
    ) -> Bounds {
        let bounds = bounds.within(self.known_move(position, column));
        if bounds.is_exact() {
            return bounds;
        }
        let next = position.after(position.landing(column));
        self.narrow(next, bounds.negated(), keep_going).negated()
    }

    /// Narrows `bounds` until they tell whether the score is at least `target`; `None` if `keep_going`
    /// stopped the search.
    pub fn settle(
        &mut self,
        position: Position,
        bounds: Bounds,
        target: i32,
        keep_going: NodeCallback,
    ) -> Option<Bounds> {
        let bounds = bounds.within(self.known(position));
        if bounds.lower < target && target <= bounds.upper {
            return Some(bounds.within(self.null_window_search(position, target, keep_going)?));
        }
        Some(bounds)
    }

    /// Whether the score is at least `target`; `None` if `keep_going` stopped the search.
    pub fn reaches(
        &mut self,
        position: Position,
        target: i32,
        keep_going: NodeCallback,
    ) -> Option<bool> {
        Some(self.settle(position, Bounds::UNKNOWN, target, keep_going)?.lower >= target)
    }

    /// The first of the open `columns` that scores at least `target`.
    pub fn first_reaching(
        &mut self,
        position: Position,
        columns: &[Column],
        target: i32,
        keep_going: NodeCallback,
    ) -> Option<Column> {
        columns.iter().copied().find(|&column| match position.landing(column) {
            cell if position.winning_moves() & cell != 0 => true,
            cell => self.reaches(position.after(cell), 1 - target, keep_going) == Some(false),
        })
    }

    fn null_window_search(
        &mut self,
        position: Position,
        target: i32,
        keep_going: NodeCallback,
    ) -> Option<Bounds> {
        let (shared, search_fn) = (&self.shared, self.search_fn);
        let total = AtomicU64::new(self.nodes);
        let work = |near_end_table: &TranspositionTable, keep_going: NodeCallback| {
            let mut counted = 0;
            let mut count = |nodes: u64| {
                let new = nodes - std::mem::replace(&mut counted, nodes);
                total.fetch_add(new, Relaxed) + new
            };
            let report = &mut |nodes| keep_going(count(nodes));
            let (score, nodes) =
                search_fn(Worker { shared, near_end_table, report }, position, target);
            shared.done.store(true, Relaxed);
            count(nodes);
            score
        };
        shared.done.store(false, Relaxed);
        let score = thread::scope(|scope| {
            let (mut idle, mut helpers) = (self.near_end_tables[1..].iter(), Vec::new());
            // Helpers start at the first report, as most searches end sooner than a thread begins.
            let own = work(&self.near_end_tables[0], &mut |nodes| {
                helpers.extend(idle.by_ref().filter_map(|table| {
                    thread::Builder::new().spawn_scoped(scope, || work(table, &mut |_| true)).ok()
                }));
                keep_going(nodes)
            });
            helpers
                .into_iter()
                .fold(own, |score, helper| score.or(helper.join().expect("no panic")))
        });
        self.nodes = total.into_inner();
        score.map(
            |score| if score >= target { Bounds::at_least(score) } else { Bounds::at_most(score) },
        )
    }
}

/// The score to search for next. Quick wins are far cheaper to settle than slow ones, so the targets
/// work in from both ends. Once only slow ones are left, halving takes fewer searches.
pub fn next_target(Bounds { lower, upper }: Bounds) -> i32 {
    if upper.max(-lower) <= SLOW_WIN || upper - lower == 1 {
        lower + (upper - lower + 1) / 2
    } else if upper > -lower {
        upper - 1
    } else {
        lower + 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect4::engine::search::portable_search_fn;
    use crate::connect4::engine::tests::{late_games, plain_score, quiet_games, score};
    use crate::connect4::size::{LARGEST_SIZE, USUAL_SIZE, all_sizes};
    use crate::connect4::state::State;
    use crate::model::Position as _;

    #[test]
    fn both_builds_agree_with_a_plain_search_on_every_size() {
        for size in all_sizes() {
            let new = || Solver::new(size, 2, 1, Book::EMPTY);
            let mut fastest = new();
            let mut portable =
                Solver { search_fn: portable_search_fn(Geometry::of(size)), ..new() };
            for state in late_games(size, 18, if size == USUAL_SIZE { 1500 } else { 100 }) {
                let position = Position::of(&state);
                let expected = plain_score(position);
                assert_eq!(score(&mut fastest, position), expected, "{state:?}");
                assert_eq!(score(&mut portable, position), expected, "{state:?}");
            }
            assert_eq!(fastest.nodes(), portable.nodes());
        }
    }

    #[test]
    fn threads_and_mirror_images_give_the_same_scores() {
        let fills_a_word = Size { rows: 7, columns: 8 };
        for (size, pieces) in
            [(USUAL_SIZE, 10..=14), (fills_a_word, 26..=28), (LARGEST_SIZE, 40..=42)]
        {
            let mut one = Solver::new(size, 4, 1, Book::EMPTY);
            let mut three = Solver::new(size, 2, 3, Book::EMPTY);
            for state in quiet_games(size, pieces, 25) {
                let mut mirrored = State::new(size);
                state.moves().iter().for_each(|it| mirrored.play(it.mirrored(size)).unwrap());
                let expected = score(&mut one, Position::of(&state));
                assert_eq!(score(&mut three, Position::of(&mirrored)), expected, "{state:?}");
            }
        }
    }

    #[test]
    fn the_book_changes_no_score_of_a_position_that_leads_into_it() {
        let mut with = Solver::new(USUAL_SIZE, 16, 1, Book::of(USUAL_SIZE));
        let mut without = Solver::new(USUAL_SIZE, 16, 1, Book::EMPTY);
        for state in quiet_games(USUAL_SIZE, 8..=10, 12) {
            let position = Position::of(&state);
            assert_eq!(score(&mut with, position), score(&mut without, position), "{state:?}");
        }
        assert!(with.nodes() < without.nodes());
    }

    #[test]
    fn a_stopped_search_gives_true_bounds_and_spoils_nothing() {
        let position = Position::of(&State::after("4444433355"));
        let exact = score(&mut Solver::new(USUAL_SIZE, 4, 1, Book::EMPTY), position);
        let mut solver = Solver::new(USUAL_SIZE, 4, 1, Book::EMPTY);
        let Bounds { lower, upper } = solver.narrow(position, Bounds::UNKNOWN, &mut |_| false);
        assert!(lower < upper && (lower..=upper).contains(&exact));
        assert_eq!(score(&mut solver, position), exact);
    }

    #[test]
    #[ignore = "needs the public sets"]
    fn public_sets() {
        let mut solver = Solver::new(USUAL_SIZE, 64, 1, Book::EMPTY);
        let sets = [
            ("L3_R1", 1000),
            ("L2_R1", 1000),
            ("L2_R2", 1000),
            ("L1_R1", 1000),
            ("L1_R2", 100),
            ("L1_R3", 5),
        ];
        for (set, count) in sets {
            for line in
                &crate::testing::public_data::lines(&format!("connect4/Test_{set}"))[..count]
            {
                let (moves, expected) = line.split_once(' ').unwrap();
                assert_eq!(
                    score(&mut solver, Position::of(&State::after(moves))).to_string(),
                    expected,
                    "{moves}"
                );
            }
        }
    }
}
