//! Turns a record into a game to go on with.

use super::engine;
use super::moves::Move;
use super::points::Points;
use super::record::{Record, Step};
use super::state::State;
use crate::model::Position;

/// Splits a record into a start and the last run of moves that could have been typed in play.
pub fn as_played(record: &Record) -> (State, Vec<Move>) {
    let mut state = State::at_start_of(record);
    let (mut start, mut played) = (state.clone(), Vec::new());
    for (number, &step) in (1..).zip(&record.steps) {
        if let Step::Play(colour, _) = step
            && colour != state.to_move()
        {
            state.give_turn(colour);
            (start, played) = (state.clone(), Vec::new());
        }
        let moves = match step {
            Step::Play(_, Some(point)) => vec![Move::Stone(point)],
            Step::Play(_, None) if !state.follows_pass() => vec![Move::Pass(Points::NONE)],
            Step::Play(_, None) if number == record.steps.len() => {
                vec![record.dead.map_or_else(|| engine::pass(&state), Move::Pass)]
            }
            Step::Play(_, None) => vec![Move::Pass(Points::NONE), Move::PlayOn],
            _ => Vec::new(),
        };
        let mut after = state.clone();
        if !moves.is_empty() && moves.iter().all(|&next| after.play(next).is_ok()) {
            state = after;
            played.extend(moves);
        } else {
            state.follow(step);
            (start, played) = (state.clone(), Vec::new());
        }
    }
    (start, played)
}
