//! The lower levels, which know only playouts.

use super::RatedMove;
use super::ownership::OwnershipEstimate;
use super::position::Position;
use super::rave::Rave;
use super::turn::{LastTask, SAFE_WIN_RATE, Turn};
use crate::go::points::Points;
use crate::go::state::State;
use crate::model::Thinking;

const COMFORTABLE_WIN_RATE: f32 = 0.8;
const SCORING_PLAYOUTS: usize = 1000;
/// The points that a handicap stone is worth at the start.
const POINTS_PER_HANDICAP_STONE: f32 = 9.0;

/// Rates the moves with a budget of `effort` playout moves for each point of the board. The list is
/// empty if it is time to pass.
pub fn rate(turn: &Turn, effort: u64, thinking: &mut Thinking) -> Vec<RatedMove> {
    let Turn { state, estimate, .. } = turn;
    let Some(allowed) = candidate_points(turn) else { return Vec::new() };
    let komi = handicap_komi(state);
    // Far ahead, idle moves would win as often as any. So the search first tries a harder, dynamic
    // komi.
    let harder_komi = estimate.komi_for_win_rate(state.to_move(), SAFE_WIN_RATE, komi);
    let greedy = harder_komi.map(|komi| search(turn, allowed, komi, effort / 4, thinking));
    greedy
        .filter(|rated_moves| rated_moves[0].chance > COMFORTABLE_WIN_RATE)
        .unwrap_or_else(|| search(turn, allowed, komi, effort, thinking))
}

fn candidate_points(turn: &Turn) -> Option<Points> {
    let (board, dead) = (turn.state.board(), turn.estimate.dead_stones());
    let is_over = !turn.is_early()
        && turn.estimate.open_points(dead, turn.state.to_move()).is_empty()
        && dead == OwnershipEstimate::new(board, SCORING_PLAYOUTS).dead_stones();
    match is_over.then(|| turn.last_task(dead)) {
        None | Some(LastTask::Defend) => Some(turn.legal),
        Some(LastTask::Capture) => Some(turn.captures(dead)),
        Some(LastTask::Pass) => None,
    }
}

fn search(
    turn: &Turn,
    allowed: Points,
    komi: f32,
    effort: u64,
    thinking: &mut Thinking,
) -> Vec<RatedMove> {
    let state = turn.state;
    let root = Position::new(state.board(), state.to_move(), state.last_stone());
    let mut search = Rave::new(&root, allowed, komi, &mut thinking.rng);
    let budget = effort * state.board().points().len() as u64;
    loop {
        (0..8).for_each(|_| search.simulate());
        if search.is_decided(budget) || !(thinking.keep_going)() {
            return turn.with_stone_first(search.rated_moves());
        }
    }
}

/// Dynamic komi for handicap games, where every move would seem to win, or to lose. The stones are
/// at first offset by extra komi, which fades until the board is half full.
pub fn handicap_komi(state: &State) -> f32 {
    let filled = state.board().occupied().len() as f32 / state.board().points().len() as f32;
    state.area_komi() as f32
        + POINTS_PER_HANDICAP_STONE * state.handicap() as f32 * (1.0 - 2.0 * filled).max(0.0)
}
