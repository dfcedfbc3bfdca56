//! Examples from people's games, and how well a network foretells those games.

use super::example::Example;
use crate::go::engine::evaluation::Glance;
use crate::go::engine::network::Network;
use crate::go::engine::ownership::OwnershipEstimate;
use crate::go::engine::position::{PASS, Position};
use crate::go::record::{Record, Step};
use crate::go::state::State;
use crate::model::SeededRng;

/// More from one game would let the network learn its result by heart.
const EXAMPLES_A_GAME: usize = 16;
/// Most games are resigned, so playouts from the last position say who owns what.
const PLAYOUTS: usize = 6;
/// So many examples hide the moves before them, as a position that was set up does.
const NO_PAST_PERCENT: usize = 4;

pub fn examples(record: &Record, rng: &mut SeededRng) -> Vec<Example> {
    let end = State::at_end_of(record);
    let estimate = OwnershipEstimate::new(end.board(), PLAYOUTS);
    let winner = record.result.and_then(|result| result.winner_on_the_board());
    let (mut state, mut examples) = (State::at_start_of(record), Vec::new());
    for (number, &step) in record.steps.iter().enumerate() {
        if let Step::Play(mover, _) = step
            && rng.below(record.steps.len()) < EXAMPLES_A_GAME
        {
            state.give_turn(mover);
            let mut example = Example::new(&state, !rng.percent(NO_PAST_PERCENT));
            example.moves = [0, 1, 2].map(|ahead| match record.steps.get(number + ahead) {
                Some(Step::Play(_, Some(point))) => vec![(point.0, 1.0)],
                Some(Step::Play(_, None)) if ahead == 0 => vec![(PASS, 1.0)],
                _ => Vec::new(),
            });
            example.chance = winner.map(|winner| f32::from(winner == mover));
            examples.push(example.owned_as(&estimate, mover));
        }
        state.follow(step);
    }
    examples
}

/// For each move, whether it was the network's first choice, in one look with no search.
pub fn first_choices(network: &Network, record: &Record) -> Vec<bool> {
    let (mut state, mut guesses) = (State::at_start_of(record), Vec::new());
    for &step in &record.steps {
        if let Step::Play(mover, played) = step {
            state.give_turn(mover);
            let (position, recent) = Position::with_past(&state);
            let glance = Glance::new(network, &position, recent, 0);
            let first = glance.logits().max_by(|a, b| a.1.total_cmp(&b.1));
            guesses.push(first.is_some_and(|(point, _)| point == played.map_or(PASS, |it| it.0)));
        }
        state.follow(step);
    }
    guesses
}
