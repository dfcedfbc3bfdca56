//! The computer's way of playing at each level.

use super::best::{BUDGET, best_moves};
use super::midgame::INFINITY;
use super::weights::DISC;
use super::{Effort, search, solve};
use crate::engine_kit::Sorting;
use crate::engine_kit::bits::ones;
use crate::model::{KeepGoing, Ladder, Level, SeededRng};
use crate::reversi::board::{Board, CORNERS, EDGES};

#[derive(Clone, Copy)]
enum Style {
    Careless,
    /// This style grabs discs, edges and corners, as beginners do, and adds in so many percent of
    /// the engine's value.
    Greedy(i32),
    Search(Effort),
    Best,
}

const fn searching(max_depth: u32, nodes: u64, solved: u32, slack: i32) -> Style {
    Style::Search(Effort { max_depth, nodes, solved, slack })
}

pub const LADDER: Ladder = Ladder { named: [1, 6, 12, 15], varies_up_to: 6 };
const STYLES: [Style; LADDER.top() as usize] = [
    Style::Careless,
    Style::Greedy(0),
    Style::Greedy(7),
    Style::Greedy(17),
    Style::Greedy(40),
    searching(2, 1000, 0, 6 * DISC),
    searching(2, 1000, 0, 4 * DISC),
    searching(2, 1000, 0, 2 * DISC),
    searching(3, 1000, 0, 3 * DISC / 2),
    searching(4, 2000, 8, DISC),
    searching(6, 1200, 13, 0),
    searching(60, 5500, 16, 0),
    searching(60, 55_000, 18, 0),
    searching(60, 550_000, 20, 0),
    Style::Best,
];
/// With more empty squares than this, a nearly best move will do, so that games vary.
pub const OPENING: u32 = 52;
pub const OPENING_SLACK: i32 = DISC / 2;

/// Chooses a square. The side to move must have a move.
pub fn choose(board: Board, level: Level, rng: &mut SeededRng, keep_going: KeepGoing) -> usize {
    let mut moves: Vec<usize> = ones(board.moves()).collect();
    rng.shuffle(&mut moves);
    let mut effort = match LADDER.pick(level, &STYLES) {
        _ if moves.len() == 1 => return moves[0],
        Style::Careless if rng.percent(50) => return moves[0],
        Style::Careless => {
            moves.order_by_key(|&square| board.flips(square).count_zeros());
            return moves[0];
        }
        Style::Greedy(engine_percent) => return greedy_move(board, moves, engine_percent, rng),
        Style::Search(effort) => effort,
        Style::Best => {
            let moves = best_moves(board, moves, BUDGET, keep_going);
            return moves[rng.below(moves.len())];
        }
    };
    let is_solved = board.empty_count() <= effort.solved;
    if is_solved {
        // This search is only a fallback, in case the solver runs out of time.
        effort.max_depth = 6;
    } else if board.empty_count() > OPENING {
        effort.slack = effort.slack.max(OPENING_SLACK);
    }
    let mut values = search(None, board, moves, effort, keep_going);
    if is_solved && let Some((_, Some(best))) = solve(board, keep_going) {
        return best;
    }
    let least = values[0].1 - effort.slack;
    values.truncate(values.iter().filter(|&&(_, value)| value > least).count().max(1));
    values[rng.below(values.len())].0
}

fn greedy_move(board: Board, moves: Vec<usize>, engine_percent: i32, rng: &mut SeededRng) -> usize {
    const ONE_PLY: Effort = Effort { max_depth: 1, nodes: 1000, solved: 0, slack: 2 * INFINITY };
    let values = search(None, board, moves, ONE_PLY, &mut || true);
    let scores = values.into_iter().map(|(square, worth)| {
        let place = 8 * (CORNERS >> square & 1) + (EDGES >> square & 1);
        let discs = board.flips(square).count_ones() as i32 + place as i32;
        let noise = rng.below(3 * DISC as usize) as i32;
        (discs * DISC + noise + worth * engine_percent / 100, square)
    });
    scores.max().expect("there is a move").1
}
