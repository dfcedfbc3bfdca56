//! The opponents: how hard each level searches, and when it passes or resigns.

mod ownership;
mod patterns;
mod player;
mod playout;
mod position;
mod priors;
mod search;
mod tactics;
#[cfg(test)]
mod tests;

use super::moves::Move;
use super::points::Points;
use super::state::{Phase, State};
use crate::model::{KeepGoing, Ladder, Level, Seed, SeededRng};
pub use ownership::{Fates, dead_stones, fates};
use ownership::{OwnershipEstimate, is_playable};
pub use player::Player;
use position::Position;
use search::{RatedMove, Search};

/// The engine resigns below this win rate, if both the search and plain playouts agree.
const RESIGN_WIN_RATE: f32 = 0.08;
/// Above this win rate, nothing needs defending.
const SAFE_WIN_RATE: f32 = 0.9;
const COMFORTABLE_WIN_RATE: f32 = 0.8;
const PASS_MARGIN: f32 = 0.1;
const QUICK_ESTIMATE_PLAYOUTS: usize = 64;
/// The points that a handicap stone is worth at the start.
const POINTS_PER_HANDICAP_STONE: f32 = 9.0;

/// How a game is counted after two passes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The players agree on the dead stones.
    ByAgreement,
    /// A referee may take every stone as alive, so a win must not rest on dead ones.
    AsItStands,
}

pub const LADDER: Ladder = Ladder([1, 5, 9, 11]);

/// A level's budget of playout moves, for each point of the board.
fn effort(level: Level) -> u64 {
    const EFFORTS: [u64; LADDER.top() as usize] =
        [20, 58, 120, 240, 500, 1100, 2600, 6400, 16_000, 45_000, 128_000];
    LADDER.pick(level, &EFFORTS)
}

/// Chooses a move: a stone, resigning, or a pass that names no dead stones.
pub fn choose(
    state: &State,
    level: Level,
    ending: Ending,
    rng: &mut SeededRng,
    keep_going: KeepGoing,
) -> Move {
    let (board, mover) = (state.board(), state.to_move());
    let estimate = OwnershipEstimate::new(board, QUICK_ESTIMATE_PLAYOUTS);
    let Some(allowed) = candidate_points(state, &estimate, ending) else {
        return Move::Pass(Points::NONE);
    };
    let komi = handicap_komi(state);
    // Far ahead, idle moves would win as often as any. So it first tries a harder, dynamic komi.
    let harder_komi = estimate.komi_for_win_rate(mover, SAFE_WIN_RATE, komi);
    let greedy =
        harder_komi.map(|komi| search(state, allowed, komi, effort(level) / 4, rng, keep_going));
    let rated_moves = greedy
        .filter(|rated_moves| rated_moves[0].chance > COMFORTABLE_WIN_RATE)
        .unwrap_or_else(|| search(state, allowed, komi, effort(level), rng, keep_going));
    let best = rated_moves[0];
    // A beginner should get to finish a game, and so should anyone who has passed.
    let may_resign = LADDER.number(level) >= LADDER.number(Level::Medium)
        && !state.follows_pass()
        && 3 * board.occupied().len() >= board.points().len();
    if may_resign && best.chance.max(estimate.win_rate(mover, komi)) < RESIGN_WIN_RATE {
        return Move::Resign;
    }
    best.point.map_or(Move::Pass(Points::NONE), Move::Stone)
}

/// The moves worth making, best first, for a hint.
pub fn outlook(state: &State) -> Vec<RatedMove> {
    let allowed = candidate_points(
        state,
        &OwnershipEstimate::new(state.board(), QUICK_ESTIMATE_PLAYOUTS),
        Ending::ByAgreement,
    );
    // A quarter of `hard`'s effort still answers at once on the largest board.
    let (effort, rng) = (effort(Level::Hard) / 4, &mut Seed(0).start_rng());
    allowed.map_or(Vec::new(), |allowed| {
        search(state, allowed, state.komi.0 as f32, effort, rng, &mut || true)
    })
}

