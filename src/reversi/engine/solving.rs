//! Solves a position by MTD(f): a series of null-window searches that starts from a guess.

use std::sync::Arc;
use std::thread;

use super::endgame::{Solver, table_bits};
use super::midgame::INFINITY;
use super::teamwork::Team;
use super::transposition_table::TableEntry;
use super::weights::{BUILT_IN, DISC};
use crate::engine_kit::Sorting;
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};
use crate::model::KeepGoing;
use crate::reversi::board::Board;

/// From this many empty squares on, a position is worth threads, and more care over the order of moves.
/// Below it, which of two best moves is found must not change, since weak levels play by it.
pub const DEEP_EMPTIES: u32 = 19;

/// A score, and a move that reaches it if there is any move.
pub type Solution = (i32, Option<usize>);

/// It is the same for any number of threads. `None` if `keep_going` said stop.
pub fn solve_with(threads: usize, board: Board, keep_going: KeepGoing) -> Option<Solution> {
    struct Solve<'a>(Board, Arc<Team>, KeepGoing<'a>);
    impl Task for Solve<'_> {
        type Output = Option<Solution>;

        fn on<L: Lanes>(self) -> Self::Output {
            Solver::in_team(self.1, &BUILT_IN, self.0.empty_count(), self.2).solve::<L>(self.0)
        }
    }
    let threads = if board.empty_count() < DEEP_EMPTIES { 1 } else { threads };
    let team = Arc::new(Team::new(table_bits(board.empty_count()), threads));
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(|| on_widest_lanes(Solve(board, team.clone(), &mut || !team.is_done())));
        }
        let solution = on_widest_lanes(Solve(board, team.clone(), keep_going));
        team.finish();
        solution
    })
}

impl Solver<'_> {
    /// `None` if `keep_going` said stop, after which the solver gives no more answers.
    pub fn solve<L: Lanes>(&mut self, board: Board) -> Option<Solution> {
        if board.moves() == 0 {
            if board.passed().moves() == 0 {
                return Some((board.final_margin(), None));
            }
            return self.solve::<L>(board.passed()).map(|(score, _)| (-score, None));
        }
        if board.empty_count() < DEEP_EMPTIES {
            let guess = self.guess::<L>(board);
            return mtd(guess, |alpha| self.search_shallow_root::<L>(board, alpha));
        }
        let (moves, mut guess) = self.ranked_moves::<L>(board);
        // These are quick, and leave a better guess and good moves to try first.
        for doubt in [4, 2] {
            guess = self.solve_selectively::<L>(board, &moves, guess, doubt)?.0;
        }
        self.solve_selectively::<L>(board, &moves, guess, 0)
    }

    /// The move is the first of the best ones among `moves`, however the table fills.
    pub fn solve_selectively<L: Lanes>(
        &mut self,
        board: Board,
        moves: &[usize],
        guess: i32,
        doubt: u8,
    ) -> Option<Solution> {
        self.doubt = doubt;
        mtd(guess, |alpha| {
            let mut best = (-66, 0);
            for &square in moves {
                best = best.max((-self.search::<L>(board.play(square), -alpha - 1)?, square));
                if best.0 > alpha {
                    break;
                }
            }
            Some(best)
        })
    }

    fn search_shallow_root<L: Lanes>(&mut self, board: Board, alpha: i32) -> Option<(i32, usize)> {
        let (score, square) = self.search_moves::<L>(board, alpha)?;
        if score > alpha {
            let entry = TableEntry { depth: u8::MAX, best: square as u8, ..TableEntry::UNKNOWN };
            self.team.table.put(board, entry);
        }
        Some((score, square))
    }

    /// The moves, best first by a midgame search, and a guess at the score.
    fn ranked_moves<L: Lanes>(&mut self, board: Board) -> (Vec<usize>, i32) {
        let mut moves = Vec::from_iter(ones(board.moves()).map(|square| (0, square)));
        let last = (board.empty_count() - 10).min(20);
        for depth in (2 - last % 2..=last).step_by(2) {
            let mut floor = -INFINITY;
            for (value, square) in &mut moves {
                *value = self.midgame.move_value::<L>(board, *square, depth, floor, INFINITY);
                floor = floor.max(*value - 1);
            }
            moves.order_by_key(|&(value, _)| -value);
        }
        (moves.iter().map(|it| it.1).collect(), nearest_score(moves[0].0))
    }

    fn guess<L: Lanes>(&mut self, board: Board) -> i32 {
        let (features, mut value) = (self.midgame.weights.patterns.features(board), 0);
        for depth in (0..=board.empty_count().saturating_sub(8)).step_by(2) {
            value = self.midgame.value::<L>(board, &features, depth, -INFINITY, INFINITY);
        }
        nearest_score(value)
    }
}

/// Scores are even.
pub fn nearest_score(value: i32) -> i32 {
    (value + DISC).div_euclid(2 * DISC) * 2
}

/// `search` gives a bound and a move, as a null-window search above its argument does.
fn mtd(mut target: i32, mut search: impl FnMut(i32) -> Option<(i32, usize)>) -> Option<Solution> {
    let (mut lower, mut upper, mut best_square) = (-66, 64, None);
    while lower < upper {
        let alpha = target.clamp(lower + 2, upper) - 1;
        let (score, square) = search(alpha)?;
        if score > alpha {
            (lower, best_square) = (score, Some(square));
        } else {
            upper = score;
        }
        target = score;
    }
    Some((lower, best_square))
}
