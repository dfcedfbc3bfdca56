//! One thread's null-window search, which finds whether a position scores at least a target.
//!
//! It is fail-soft negamax with a transposition table and enhanced transposition cutoffs. Threads
//! divide the work by simplified ABDADA: each defers the moves that another is searching.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::book::Book;
use super::children::{Children, Node};
use super::geometry::{Geometry, LANES};
use super::position::Position;
use super::shape::{Narrow, Shape, Usual, Wide, Word, for_shape};
use super::transposition_table::{Bounds, Slot, TranspositionTable};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};

/// Positions with at most this many empty cells are many, and soon met again or never. They go in a
/// table small enough to stay in the cache.
const NEAR_END: i32 = 20;
/// With more empty cells than this, a position is worth dividing among threads.
const SHARING_THRESHOLD: i32 = 24;
/// With fewer pieces than this, a position's mirror image is likely to come up as well, and the
/// book may have its children.
const NEAR_START: i32 = 12;
/// A move waits in the queue as its priority times this, plus its lane.
const PRIORITY_STEP: i32 = 16;
const NODES_BETWEEN_REPORTS: u64 = 1 << 11;

/// The state that the threads of one search share.
pub struct SharedState {
    pub table: Arc<TranspositionTable>,
    pub book: Book,
    pub done: AtomicBool,
    /// The keys of some positions that a thread is searching now. Other threads leave those for last.
    pub busy: Option<Box<[AtomicU64; 4096]>>,
}

/// What one thread searches with.
pub struct Worker<'a> {
    pub shared: &'a SharedState,
    pub near_end_table: &'a TranspositionTable,
    /// A callback that gets the count of nodes now and then, and returns whether to go on.
    pub report: &'a mut dyn FnMut(u64) -> bool,
}

/// `search`, as compiled for one shape and one kind of processor.
pub type SearchFn = fn(Worker, Position, i32) -> (Option<i32>, u64);

/// Returns a lower bound of `target` or more, or else an upper bound below it, or `None` if stopped;
/// and then the count of nodes. The target must lie in `score_range`, above its lower end.
fn search<S: Shape, L: Lanes<S::Word>>(
    worker: Worker,
    position: Position,
    target: i32,
) -> (Option<i32>, u64) {
    let Worker { shared, near_end_table, report } = worker;
    let (node, table) = (Node::new(position.reshaped::<S>()), &*shared.table);
    let mut search = Search { nodes: 0, shared, table, near_end_table, path: Vec::new(), report };
    let slot = search.table(node.empty_count).locate(key(node.position, node.empty_count));
    (search.null_window::<L>(&node, slot, target), search.nodes)
}

pub fn portable_search_fn(geometry: &Geometry) -> SearchFn {
    for_shape::<SearchFn>(
        geometry,
        search::<Usual, u64>,
        search::<Narrow, u64>,
        search::<Wide, u128>,
    )
}

pub fn fastest_search_fn(geometry: &Geometry) -> SearchFn {
    struct Fastest<'a>(&'a Geometry);
    impl Task for Fastest<'_> {
        type Output = SearchFn;

        fn on<L: Lanes>(self) -> SearchFn {
            // Single words pass over unsafe columns, which takes fewer instructions than two lanes do.
            if L::COUNT < 4 {
                return portable_search_fn(self.0);
            }
            for_shape::<SearchFn>(
                self.0,
                search::<Usual, L>,
                search::<Narrow, L>,
                search::<Wide, u128>,
            )
        }
    }
    on_widest_lanes(Fastest(geometry))
}

/// The lowest and highest possible scores, if the side to move has a safe move and no win in one.
#[inline(always)]
pub fn score_range(empty_count: i32) -> Bounds {
    Bounds { lower: -((empty_count - 2).max(0) / 2), upper: (empty_count - 1) / 2 }
}

/// A position that this thread is searching, and that another thread may settle first.
struct SharedNode<W> {
    slot: Slot<W>,
    target: i32,
    /// The position's score, if another thread has found it.
    result: Option<i32>,
}

