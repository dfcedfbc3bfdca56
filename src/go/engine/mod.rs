//! The opponents: how hard each level searches, and when it passes or resigns.

mod playout;
mod position;
mod priors;
mod search;
mod shapes;
mod survey;
mod tactics;
#[cfg(test)]
mod tests;

use super::moves::Move;
use super::points::Points;
use super::state::State;
use crate::model::{KeepGoing, Level};
use crate::model::{Seed, SeededRng};
use position::Position;
use search::{Finding, Search};
pub use survey::{Fates, dead_stones, fates};
use survey::{Survey, is_playable};

/// With a smaller share of the wins than this, in the search and in plain playouts, it is over.
const HOPELESS: f32 = 0.08;
/// With a larger share than this, nothing needs defending.
const SAFE: f32 = 0.9;
const COMFORTABLE: f32 = 0.8;
const CLEARLY_BETTER: f32 = 0.1;
const GAMES_IN_A_GLANCE: usize = 64;
/// What a handicap stone is worth at the start.
const POINTS_A_STONE: f32 = 9.0;

/// How a game is counted after two passes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The players agree on the dead stones.
    ByAgreement,
    /// A referee may take every stone as alive, so a win must not rest on dead ones.
    AsItStands,
}

/// In moves played out, for each point of the board.
fn effort(level: Level) -> u64 {
    match level {
        Level::Easy => 20,
        Level::Medium => 500,
        Level::Hard => 16_000,
        Level::Best => 128_000,
    }
}

/// A stone, a pass or resigning.
pub fn choose(
    state: &State,
    level: Level,
    ending: Ending,
    rng: &mut SeededRng,
    keep_going: KeepGoing,
) -> Move {
    let (board, mover) = (state.board(), state.to_move());
    let passing =
        || if ending == Ending::ByAgreement { pass(state) } else { Move::Pass(Points::NONE) };
    let glance = Survey::new(board, GAMES_IN_A_GLANCE);
    let Some(allowed) = worth_trying(state, &glance, ending) else { return passing() };
    let komi = komi_in_effect(state);
    // Far ahead, every move wins, and idle ones would be as good as any. So it first tries for more.
    let demanding = glance.komi_that_leaves(mover, SAFE, komi);
    let greedy =
        demanding.map(|komi| search(state, allowed, komi, effort(level) / 4, rng, keep_going));
    let findings = greedy
        .filter(|findings| findings[0].chance > COMFORTABLE)
        .unwrap_or_else(|| search(state, allowed, komi, effort(level), rng, keep_going));
    let best = findings[0];
    // A beginner should get to finish a game, and so should anyone who has passed.
    let may_resign = level != Level::Easy
        && !state.follows_pass()
        && 3 * board.occupied().len() >= board.points().len();
    if may_resign && best.chance.max(glance.share_of_wins(mover, komi)) < HOPELESS {
        return Move::Resign;
    }
    best.point.map_or_else(passing, Move::Stone)
}

/// For a hint: the moves worth making, best first.
pub fn outlook(state: &State) -> Vec<Finding> {
    let allowed =
        worth_trying(state, &Survey::new(state.board(), GAMES_IN_A_GLANCE), Ending::ByAgreement);
    // A quarter of `hard`, which still answers at once on the largest board.
    let (effort, rng) = (effort(Level::Hard) / 4, &mut Seed(0).start_rng());
    allowed.map_or(Vec::new(), |allowed| {
        search(state, allowed, state.komi.0 as f32, effort, rng, &mut || true)
    })
}

/// A pass, with the dead stones if it is the second.
pub fn pass(state: &State) -> Move {
    Move::Pass(if state.follows_pass() { dead_stones(state.board()) } else { Points::NONE })
}

fn legal_points(state: &State) -> Points {
    let is_legal = |&point: &_| !state.is_too_long() && state.check(state.to_move(), point).is_ok();
    state.board().empty().iter().filter(is_legal).collect()
}

/// `None` if the game is over, and it is time to pass.
fn worth_trying(state: &State, glance: &Survey, ending: Ending) -> Option<Points> {
    let (board, mover, legal) = (state.board(), state.to_move(), legal_points(state));
    let dead = glance.dead_stones();
    // A few stones may hold the whole board in playouts, but a person would still try.
    let is_early =
        5 * board.occupied().len().saturating_sub(state.handicap()) < board.points().len();
    if is_early || !glance.is_settled(dead, mover) || dead != dead_stones(board) {
        return Some(legal);
    }
    let wins = |dead| state.lead(dead) * f64::from(mover.sign()) > 0.0;
    if !wins(dead) {
        return None;
    } else if !state.follows_pass() && glance.share_of_wins(mover, state.komi.0 as f32) < SAFE {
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
) -> Vec<Finding> {
    let root = Position::new(state.board(), state.to_move(), state.last_stone());
    let mut search = Search::new(&root, allowed, komi, rng);
    let budget = effort * state.board().points().len() as u64;
    loop {
        (0..8).for_each(|_| search.step());
        if search.is_decided(budget) || !keep_going() {
            break;
        }
    }
    // The game is not over, so a pass must be clearly better than any stone, as in a seki.
    let mut findings = search.findings();
    if let [Finding { point: None, chance }, stone, ..] = findings[..]
        && stone.chance > chance - CLEARLY_BETTER
    {
        findings.swap(0, 1);
    }
    findings
}

/// With a handicap every move would seem to win, or to lose. So the stones are at first offset by
/// komi, which fades until the board is half full.
fn komi_in_effect(state: &State) -> f32 {
    let filled = state.board().occupied().len() as f32 / state.board().points().len() as f32;
    state.komi.0 as f32 + POINTS_A_STONE * state.handicap() as f32 * (1.0 - 2.0 * filled).max(0.0)
}
