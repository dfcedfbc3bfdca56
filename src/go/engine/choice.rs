//! The choice of a move at any level, of a pass, or of resigning.

use super::levels::{LADDER, STYLES, Style};
use super::life::dead_stones;
use super::puct::{Puct, RatedMove};
use super::turn::{Ending, Turn};
use crate::go::moves::Move;
use crate::go::points::Points;
use crate::go::state::State;
use crate::model::{Level, Thinking};

/// The engine resigns below this chance of winning, if both the network and plain playouts say so.
const RESIGNING_CHANCE: f32 = 0.08;
/// The game is not over, so a pass must be this much better than any stone, as it is in a seki.
const PASS_MARGIN: f32 = 0.1;

/// Chooses a move: a stone, resigning, or a pass that names no dead stones. The moves that were
/// searched come with it.
pub fn choose(state: &State, ending: Ending, mut thinking: Thinking) -> (Move, Vec<RatedMove>) {
    let (turn, board, number) =
        (Turn::new(state, ending), state.board(), LADDER.number(thinking.level));
    if number <= LADDER.number(Level::Hard) {
        thinking.threads = 1;
    }
    let rated_moves = rate(&turn, LADDER.pick(thinking.level, &STYLES), &mut thinking);
    let Some(best) = rated_moves.first() else { return (Move::Pass(Points::NONE), rated_moves) };
    // A beginner should get to finish a game, and so should anyone who has passed.
    let resigns = number >= LADDER.number(Level::Medium)
        && ending != Ending::Cleanup
        && !state.follows_pass()
        && 3 * board.occupied().len() >= board.points().len()
        && best.chance < RESIGNING_CHANCE
        && turn.estimate.win_rate(state.to_move(), state.area_komi() as f32) < RESIGNING_CHANCE
        && !turn.wins(dead_stones(board));
    (if resigns { Move::Resign } else { best.to_move() }, rated_moves)
}

/// The moves worth making, best first. There are none if it is time to pass.
pub fn rate(turn: &Turn, style: Style, thinking: &mut Thinking) -> Vec<RatedMove> {
    let Some(allowed) = turn.candidate_points() else { return Vec::new() };
    match style {
        Style::Glance(intuition) => vec![intuition.choose(turn, allowed, &mut thinking.rng)],
        Style::Search(visits) => search(turn, allowed, visits, thinking),
    }
}

fn search(turn: &Turn, allowed: Points, visits: u32, thinking: &mut Thinking) -> Vec<RatedMove> {
    let mut search = Puct::new(turn.state, allowed, thinking.mood);
    search.lower_pass_prior();
    loop {
        search.grow(thinking.threads);
        if search.is_decided(visits) || !(thinking.keep_going)() {
            break;
        }
    }
    let mut rated_moves = search.rated_moves();
    // When only a few points are allowed, the count depends on playing one, which the search cannot
    // see.
    if allowed != turn.legal && rated_moves.iter().any(|rated| rated.point.is_some()) {
        rated_moves.retain(|rated| rated.point.is_some());
    }
    if let [RatedMove { point: None, utility, .. }, stone, ..] = &rated_moves[..]
        && stone.utility > utility - PASS_MARGIN
    {
        rated_moves.swap(0, 1);
    }
    rated_moves
}

/// A pass, which names the dead stones if it is the second in a row.
pub fn pass(state: &State) -> Move {
    Move::Pass(if state.follows_pass() { dead_stones(state.board()) } else { Points::NONE })
}
