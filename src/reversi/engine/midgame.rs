//! The midgame search: principal variation search with ProbCut and futility pruning. The patterns
//! value every position, and the network corrects the leaves that are close to the window.

use super::move_list::{ListedMove, MoveList};
use super::network::Network;
use super::patterns::Features;
use super::transposition_table::{NO_SQUARE, TableEntry, TranspositionTable};
use super::weights::{DISC, Weights};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::model::KeepGoing;
use crate::reversi::board::Board;

pub const INFINITY: i32 = 65 * DISC;

/// The network seldom moves a value further than this, so it is spared beyond it (lazy evaluation).
const LAZY_MARGIN: i32 = 4 * DISC;
/// The network takes as long as this many positions do without it.
const NETWORK_WORK: u64 = 4;
const MIN_PROBCUT_DEPTH: u32 = 4;
/// From this depth on, each node calls `keep_going`.
const MIN_POLLING_DEPTH: u32 = 8;

pub struct MidgameSearch<'a> {
    weights: &'a Weights,
    /// The solver and the levels below `best` do without the network, which is slower.
    network: Option<&'a Network>,
    table: TranspositionTable,
    /// The work done so far, counted in positions.
    pub work: u64,
    /// Past this much work, the search unwinds and keeps no result.
    max_work: u64,
    keep_going: Option<KeepGoing<'a>>,
}

/// A position with the patterns' value of it.
pub struct Node {
    pub board: Board,
    features: Features,
    pub guess: i32,
}

impl<'a> MidgameSearch<'a> {
    pub fn new(weights: &'a Weights, network: Option<&'a Network>, table_bits: u32) -> Self {
        let table = TranspositionTable::new(table_bits);
        Self { weights, network, table, work: 0, max_work: u64::MAX, keep_going: None }
    }

    /// Makes the search stop after `max_work`, or when `keep_going` says so.
    pub fn with_limits(self, max_work: u64, keep_going: KeepGoing<'a>) -> Self {
        Self { max_work, keep_going: Some(keep_going), ..self }
    }

    /// Brings the best of `moves` to the front, and returns its value. If it is stopped, it returns
    /// `None`, and the front move is the best so far.
    pub fn search_root<L: Lanes>(
        &mut self,
        board: Board,
        moves: &mut [usize],
        depth: u32,
    ) -> Option<i32> {
        let mut best = self.move_value::<L>(board, moves[0], depth, -INFINITY, INFINITY)?;
        for place in 1..moves.len() {
            if self.move_value::<L>(board, moves[place], depth, best, best + 1)? > best {
                let value = self.move_value::<L>(board, moves[place], depth, best, INFINITY);
                if value.is_none_or(|value| value > best) {
                    moves[..=place].rotate_right(1);
                    best = value?;
                }
            }
        }
        Some(best)
    }

    /// The value of the move on `square`, if it is within the window, or else a bound.
    pub fn move_value<L: Lanes>(
        &mut self,
        board: Board,
        square: usize,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let value = L::compiled(
            #[inline(always)]
            || {
                let child = self.node_at::<L>(board.after(square, board.flips_on::<L>(square)));
                -self.value::<L>(&child, depth - 1, -beta, -alpha)
            },
        );
        (self.work <= self.max_work).then_some(value)
    }

    #[inline(always)]
    pub fn node_at<L: Lanes>(&mut self, board: Board) -> Node {
        self.node::<L>(board, self.weights.patterns.features(board))
    }

    #[inline(always)]
    fn node<L: Lanes>(&mut self, board: Board, features: Features) -> Node {
        self.work += 1;
        let guess = match board.own == 0 || board.empty() == 0 {
            true => board.final_margin() * DISC,
            false => self.weights.value::<L>(board, &features),
        };
        Node { board, features, guess }
    }

    #[inline(always)]
    pub fn child<L: Lanes>(&mut self, parent: &Node, square: usize, flips: u64) -> Node {
        let features = self.weights.patterns.after(&parent.features, square, flips);
        self.node::<L>(parent.board.after(square, flips), features)
    }

    #[inline(always)]
    fn leaf_value<L: Lanes>(&mut self, board: Board, guess: i32, alpha: i32, beta: i32) -> i32 {
        let is_close = alpha - LAZY_MARGIN < guess && guess < beta + LAZY_MARGIN;
        let Some(network) = self.network.filter(|_| is_close) else { return guess };
        self.work += NETWORK_WORK;
        network.value::<L>(board, guess)
    }

