//! Examples from people's games.

use super::example::Example;
use crate::go::engine::ownership::OwnershipEstimate;
use crate::go::engine::position::PASS;
use crate::go::record::{Outcome, Record, Step};
use crate::go::state::State;
use crate::model::SeededRng;
use crate::model::colour::Colour;

/// More examples from one game would let the network learn its result by heart.
const EXAMPLES_A_GAME: usize = 16;
/// Most games are resigned, so playouts from the last position say who owns what.
const PLAYOUTS: usize = 6;
/// This percentage of examples hide the moves before them, as a position that was set up does.
const NO_PAST_PERCENT: usize = 4;

pub fn examples(record: &Record, rng: &mut SeededRng) -> Vec<Example> {
    let end = State::at_end_of(record);
    let estimate = OwnershipEstimate::new(end.board(), PLAYOUTS);
    let winner = match record.result {
        Some(Outcome::Counted(lead)) => Colour::ahead_by(lead),
        Some(Outcome::Resigned { winner }) => Some(winner),
        _ => None,
    };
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
