//! One thread's null-window search, which finds whether a position scores at least a target.
//!
//! It is fail-soft negamax with a transposition table and enhanced transposition cutoffs. Threads
//! divide the work by simplified ABDADA: each defers the moves that another is searching.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::book::Book;
use super::children::{Children, LANES, Node};
use super::position::{Position, STRIDE};
use super::transposition_table::{Bounds, Slot, TranspositionTable};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};

/// Positions with at most this many empty cells are many, and soon met again or never. They go in a
/// table small enough to stay in the cache.
const NEAR_END: i32 = 20;
/// With more empty cells than this, a position is worth dividing among threads.
const SHARING_THRESHOLD: i32 = 24;
/// With more empty cells than this, a position's mirror image is likely to come up as well, and the
/// book may have its children.
const NEAR_START: i32 = 30;
const NODES_BETWEEN_REPORTS: u64 = 1 << 11;

/// The state that the threads of one search share.
pub struct SharedState {
    pub table: Arc<TranspositionTable>,
    pub book: Book,
    pub done: AtomicBool,
    /// The keys of some positions that a thread is searching now. Other threads leave those for last.
    pub busy: Option<Box<[AtomicU64; 4096]>>,
}

/// The null-window search, as compiled for one kind of processor.
pub type SearchFn = fn(&mut Search, &Node, Slot, i32) -> Option<i32>;

#[inline(always)]
pub fn null_window_search<L: Lanes>(
    search: &mut Search,
    node: &Node,
    slot: Slot,
    target: i32,
) -> Option<i32> {
    L::compiled(
        #[inline(always)]
        move || search.expand::<L>(node, slot, target),
    )
}

pub fn fastest_search_fn() -> SearchFn {
    struct Fastest;
    impl Task for Fastest {
        type Output = SearchFn;

        fn on<L: Lanes>(self) -> SearchFn {
            // Single words pass over unsafe columns, which takes fewer instructions than two lanes do.
            if L::COUNT < 4 { null_window_search::<u64> } else { null_window_search::<L> }
        }
    }
    on_widest_lanes(Fastest)
}

/// The lowest and highest possible scores, if the side to move has a safe move and no win in one.
#[inline(always)]
pub fn score_range(empty_count: i32) -> Bounds {
    Bounds { lower: -((empty_count - 2).max(0) / 2), upper: (empty_count - 1) / 2 }
}

/// A position that this thread is searching, and that another thread may settle first.
struct SharedNode {
    slot: Slot,
    target: i32,
    /// The position's score, if another thread has found it.
    result: Option<i32>,
}

