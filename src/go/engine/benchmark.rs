//! The measure of `bench`: how well a network foretells people's moves.

use super::evaluation::Inference;
use super::network::Network;
use super::position::{PASS, Position};
use crate::go::record::{Record, Step};
use crate::go::state::State;

/// For each move, whether it was the network's first choice, in one look with no search. The
/// network is the built-in one unless another is given.
pub fn first_choices(network: Option<&Network>, record: &Record) -> Vec<bool> {
    let (mut state, mut guesses) = (State::at_start_of(record), Vec::new());
    let network = network.unwrap_or_else(|| Network::built_in(state.board().size()));
    for &step in &record.steps {
        if let Step::Play(mover, played) = step {
            state.give_turn(mover);
            let (position, recent) = Position::with_past(&state);
            let inference = Inference::new(network, &position, recent, 0);
            let first = inference.logits().max_by(|a, b| a.1.total_cmp(&b.1));
            guesses.push(first.is_some_and(|(point, _)| point == played.map_or(PASS, |it| it.0)));
        }
        state.follow(step);
    }
    guesses
}
