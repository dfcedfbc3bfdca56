//! Finds exact scores by a series of null-window searches.
//!
//! A score is for the side to move: 0 for a draw, 22 less the winner's pieces for a win, and the
//! negative of that for a loss.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use super::book::Book;
use super::children::{Children, Node};
use super::position::Position;
use super::search::{Search, SearchFn, SharedState, fastest_search_fn, score_range};
use super::transposition_table::{Bounds, TranspositionTable};
use crate::connect4::state::{Column, WIDTH};
use crate::engine_kit::Sorting;

const NEAR_END_KILOBYTES: usize = 2 << 10;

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
    /// The size of the shared table, `megabytes`, must be a power of two.
    pub fn new(megabytes: usize, threads: usize, book: Book) -> Self {
        let busy = (threads > 1).then(|| Box::new([const { AtomicU64::new(0) }; _]));
        Self {
            shared: SharedState {
                table: Arc::new(TranspositionTable::new(megabytes << 10)),
                book,
                done: AtomicBool::new(false),
                busy,
            },
            near_end_tables: (0..threads)
                .map(|_| TranspositionTable::new(NEAR_END_KILOBYTES))
                .collect(),
            search_fn: fastest_search_fn(),
            nodes: 0,
        }
    }

    /// Makes a solver for one more thread, which shares this one's table and book.
    #[cfg(feature = "training")]
    pub fn partner(&self) -> Self {
        let mut partner = Self::new(1, 1, self.shared.book);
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

    /// Narrows `bounds` to the exact score, unless `keep_going` stops it first.
    pub fn narrow(
        &mut self,
        position: Position,
        bounds: Bounds,
        keep_going: NodeCallback,
    ) -> Bounds {
        let mut bounds = bounds.within(self.known(position));
        while !bounds.is_exact() {
            // Quick wins are far cheaper to settle than slow ones, so the targets work in from both
            // ends.
            let Bounds { lower, upper } = bounds;
            let middle = lower + (upper - lower) / 2 + 1;
            let target = if upper > -lower { middle.max(upper - 1) } else { middle.min(lower + 2) };
            match self.null_window_search(position, target, keep_going) {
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
        let cell = position.landing(column);
        if position.winning_moves() & cell != 0 {
            return self.known(position);
        }
        self.narrow(position.after(cell), bounds.negated(), keep_going).negated()
    }

    /// Whether the score is at least `target`; `None` if `keep_going` stopped the search.
    pub fn reaches(
        &mut self,
        position: Position,
        target: i32,
        keep_going: NodeCallback,
    ) -> Option<bool> {
        let mut bounds = self.known(position);
        if bounds.lower < target && target <= bounds.upper {
            bounds = self.null_window_search(position, target, keep_going)?;
        }
        Some(bounds.lower >= target)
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
            let mut report = |nodes| keep_going(count(nodes));
            let mut search = Search::new(shared, near_end_table, &mut report);
            let (score, nodes) = (search.run(search_fn, position, target), search.nodes);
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

/// The open columns in the order that the search tries them, so its table has their answers.
pub fn ordered_columns(position: Position) -> Vec<Column> {
    let node = Node::new(position);
    let children = Children::of::<u64>(&node);
    let mut columns = position.columns_among(position.playable());
    columns.order_by_key(|column| {
        let lane = column.index();
        (children.safe >> lane & 1 == 1)
            .then(|| children.ordering_score(&node, lane) * WIDTH as i32 + lane as i32)
    });
    columns.reverse();
    columns
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect4::engine::search::null_window_search;
    use crate::connect4::engine::tests::{plain_score, quiet_positions, score};
    use crate::connect4::state::State;

    #[test]
    fn both_builds_agree_with_a_plain_search() {
        let mut fastest = Solver::new(1, 1, Book::EMPTY);
        let mut portable =
            Solver { search_fn: null_window_search::<u64>, ..Solver::new(1, 1, Book::EMPTY) };
        for position in quiet_positions(24..=42, 1500) {
            let expected = plain_score(position);
            assert_eq!(score(&mut fastest, position), expected, "{position:?}");
            assert_eq!(score(&mut portable, position), expected, "{position:?}");
        }
        assert_eq!(fastest.nodes(), portable.nodes());
    }

    #[test]
    fn threads_and_mirror_images_give_the_same_scores() {
        let (mut one, mut three) = (Solver::new(4, 1, Book::EMPTY), Solver::new(1, 3, Book::EMPTY));
        for position in quiet_positions(10..=14, 25) {
            assert_eq!(score(&mut one, position), score(&mut three, position.mirrored()));
        }
    }

    #[test]
    fn a_stopped_search_gives_true_bounds_and_spoils_nothing() {
        let position = Position::of(&State::after("4444433355"));
        let exact = score(&mut Solver::new(4, 1, Book::EMPTY), position);
        let mut solver = Solver::new(4, 1, Book::EMPTY);
        let Bounds { lower, upper } = solver.narrow(position, Bounds::UNKNOWN, &mut |_| false);
        assert!(lower < upper && (lower..=upper).contains(&exact));
        assert_eq!(score(&mut solver, position), exact);
    }

    #[test]
    #[ignore = "needs the public sets"]
    fn public_sets() {
        let mut solver = Solver::new(64, 1, Book::EMPTY);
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
