//! Iterative deepening: the values of a position's moves, one move further ahead each time.

use super::midgame::{INFINITY, MidgameSearch};
use super::network::{NETWORK, Network};
use super::weights::{BUILT_IN, DISC};
use crate::engine_kit::Sorting;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};
use crate::model::KeepGoing;
use crate::reversi::board::Board;

pub struct Deepening {
    board: Board,
    midgame: MidgameSearch<'static>,
    /// Each move's square and value, best first.
    pub(super) values: Vec<(usize, i32)>,
    pub depth: u32,
}

/// The moves that get true values. Any other gets only a bound.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// The moves that are this close to the best get true values.
    Within(i32),
    /// This many of the best moves get true values.
    Best(usize),
}

impl Deepening {
    /// Starts a search with the network, and with a table that suits about so many `nodes`.
    pub fn new(board: Board, moves: impl IntoIterator<Item = usize>, nodes: u64) -> Self {
        Self::with_network(Some(&NETWORK), board, moves, nodes)
    }

    pub(super) fn with_network(
        network: Option<&'static Network>,
        board: Board,
        moves: impl IntoIterator<Item = usize>,
        nodes: u64,
    ) -> Self {
        let midgame = MidgameSearch::new(&BUILT_IN, network, (nodes.ilog2() - 4).min(20));
        let values = moves.into_iter().map(|square| (square, 0)).collect();
        Self { board, midgame, values, depth: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.midgame.work
    }

    /// Each move's square and likely final margin, best first.
    pub fn margins(&self) -> impl Iterator<Item = (usize, f64)> {
        self.values.iter().map(|&(square, value)| (square, f64::from(value) / f64::from(DISC)))
    }

    /// Searches one move deeper. Returns `false`, and keeps the last values, if it was stopped or
    /// the game ends too soon.
    pub fn deepen(&mut self, wanted: Wanted, keep_going: KeepGoing) -> bool {
        self.depth < self.board.empty_count() && on_widest_lanes(Deepen(self, wanted, keep_going))
    }
}

struct Deepen<'a>(&'a mut Deepening, Wanted, KeepGoing<'a>);

impl Task for Deepen<'_> {
    type Output = bool;

    fn on<L: Lanes>(self) -> bool {
        let Self(Deepening { board, midgame, values, depth }, wanted, keep_going) = self;
        let mut deeper = Vec::<(usize, i32)>::new();
        for &(square, _) in values.iter() {
            if *depth > 0 && !keep_going() {
                return false;
            }
            let floor = match wanted {
                Wanted::Within(slack) => deeper.first().map(|best| best.1 - slack),
                Wanted::Best(count) => deeper.get(count - 1).map(|last| last.1),
            };
            let floor = floor.unwrap_or(-INFINITY).max(-INFINITY);
            let mut search = |ceiling| {
                midgame
                    .move_value::<L>(*board, square, *depth + 1, floor, ceiling)
                    .expect("the search has no limits")
            };
            let may_count = floor == -INFINITY || search(floor + 1) > floor;
            deeper.push((square, if may_count { search(INFINITY).max(floor) } else { floor }));
            deeper.order_by_key(|&(_, value)| -value);
        }
        (*values, *depth) = (deeper, *depth + 1);
        true
    }
}
