//! One thread's search for whether a position scores at least a target.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::children::{Children, LANES, Node};
use super::position::{Position, STRIDE};
use super::table::{Bounds, Place, Table};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};

/// Positions with at most this many empty cells are many, and soon met again or never. They go in a
/// table small enough to stay in the cache.
const NEAR_END: i32 = 20;
/// With more empty cells than this, a position is worth dividing among threads.
const WORTH_SHARING: i32 = 24;
/// With more empty cells than this, a position's mirror image is likely to come up as well.
const NEAR_START: i32 = 30;
const NODES_BETWEEN_REPORTS: u64 = 1 << 11;

/// What the threads on one question have in common.
pub struct Team {
    pub table: Table,
    pub done: AtomicBool,
    /// The keys of some positions that a thread is in now. Others leave those for last.
    pub busy: Option<Box<[AtomicU64; 4096]>>,
}

/// One build of the search, for one kind of processor.
pub type Entry = fn(&mut Search, &Node, Place, i32) -> Option<i32>;

#[inline(always)]
pub fn null_window_search<L: Lanes>(
    search: &mut Search,
    node: &Node,
    place: Place,
    target: i32,
) -> Option<i32> {
    L::compiled(
        #[inline(always)]
        move || search.expand::<L>(node, place, target),
    )
}

pub fn fastest_entry() -> Entry {
    struct Fastest;
    impl Task for Fastest {
        type Output = Entry;

        fn on<L: Lanes>(self) -> Entry {
            null_window_search::<L>
        }
    }
    on_widest_lanes(Fastest)
}

/// What a position can score at all, if its side to move has a safe move and no win in one.
#[inline(always)]
pub fn range(empty_count: i32) -> Bounds {
    Bounds { lower: -((empty_count - 2).max(0) / 2), upper: (empty_count - 1) / 2 }
}

struct Question {
    place: Place,
    target: i32,
    /// From another thread.
    answer: Option<i32>,
}

pub struct Search<'a> {
    pub nodes: u64,
    team: &'a Team,
    near_end: &'a Table,
    /// The shared positions that this thread is in, outermost first.
    path: Vec<Question>,
    /// Is told the nodes so far, now and then, and says whether to go on.
    report: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Search<'a> {
    pub fn new(
        team: &'a Team,
        near_end: &'a Table,
        report: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        Self { nodes: 0, team, near_end, path: Vec::new(), report }
    }

    /// A lower bound of `target` or more, or else an upper bound below it; `None` if stopped. The
    /// target lies in `range`, above its lower end.
    pub fn run(&mut self, entry: Entry, position: Position, target: i32) -> Option<i32> {
        let node = Node::new(position);
        let place = self.table(node.empty_count).locate(key(position, node.empty_count));
        entry(self, &node, place, target)
    }

    #[inline(always)]
    fn expand<L: Lanes>(&mut self, node: &Node, place: Place, target: i32) -> Option<i32> {
        let Bounds { lower: worst, upper: best } = range(node.empty_count);
        if worst >= target {
            return Some(worst);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_REPORTS) && !self.goes_on() {
            return None;
        }

        // The children's entries are fetched while their moves are being made.
        let (table, mut places) = (self.table(node.empty_count - 1), [Place::default(); LANES]);
        for index in ones(node.safe_moves) {
            let child = node.position.after(1 << index);
            places[index / STRIDE % LANES] = table.locate(key(child, node.empty_count - 1));
        }
        let children = Children::of::<L>(node);
        if children.winning != 0 || best == 0 {
            return Some(best);
        }
        if best - 1 < target {
            return Some(best - 1);
        }
        for lane in ones(children.holding) {
            let score = children.holding_score(node, lane % LANES);
            if score >= target {
                return Some(score);
            }
        }

        let (mut queue, mut most) = ([0; LANES], worst);
        for lane in ones(children.safe).map(|lane| lane % LANES) {
            let known = table.get(places[lane]).negated();
            if known.lower >= target {
                return Some(known.lower);
            }
            if known.upper < target {
                most = most.max(known.upper);
            } else {
                queue[lane] = children.promise(node, lane) * LANES as i32 + lane as i32;
            }
        }

        let (nodes_before, mut is_first) = (self.nodes, true);
        let shares = node.empty_count > WORTH_SHARING && self.team.busy.is_some();
        while let next @ 1.. = queue.into_iter().fold(0, i32::max) {
            let lane = next as usize % LANES;
            let child = children.node(node, lane);
            queue[lane] = 0;
            let score = if shares {
                // Threads stay together on the first move, since it mostly settles the question.
                let may_wait = !std::mem::take(&mut is_first) && next >= 2 * LANES as i32;
                if may_wait && self.is_busy(&child) {
                    queue[lane] = (LANES + lane) as i32;
                    continue;
                }
                if let Some(score) = settled(self.table(node.empty_count).get(place), target) {
                    return Some(score);
                }
                -self.share(null_window_search::<L>, &child, places[lane], 1 - target)?
            } else {
                -null_window_search::<L>(self, &child, places[lane], 1 - target)?
            };
            most = most.max(score);
            if most >= target {
                break;
            }
        }
        let bounds = if most >= target { Bounds::at_least(most) } else { Bounds::at_most(most) };
        self.table(node.empty_count).put(place, bounds, self.nodes - nodes_before + 1);
        Some(most)
    }

    #[inline(always)]
    fn table(&self, empty_count: i32) -> &'a Table {
        if empty_count <= NEAR_END { self.near_end } else { &self.team.table }
    }

    #[cold]
    fn goes_on(&mut self) -> bool {
        for question in &mut self.path {
            question.answer = settled(self.team.table.get(question.place), question.target);
            if question.answer.is_some() {
                return false;
            }
        }
        !self.team.done.load(Relaxed) && (self.report)(self.nodes)
    }

    fn busy_mark(&self, node: &Node) -> Option<(&'a AtomicU64, u64)> {
        let (marks, key) = (self.team.busy.as_ref()?, key(node.position, node.empty_count));
        Some((&marks[(key % 4093) as usize], key))
    }

    fn is_busy(&self, node: &Node) -> bool {
        self.busy_mark(node).is_some_and(|(mark, key)| mark.load(Relaxed) == key)
    }

    #[inline(never)]
    fn share(&mut self, test: Entry, node: &Node, place: Place, target: i32) -> Option<i32> {
        if let Some(score) = settled(self.table(node.empty_count).get(place), target) {
            return Some(score);
        }
        let (mark, key) = self.busy_mark(node)?;
        mark.store(key, Relaxed);
        self.path.push(Question { place, target, answer: None });
        let score = test(self, node, place, target);
        mark.store(0, Relaxed);
        score.or(self.path.pop()?.answer)
    }
}

/// The answer, if another thread has found it meanwhile.
#[inline(always)]
fn settled(Bounds { lower, upper }: Bounds, target: i32) -> Option<i32> {
    (lower >= target).then_some(lower).or((upper < target).then_some(upper))
}

#[inline(always)]
fn key(position: Position, empty_count: i32) -> u64 {
    if empty_count > NEAR_START { position.symmetric_key() } else { position.key() }
}
