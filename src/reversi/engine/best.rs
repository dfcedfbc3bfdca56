//! The level `best` spends long on close choices, little on clear ones, and proves its moves near
//! the end.

use super::endgame::Solver;
use super::midgame::MidgameSearch;
use super::mtdf::nearest_score;
use super::network::NETWORK;
use super::opponents::{OPENING, OPENING_SLACK};
use super::solve;
use super::weights::{BUILT_IN, DISC};
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};
use crate::model::KeepGoing;
use crate::reversi::board::Board;

/// The work for a close choice. No iteration is begun after half of it, and none goes past twice it.
pub const BUDGET: u64 = 24_000_000;
/// A search ends early when one move leads by this much for each doubling of work that is left.
const CLEAR_LEAD: i32 = 7 * DISC / 8;
/// With this many empty squares or fewer, the game is solved.
const SOLVED: u32 = 23;
/// With this many empty squares or fewer, a close choice is checked by a selective solve.
const CHECKED: u32 = 27;
/// A selective solve gets one call of `keep_going` for this much of the budget, and is then given
/// up.
const WORK_PER_CALL: u64 = 1000;

/// The best of `moves`, or in the opening all that are nearly as good.
pub fn best_moves(
    board: Board,
    moves: Vec<usize>,
    budget: u64,
    keep_going: KeepGoing,
) -> Vec<usize> {
    on_widest_lanes(Choice { board, moves, budget, keep_going })
}

struct Choice<'a> {
    board: Board,
    /// The best move so far is first.
    moves: Vec<usize>,
    budget: u64,
    keep_going: KeepGoing<'a>,
}

impl Task for Choice<'_> {
    type Output = Vec<usize>;

    fn on<L: Lanes>(mut self) -> Vec<usize> {
        let empty_count = self.board.empty_count();
        if empty_count > OPENING {
            return self.deepen::<L>(self.budget / 4, OPENING_SLACK).0;
        }
        let solution = if empty_count <= SOLVED {
            // This search is only a fallback, in case the solver runs out of time.
            self.deepen::<L>(1 << 12, 0);
            solve(self.board, self.keep_going).and_then(|(_, best)| best)
        } else {
            let (_, value_if_close) = self.deepen::<L>(self.budget, 0);
            value_if_close.filter(|_| empty_count <= CHECKED).and_then(|it| self.check::<L>(it))
        };
        vec![solution.unwrap_or(self.moves[0])]
    }
}

impl Choice<'_> {
    /// Runs iterative deepening. Returns the moves within `slack` of the best, and the best one's
    /// value unless it is clearly the best.
    fn deepen<L: Lanes>(&mut self, budget: u64, slack: i32) -> (Vec<usize>, Option<i32>) {
        let Self { board, ref mut moves, .. } = *self;
        let bits = budget.ilog2().saturating_sub(5).clamp(6, 19);
        let mut search = MidgameSearch::new(&BUILT_IN, Some(&NETWORK), bits)
            .with_limits(2 * budget, self.keep_going);
        let (mut value, mut rivals) = (0, Vec::new());
        for depth in 1..=board.empty_count() {
            let Some(deeper) = search.search_root::<L>(board, moves, depth) else { break };
            let reaches = |search: &mut MidgameSearch, square, floor| {
                search.move_value::<L>(board, square, depth, floor, floor + 1) > Some(floor)
            };
            (value, rivals) = (deeper, moves[1..].to_vec());
            rivals.retain(|&square| slack > 0 && reaches(&mut search, square, value - slack));
            let doublings_left = (budget / search.work).max(1).ilog2() as i32;
            if doublings_left == 0 {
                break;
            }
            let floor = value - CLEAR_LEAD * doublings_left;
            if doublings_left < 5 && !moves[1..].iter().any(|&it| reaches(&mut search, it, floor)) {
                return (vec![moves[0]], None);
            }
        }
        rivals.push(moves[0]);
        (rivals, Some(value))
    }

    /// The best move by a solve that trusts shallow searches less than `deepen` does.
    fn check<L: Lanes>(&mut self, value: i32) -> Option<usize> {
        let (empty_count, mut calls) = (self.board.empty_count(), 0..self.budget / WORK_PER_CALL);
        let keep_going = &mut || calls.next().is_some() && (self.keep_going)();
        let selectivity = 2 + (empty_count - SOLVED - 1) as u8 / 2;
        let mut solver = Solver::new(&BUILT_IN, empty_count, keep_going);
        solver.solve_selectively::<L>(self.board, &self.moves, nearest_score(value), selectivity)?.1
    }
}
