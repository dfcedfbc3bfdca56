//! MTD(f) solves a position by a series of null-window searches that starts from a guess.

use std::sync::Arc;
use std::thread;

use super::abdada::SharedState;
use super::endgame::{Solver, table_bits};
use super::weights::{BUILT_IN, DISC};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};
use crate::model::KeepGoing;
use crate::reversi::board::Board;

/// From this many empty squares on, a position is worth threads, and selective solves first.
pub const DEEP_EMPTIES: u32 = 19;

/// A score, and a move that reaches it if there is any move.
pub type Solution = (i32, Option<usize>);

/// Solves a position as `solve` does, with the same result for any number of threads.
pub fn solve_with(threads: usize, board: Board, keep_going: KeepGoing) -> Option<Solution> {
    struct Solve<'a>(Board, Arc<SharedState>, KeepGoing<'a>);
    impl Task for Solve<'_> {
        type Output = Option<Solution>;

        fn on<L: Lanes>(self) -> Self::Output {
            Solver::sharing(self.1, &BUILT_IN, self.0.empty_count(), self.2).solve::<L>(self.0)
        }
    }
    let threads = if board.empty_count() < DEEP_EMPTIES { 1 } else { threads };
    let shared = Arc::new(SharedState::new(table_bits(board.empty_count()), threads));
    thread::scope(|scope| {
        for _ in 1..threads {
            scope
                .spawn(|| on_widest_lanes(Solve(board, shared.clone(), &mut || !shared.is_done())));
        }
        let solution = on_widest_lanes(Solve(board, shared.clone(), keep_going));
        shared.finish();
        solution
    })
}

impl Solver<'_> {
    /// Solves a position. Once `keep_going` has said stop, this and every later answer is `None`.
    pub fn solve<L: Lanes>(&mut self, board: Board) -> Option<Solution> {
        if board.moves() == 0 {
            if board.passed().moves() == 0 {
                return Some((board.final_margin(), None));
            }
            return self.solve::<L>(board.passed()).map(|(score, _)| (-score, None));
        }
        let (mut moves, mut value) = (Vec::from_iter(ones(board.moves())), 0);
        let last_depth = board.empty_count().saturating_sub(10).clamp(1, 20);
        for depth in (2 - last_depth % 2..=last_depth).step_by(2) {
            value = self.midgame.search_root::<L>(board, &mut moves, depth)?;
        }
        let mut guess = nearest_score(value);
        if board.empty_count() >= DEEP_EMPTIES {
            // Selective solves are quick, and leave a better guess and good moves to try first.
            for selectivity in [4, 2] {
                guess = self.solve_selectively::<L>(board, &moves, guess, selectivity)?.0;
            }
        }
        self.solve_selectively::<L>(board, &moves, guess, 0)
    }

    /// Runs MTD(f) from a `guess`. The move is the first of the best ones among `moves`, however
    /// the table fills.
    pub fn solve_selectively<L: Lanes>(
        &mut self,
        board: Board,
        moves: &[usize],
        mut guess: i32,
        selectivity: u8,
    ) -> Option<Solution> {
        self.selectivity = selectivity;
        let (mut lower, mut upper, mut best_square) = (-66, 64, None);
        while lower < upper {
            let alpha = guess.clamp(lower + 2, upper) - 1;
            guess = -66;
            for &square in moves {
                guess = guess.max(-self.search::<L>(board.play(square), -alpha - 1)?);
                if guess > alpha {
                    best_square = Some(square);
                    break;
                }
            }
            *if guess > alpha { &mut lower } else { &mut upper } = guess;
        }
        Some((lower, best_square))
    }
}

/// Rounds a value to the nearest final score. Scores are even.
pub fn nearest_score(value: i32) -> i32 {
    (value + DISC).div_euclid(2 * DISC) * 2
}