    #[inline(always)]
    pub fn value<L: Lanes>(&mut self, node: &Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        if depth == 0 {
            return self.leaf_value::<L>(node.board, node.guess, alpha, beta);
        }
        if beta - alpha == 1 {
            // Futility pruning: a deeper search can stray further from the guess, but ever more slowly.
            let margin = usual_error(node.board) * 14 * depth as i32 / (5 * depth as i32 + 13);
            if node.guess - margin >= beta {
                return node.guess - margin;
            } else if node.guess + margin <= alpha {
                return node.guess + margin;
            }
        }
        L::compiled(
            #[inline(always)]
            move || self.expand::<L>(node, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn expand<L: Lanes>(&mut self, node: &Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        let (board, moves) = (node.board, node.board.moves_on::<L>());
        if moves == 0 {
            if board.passed().moves_on::<L>() == 0 {
                return board.final_margin() * DISC;
            }
            let passed = self.node::<L>(board.passed(), node.features.passed());
            return -self.value::<L>(&passed, depth, -beta, -alpha);
        }
        if depth == 1 {
            return self.best_leaf::<L>(node, moves, alpha, beta);
        }
        let mut entry = self.table.get(board);
        if let Some(bound) = entry.cutoff(alpha, beta).filter(|_| u32::from(entry.depth) >= depth) {
            return bound;
        }
        if depth >= MIN_POLLING_DEPTH && self.keep_going.as_mut().is_some_and(|it| !it()) {
            self.max_work = 0;
        }
        if self.work > self.max_work {
            return alpha;
        }
        if depth >= MIN_PROBCUT_DEPTH && beta - alpha == 1 {
            let shallow = depth / 4 * 2 + depth % 2;
            let margin = usual_error(board) * (43 + depth as i32) / 86;
            let floor = if node.guess > alpha { alpha + margin } else { alpha - margin };
            if (self.value::<L>(node, shallow, floor, floor + 1) > floor) == (node.guess > alpha) {
                return node.guess.clamp(alpha, beta);
            }
            entry = self.table.get(board);
        }
        let (best, square) = self.best_move::<L>(node, moves, entry.best, depth, alpha, beta);
        if self.work <= self.max_work {
            let fresh = TableEntry { depth: depth as u8, best: entry.best, ..TableEntry::UNKNOWN };
            self.table.put(board, fresh.with_result(best, square, alpha, beta));
        }
        best
    }

    /// The patterns see every leaf first, since one that is clearly good enough spares the network.
    #[inline(always)]
    fn best_leaf<L: Lanes>(&mut self, node: &Node, moves: u64, alpha: i32, beta: i32) -> i32 {
        let (mut list, mut guesses, mut best) = (MoveList::new(), [0; 64], -INFINITY);
        for square in ones(moves) {
            let flips = node.board.flips_on::<L>(square);
            let guess = self.child::<L>(node, square, flips).guess;
            if -guess >= beta + LAZY_MARGIN {
                return -guess;
            }
            guesses[square] = guess as i16;
            list.add(square, flips, guess);
        }
        for ListedMove { square, flips } in &mut list {
            let (leaf, guess) = (node.board.after(square, flips), guesses[square].into());
            best = best.max(-self.leaf_value::<L>(leaf, guess, -beta, -alpha.max(best)));
            if best >= beta || -guess <= alpha.max(best) - LAZY_MARGIN {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn best_move<L: Lanes>(
        &mut self,
        node: &Node,
        mut unlisted: u64,
        hash_move: u8,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> (i32, usize) {
        let (mut list, mut guesses, mut best) = (MoveList::new(), [0; 64], (-INFINITY, 0));
        // The table's move is often enough, so it is searched before the others are looked at.
        let mut listed = if hash_move == NO_SQUARE { unlisted } else { 1 << hash_move };
        while listed != 0 {
            for square in ones(listed) {
                let flips = node.board.flips_on::<L>(square);
                if depth > 2 {
                    self.table.prefetch(node.board.after(square, flips));
                }
                guesses[square] = self.child::<L>(node, square, flips).guess as i16;
                list.add(square, flips, guesses[square].into());
            }
            for ListedMove { square, flips } in &mut list {
                let child = Node {
                    board: node.board.after(square, flips),
                    features: self.weights.patterns.after(&node.features, square, flips),
                    guess: guesses[square].into(),
                };
                let floor = alpha.max(best.0);
                let ceiling = if best.0 == -INFINITY { beta } else { floor + 1 };
                let mut value = -self.value::<L>(&child, depth - 1, -ceiling, -floor);
                if value >= ceiling && value < beta {
                    value = -self.value::<L>(&child, depth - 1, -beta, -floor);
                }
                if value > best.0 {
                    best = (value, square);
                    if value >= beta {
                        return best;
                    }
                }
            }
            unlisted ^= listed;
            listed = unlisted;
        }
        best
    }
}

/// The rough standard deviation of the patterns' value from a deep search's. It grows as the board
/// fills.
#[inline(always)]
fn usual_error(board: Board) -> i32 {
    (61 - 2 * board.empty_count() as i32 / 3).min(52)
}