pub struct Search<'a> {
    pub nodes: u64,
    shared: &'a SharedState,
    table: &'a TranspositionTable,
    near_end_table: &'a TranspositionTable,
    /// The shared positions that this thread is in, outermost first.
    path: Vec<SharedNode>,
    /// A callback that gets the count of nodes now and then, and returns whether to go on.
    report: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Search<'a> {
    pub fn new(
        shared: &'a SharedState,
        near_end_table: &'a TranspositionTable,
        report: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        Self { nodes: 0, shared, table: &shared.table, near_end_table, path: Vec::new(), report }
    }

    /// Returns a lower bound of `target` or more, or else an upper bound below it; `None` if
    /// stopped. The target must lie in `score_range`, above its lower end.
    pub fn run(&mut self, search_fn: SearchFn, position: Position, target: i32) -> Option<i32> {
        let node = Node::new(position);
        let slot = self.table(node.empty_count).locate(key(position, node.empty_count));
        search_fn(self, &node, slot, target)
    }

    #[inline(always)]
    fn expand<L: Lanes>(&mut self, node: &Node, slot: Slot, target: i32) -> Option<i32> {
        let Bounds { lower: worst, upper: best } = score_range(node.empty_count);
        if worst >= target {
            return Some(worst);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_REPORTS) && !self.should_continue() {
            return None;
        }

        if node.empty_count > NEAR_START {
            self.copy_children_from_book(node);
        }

        // The children's table entries are prefetched while their moves are being made.
        let (table, mut slots) = (self.table(node.empty_count - 1), [Slot::default(); LANES]);
        for index in ones(node.safe_moves) {
            let child = node.position.after(1 << index);
            slots[index / STRIDE % LANES] = table.locate(key(child, node.empty_count - 1));
        }
        let children = Children::of::<L>(node);
        if children.winning != 0 || best == 0 {
            return Some(best);
        }
        if best - 1 < target {
            return Some(best - 1);
        }
        for lane in ones(children.claimeven_holds) {
            let score = children.claimeven_score(node, lane % LANES);
            if score >= target {
                return Some(score);
            }
        }

        // Enhanced transposition cutoffs: every child is looked up before any is searched.
        let (mut queue, mut best_so_far) = ([0; LANES], worst);
        for lane in ones(children.safe).map(|lane| lane % LANES) {
            let known = table.get(slots[lane]).negated();
            if known.lower >= target {
                return Some(known.lower);
            }
            if known.upper < target {
                best_so_far = best_so_far.max(known.upper);
            } else {
                queue[lane] = children.ordering_score(node, lane) * LANES as i32 + lane as i32;
            }
        }

        let (nodes_before, mut is_first) = (self.nodes, true);
        let is_shared = node.empty_count > SHARING_THRESHOLD && self.shared.busy.is_some();
        while let next @ 1.. = queue.into_iter().fold(0, i32::max) {
            let lane = next as usize % LANES;
            let child = children.node(node, lane);
            queue[lane] = 0;
            let score = if is_shared {
                // Threads stay together on the first move, since it usually causes the cutoff.
                let may_defer = !std::mem::take(&mut is_first) && next >= 2 * LANES as i32;
                if may_defer && self.is_busy(&child) {
                    queue[lane] = (LANES + lane) as i32;
                    continue;
                }
                if let Some(score) = cutoff(self.table(node.empty_count).get(slot), target) {
                    return Some(score);
                }
                -self.search_shared(null_window_search::<L>, &child, slots[lane], 1 - target)?
            } else {
                -null_window_search::<L>(self, &child, slots[lane], 1 - target)?
            };
            best_so_far = best_so_far.max(score);
            if best_so_far >= target {
                break;
            }
        }
        let bounds = if best_so_far >= target {
            Bounds::at_least(best_so_far)
        } else {
            Bounds::at_most(best_so_far)
        };
        self.table(node.empty_count).put(slot, bounds, self.nodes - nodes_before + 1);
        Some(best_so_far)
    }

    #[inline(always)]
    fn table(&self, empty_count: i32) -> &'a TranspositionTable {
        if empty_count <= NEAR_END { self.near_end_table } else { self.table }
    }

    /// The book's scores go into the table, so that the search has only one place to look.
    #[cold]
    fn copy_children_from_book(&self, node: &Node) {
        for child in ones(node.safe_moves).map(|index| node.position.after(1 << index)) {
            if let Some((score, _)) = self.shared.book.get(child) {
                let slot = self.table.locate(key(child, node.empty_count - 1));
                self.table.put(slot, Bounds::exactly(score), 1);
            }
        }
    }

    #[cold]
    fn should_continue(&mut self) -> bool {
        for shared_node in &mut self.path {
            shared_node.result =
                cutoff(self.shared.table.get(shared_node.slot), shared_node.target);
            if shared_node.result.is_some() {
                return false;
            }
        }
        !self.shared.done.load(Relaxed) && (self.report)(self.nodes)
    }

    fn busy_mark(&self, node: &Node) -> Option<(&'a AtomicU64, u64)> {
        let (marks, key) = (self.shared.busy.as_ref()?, key(node.position, node.empty_count));
        Some((&marks[(key % 4093) as usize], key))
    }

    fn is_busy(&self, node: &Node) -> bool {
        self.busy_mark(node).is_some_and(|(mark, key)| mark.load(Relaxed) == key)
    }

    #[inline(never)]
    fn search_shared(
        &mut self,
        search_fn: SearchFn,
        node: &Node,
        slot: Slot,
        target: i32,
    ) -> Option<i32> {
        if let Some(score) = cutoff(self.table(node.empty_count).get(slot), target) {
            return Some(score);
        }
        let (mark, key) = self.busy_mark(node)?;
        mark.store(key, Relaxed);
        self.path.push(SharedNode { slot, target, result: None });
        let score = search_fn(self, node, slot, target);
        mark.store(0, Relaxed);
        score.or(self.path.pop()?.result)
    }
}

/// The bound that settles a search for `target`, if either does.
#[inline(always)]
fn cutoff(Bounds { lower, upper }: Bounds, target: i32) -> Option<i32> {
    (lower >= target).then_some(lower).or((upper < target).then_some(upper))
}

#[inline(always)]
fn key(position: Position, empty_count: i32) -> u64 {
    if empty_count > NEAR_START { position.symmetric_key() } else { position.key() }
}
