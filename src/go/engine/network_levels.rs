//! The upper levels, which search with the network and read out life and death.

use super::RatedMove;
use super::life::Judgement;
use super::network::Network;
use super::puct::Puct;
use super::turn::{LastTask, Turn};
use crate::go::points::Points;
use crate::model::Thinking;

/// Rates the moves by a search of `visits`. The list is empty if it is time to pass.
pub fn rate(turn: &Turn, visits: u32, thinking: &mut Thinking) -> Vec<RatedMove> {
    let Some(allowed) = candidate_points(turn) else { return Vec::new() };
    let mut search = Puct::new(Network::built_in(), turn.state, allowed, &mut thinking.rng);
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
    turn.with_stone_first(rated_moves)
}

fn candidate_points(turn: &Turn) -> Option<Points> {
    let (estimate, mover) = (&turn.estimate, turn.state.to_move());
    if turn.is_early() || !estimate.is_near_the_end(mover) {
        return Some(turn.legal);
    }
    let mut judgement = Judgement::new(turn.state.board());
    let dead = judgement.dead;
    if !judgement.open_points(estimate, mover).is_empty() {
        return Some(turn.legal);
    } else if let Some(point) = judgement.urgent_move(mover, turn.legal) {
        return Some(point.into());
    }
    match turn.last_task(dead) {
        LastTask::Defend => Some(turn.legal),
        LastTask::Capture => Some(
            judgement
                .capturing_move(mover, turn.legal)
                .map_or_else(|| turn.captures(dead), Points::from),
        ),
        LastTask::Pass => None,
    }
}
