//! Examples from people's games.

use super::example::Example;
use super::hindsight::{Hindsight, Outlook};
use crate::go::engine::evaluation::Inference;
use crate::go::engine::network::Network;
use crate::go::engine::network::outputs::ValueHead;
use crate::go::engine::ownership::OwnershipEstimate;
use crate::go::engine::position::{PASS, Position};
use crate::go::record::{Outcome, Record, Step};
use crate::go::state::State;
use crate::model::SeededRng;

const EXAMPLES_A_GAME: usize = 32;
/// Each example's outlook gets this share of the answers for the one before it.
pub const OUTLOOK_SHARE: f32 = 0.2;
const PLAYOUTS: usize = 6;
/// The playouts' share in the owners of a game that was not played to its end.
const PLAYOUTS_SHARE: f32 = 0.35;
/// A player who resigns is taken to be at least so many points behind.
const RESIGNING_GAP: f32 = 10.0;
/// This percentage of examples hide the moves before them, as a position that was set up does.
const NO_PAST_PERCENT: usize = 4;

/// A game is learned from its end backwards, so that what the network expects of each example
/// helps to answer the next at no cost.
pub struct HumanGame {
    pub examples: Vec<Example>,
    pub hindsight: Hindsight,
}

impl HumanGame {
    pub fn new(record: &Record, network: &Network, rng: &mut SeededRng) -> Self {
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
                examples.push(example);
            }
            state.follow(step);
        }
        Self { examples, hindsight: Hindsight::new(&last_outlook(record, &state, network)) }
    }
}

fn last_outlook(record: &Record, end: &State, network: &Network) -> Outlook {
    let OwnershipEstimate { ownership, .. } = OwnershipEstimate::new(end.board(), PLAYOUTS);
    let komi = end.area_komi() as f32;
    if let Some(Outcome::Counted(lead)) = record.result {
        return Outlook {
            ownership,
            value: ValueHead { lead: lead as f32 + komi, certainty: 2.0 },
        };
    }
    let (position, recent) = Position::with_past(end);
    let Inference { points, outputs, .. } = Inference::new(network, &position, recent, 0);
    let mut outlook = Outlook::new(&points, &outputs, end.to_move());
    for point in points {
        outlook.ownership[point] += PLAYOUTS_SHARE * (ownership[point] - outlook.ownership[point]);
    }
    if let Some(Outcome::Resigned { winner }) = record.result {
        let sign = winner.sign() as f32;
        let gap = (sign * (outlook.value.lead - komi)).max(RESIGNING_GAP);
        outlook.value = ValueHead { lead: komi + sign * gap, certainty: 3.0 / RESIGNING_GAP };
    }
    outlook
}