/// The best move that a search of so many playout `moves` finds, and the mover's chance with it. Once
/// play has ended, the count decides.
pub fn best_chance(state: &State, moves: u64, keep_going: KeepGoing) -> (Move, f64) {
    let pass = Move::Pass(Points::NONE);
    if let Phase::Counting(dead) | Phase::Counted(dead) = state.phase() {
        return (pass, chance_by_count(state, dead));
    }
    let (effort, rng) = (moves / state.board().points().len() as u64, &mut Seed(0).start_rng());
    let best = search(state, state.legal_points(), state.komi.0 as f32, effort, rng, keep_going)[0];
    (best.point.map_or(pass, Move::Stone), best.chance.clamp(0.0, 1.0).into())
}

/// 1 if the side to move wins with those stones `dead`, and 0.5 for a draw.
fn chance_by_count(state: &State, dead: Points) -> f64 {
    let lead = state.lead(dead) * f64::from(state.to_move().sign());
    if lead == 0.0 { 0.5 } else { f64::from(lead > 0.0) }
}

/// A pass, with the dead stones if it is the second.
pub fn pass(state: &State) -> Move {
    Move::Pass(if state.follows_pass() { dead_stones(state.board()) } else { Points::NONE })
}

/// The points worth searching; `None` if the game is over and it is time to pass.
fn candidate_points(state: &State, estimate: &OwnershipEstimate, ending: Ending) -> Option<Points> {
    let (board, mover, legal) = (state.board(), state.to_move(), state.legal_points());
    let dead = estimate.dead_stones();
    // A few stones may hold the whole board in playouts, but a person would still try.
    let is_early =
        5 * board.occupied().len().saturating_sub(state.handicap()) < board.points().len();
    if is_early || !estimate.is_settled(dead, mover) || dead != dead_stones(board) {
        return Some(legal);
    }
    let wins = |dead| state.lead(dead) * f64::from(mover.sign()) > 0.0;
    if !wins(dead) {
        return None;
    } else if !state.follows_pass() && estimate.win_rate(mover, state.komi.0 as f32) < SAFE_WIN_RATE
    {
        return Some(legal);
    } else if ending == Ending::ByAgreement || wins(Points::NONE) {
        return None;
    }
    let liberties = board.liberties(dead & board.stones(mover.other())) & legal;
    let captures =
        Points::from_iter(liberties.iter().filter(|&point| is_playable(board, mover, point)));
    Some(if captures.is_empty() { legal } else { captures })
}

fn search(
    state: &State,
    allowed: Points,
    komi: f32,
    effort: u64,
    rng: &mut SeededRng,
    keep_going: KeepGoing,
) -> Vec<RatedMove> {
    let root = Position::new(state.board(), state.to_move(), state.last_stone());
    let mut search = Search::new(&root, allowed, komi, rng);
    let budget = effort * state.board().points().len() as u64;
    loop {
        (0..8).for_each(|_| search.simulate());
        if search.is_decided(budget) || !keep_going() {
            break;
        }
    }
    // The game is not over, so a pass must be clearly better than any stone, as in a seki.
    let mut rated_moves = search.rated_moves();
    if let [RatedMove { point: None, chance }, stone, ..] = rated_moves[..]
        && stone.chance > chance - PASS_MARGIN
    {
        rated_moves.swap(0, 1);
    }
    rated_moves
}

/// Dynamic komi for handicap games, where every move would seem to win, or to lose. The stones are
/// at first offset by extra komi, which fades until the board is half full.
fn handicap_komi(state: &State) -> f32 {
    let filled = state.board().occupied().len() as f32 / state.board().points().len() as f32;
    state.komi.0 as f32
        + POINTS_PER_HANDICAP_STONE * state.handicap() as f32 * (1.0 - 2.0 * filled).max(0.0)
}
