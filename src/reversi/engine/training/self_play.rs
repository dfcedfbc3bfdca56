//! Self-play, whose positions get their targets by temporal-difference learning: TD(λ).

use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::model::SeededRng;
use crate::reversi::board::Board;
use crate::reversi::engine::endgame::Solver;
use crate::reversi::engine::midgame::MidgameSearch;
use crate::reversi::engine::weights::DISC;

/// The λ of TD(λ): how much of a target comes from later positions, rather than from its own search.
const LAMBDA: f32 = 0.7;
const RANDOM_MOVES_PERCENT: usize = 4;

/// A position, its value by search, and whether the move that followed was the best one found.
struct Visit {
    board: Board,
    value: i32,
    is_followed: bool,
}

/// Plays one game, and returns its positions with their targets, from the last back. A value is the
/// exact score with `solved` empty squares or fewer, and otherwise comes from a search of `depth`.
pub fn play<L: Lanes>(
    (midgame, depth): (&mut MidgameSearch, u32),
    (solver, solved): (&mut Solver, u32),
    rng: &mut SeededRng,
) -> impl Iterator<Item = (Board, f32)> + use<L> {
    let mut search = |board: Board| {
        let mut moves = Vec::from_iter(ones(board.moves()));
        midgame.search_root::<L>(board, &mut moves, 1);
        let value = midgame.search_root::<L>(board, &mut moves, depth);
        (value.expect("the search has no limits"), moves[0])
    };
    let (mut board, mut visits, random_start) = (Board::START, Vec::new(), 2 + rng.below(12));
    while board.moves() | board.passed().moves() != 0 {
        let solution = (board.empty_count() <= solved).then(|| solver.solve::<L>(board)).flatten();
        // A pass is a visit too, so the sides alternate.
        let (value, best) = match solution {
            Some((score, best)) => (score * DISC, best),
            None if board.moves() == 0 => (-search(board.passed()).0, None),
            None => {
                let (value, square) = search(board);
                (value, Some(square))
            }
        };
        let explores = visits.len() < random_start || rng.percent(RANDOM_MOVES_PERCENT);
        let chosen = if explores { rng.pick(&Vec::from_iter(ones(board.moves()))) } else { best };
        visits.push(Visit { board, value, is_followed: chosen == best && solution.is_none() });
        board = chosen.map_or(board.passed(), |square| board.play(square));
    }
    visits.push(Visit { board, value: board.final_margin() * DISC, is_followed: false });
    let mut lambda_return = 0.0;
    visits.into_iter().rev().map(move |Visit { board, value, is_followed }| {
        let lambda = if is_followed { LAMBDA } else { 0.0 };
        lambda_return = lambda * -lambda_return + (1.0 - lambda) * value as f32;
        (board, lambda_return)
    })
}