struct Search<'a, S: Shape> {
    nodes: u64,
    shared: &'a SharedState,
    table: &'a TranspositionTable,
    near_end_table: &'a TranspositionTable,
    /// The shared positions that this thread is in, outermost first.
    path: Vec<SharedNode<S::Word>>,
    report: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a, S: Shape> Search<'a, S> {
    #[inline(always)]
    fn null_window<L: Lanes<S::Word>>(
        &mut self,
        node: &Node<S>,
        slot: Slot<S::Word>,
        target: i32,
    ) -> Option<i32> {
        L::compiled(
            #[inline(always)]
            move || self.expand::<L>(node, slot, target),
        )
    }

    #[inline(always)]
    fn expand<L: Lanes<S::Word>>(
        &mut self,
        node: &Node<S>,
        slot: Slot<S::Word>,
        target: i32,
    ) -> Option<i32> {
        let Bounds { lower: worst, upper: best } = score_range(node.empty_count);
        if worst >= target {
            return Some(worst);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_REPORTS) && !self.should_continue() {
            return None;
        }

        if is_near_start(node.position, node.empty_count) {
            self.copy_children_from_book(node);
        }

        // The children's table entries are prefetched while their moves are being made.
        let (table, mut slots) = (self.table(node.empty_count - 1), [Slot::default(); LANES]);
        // If only the quickest win would do, the children are not searched.
        let to_search = if best > target { node.safe_moves } else { S::Word::default() };
        for index in ones(to_search) {
            let child = node.position.after(S::Word::bit(index));
            let lane = usize::from(node.position.geometry().cell(index).column);
            slots[lane] = table.locate(key(child, node.empty_count - 1));
        }
        let children = Children::of::<S, L>(node);
        if children.winning != 0 || best == 0 {
            return Some(best);
        }
        if best - 1 < target {
            return Some(best - 1);
        }
        for lane in ones(children.claimeven_holds) {
            let score = children.claimeven_score(node, lane);
            if score >= target {
                return Some(score);
            }
        }

        // Enhanced transposition cutoffs: every child is looked up before any is searched.
        let (mut queue, mut best_so_far) = ([0; LANES], worst);
        for lane in ones(children.safe) {
            let known = table.get(slots[lane]).negated();
            if known.lower >= target {
                return Some(known.lower);
            }
            if known.upper < target {
                best_so_far = best_so_far.max(known.upper);
            } else {
                queue[lane] = children.ordering_score(node, lane) * PRIORITY_STEP + lane as i32;
            }
        }

        let (nodes_before, mut is_first) = (self.nodes, true);
        let is_shared = node.empty_count > SHARING_THRESHOLD && self.shared.busy.is_some();
        let lanes = node.position.geometry().size.columns.next_multiple_of(4);
        while let next @ 1.. = queue[..lanes].iter().copied().fold(0, i32::max) {
            let lane = (next % PRIORITY_STEP) as usize;
            let child = children.node(node, lane);
            queue[lane] = 0;
            let score = if is_shared {
                // Threads stay together on the first move, since it usually causes the cutoff.
                let may_defer = !std::mem::take(&mut is_first) && next >= 2 * PRIORITY_STEP;
                if may_defer && self.is_busy(&child) {
                    queue[lane] = PRIORITY_STEP + lane as i32;
                    continue;
                }
                if let Some(score) = cutoff(self.table(node.empty_count).get(slot), target) {
                    return Some(score);
                }
                -self.search_shared::<L>(&child, slots[lane], 1 - target)?
            } else {
                -self.null_window::<L>(&child, slots[lane], 1 - target)?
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
    fn copy_children_from_book(&self, node: &Node<S>) {
        for child in ones(node.safe_moves).map(|index| node.position.after(S::Word::bit(index))) {
            if let Some((score, _)) = self.shared.book.get(child.reshaped()) {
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

    fn busy_mark(&self, node: &Node<S>) -> Option<(&'a AtomicU64, u64)> {
        let (marks, key) = (self.shared.busy.as_ref()?, key(node.position, node.empty_count));
        // A false match only changes the order of moves, so a wide key can be folded.
        let key = (key.into() ^ key.into() >> 64) as u64;
        Some((&marks[(key % 4093) as usize], key))
    }

    fn is_busy(&self, node: &Node<S>) -> bool {
        self.busy_mark(node).is_some_and(|(mark, key)| mark.load(Relaxed) == key)
    }

    #[inline(never)]
    fn search_shared<L: Lanes<S::Word>>(
        &mut self,
        node: &Node<S>,
        slot: Slot<S::Word>,
        target: i32,
    ) -> Option<i32> {
        if let Some(score) = cutoff(self.table(node.empty_count).get(slot), target) {
            return Some(score);
        }
        let (mark, key) = self.busy_mark(node)?;
        mark.store(key, Relaxed);
        self.path.push(SharedNode { slot, target, result: None });
        let score = self.null_window::<L>(node, slot, target);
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
fn is_near_start<S: Shape>(position: Position<S>, empty_count: i32) -> bool {
    empty_count > position.geometry().size.area() as i32 - NEAR_START
}

#[inline(always)]
fn key<S: Shape>(position: Position<S>, empty_count: i32) -> S::Word {
    if is_near_start(position, empty_count) { position.symmetric_key() } else { position.key() }
}
