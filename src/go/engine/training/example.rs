//! A position with the moves that the network should expect, and the loss on it.

use std::fmt::{self, Display};

use super::hindsight::{Answers, Outlook};
use crate::go::engine::network::outputs::{
    CERTAINTY, EXTRA_LEAD, MOVES, OUTPUTS, OWNER, Outputs, PASSING, ValueHead, mean, ownership,
    softmax,
};
use crate::go::engine::network::planes::{is_legal, planes, points_in_order};
use crate::go::engine::position::{ByPoint, PASS, Position, RecentMoves};
use crate::go::state::State;
use crate::model::colour::Colour;

/// Each loss's weight, where that of the next move is 1.
const MOVE_WEIGHTS: [f32; 3] = [1.0, 0.2, 0.1];
const OWNER_WEIGHT: f32 = 8.0;
const WIN_WEIGHT: f32 = 1.5;
const LEAD_WEIGHT: f32 = 0.6;
/// A game that is lost by half a point must not swamp the others in its batch.
const LARGEST_CERTAINTY: f32 = 0.7;
const LARGEST_LOGIT: f32 = 3.0;

pub struct Example {
    size: usize,
    facts: ByPoint<u32>,
    /// The shares of the next move, and of the two after it. Those that are not known are empty.
    pub moves: [Vec<(usize, f32)>; 3],
    pub mover: Colour,
    pub komi: f32,
}

/// The totals of each loss over the examples seen.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub examples: f32,
    with_move: f32,
    first_choices: f32,
    pub moves: f32,
    pub owners: f32,
    wins: f32,
    leads: f32,
}

impl Display for Losses {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "first choice {:.1}%, move loss {:.3}, owner error {:.4}, win error {:.4}, lead error {:.2}",
            100.0 * self.first_choices / self.with_move,
            self.moves / self.with_move,
            self.owners / self.examples,
            self.wins / self.examples,
            self.leads / self.examples
        )
    }
}

impl Example {
    /// Makes an example that has no moves yet.
    pub fn new(state: &State, shows_past: bool) -> Self {
        let ((position, recent), mut facts) = (Position::with_past(state), ByPoint::all(0));
        let (size, recent) =
            (position.size, if shows_past { recent } else { RecentMoves::default() });
        let points = points_in_order(size, 0);
        for (&point, found) in points.iter().zip(planes(&position, recent, &points)) {
            facts[point] = found;
        }
        let (mover, komi) = (state.to_move(), state.area_komi() as f32);
        Self { size, facts, moves: Default::default(), mover, komi }
    }

    /// Runs the `network` on one of the position's symmetries. Gives the gradient of the loss for
    /// each output, and what the network expected.
    pub fn gradients(
        &self,
        answers: &Answers,
        symmetry: usize,
        losses: &mut Losses,
        network: impl FnOnce(&[u32]) -> Vec<Outputs>,
    ) -> (Vec<Outputs>, Outlook) {
        let points = points_in_order(self.size, symmetry);
        let outputs = network(&Vec::from_iter(points.iter().map(|&point| self.facts[point])));
        let (mut gradients, share) =
            (vec![[0.0; OUTPUTS]; points.len()], 1.0 / points.len() as f32);
        losses.examples += 1.0;

        for (ahead, moves) in self.moves.iter().enumerate().filter(|(_, moves)| !moves.is_empty()) {
            let mut wanted = ByPoint::all(0.0);
            moves.iter().for_each(|&(point, share)| wanted[point] = share);
            let logit = |(&point, outputs): (&usize, &Outputs)| {
                if ahead > 0 || is_legal(self.facts[point]) {
                    outputs[MOVES[ahead]]
                } else {
                    f32::MIN
                }
            };
            let pass = (ahead == 0).then(|| mean(&outputs, PASSING));
            let mut chances = Vec::from_iter(points.iter().zip(&outputs).map(logit).chain(pass));
            softmax(&mut chances);
            for (place, gradient) in gradients.iter_mut().enumerate() {
                gradient[MOVES[ahead]] =
                    MOVE_WEIGHTS[ahead] * (chances[place] - wanted[points[place]]);
            }
            if ahead == 0 {
                let of_pass = (chances[points.len()] - wanted[PASS]) * share;
                gradients.iter_mut().for_each(|gradient| gradient[PASSING] = of_pass);
                let pairs = chances.iter().zip(points.iter().chain(&[PASS]).map(|&it| wanted[it]));
                losses.with_move += 1.0;
                losses.moves -=
                    pairs.clone().map(|(chance, wanted)| wanted * chance.ln()).sum::<f32>();
                losses.first_choices +=
                    pairs.max_by(|a, b| a.0.total_cmp(b.0)).map_or(0.0, |it| it.1);
            }
        }

        let (value, size) = (ValueHead::new(&outputs), self.size as f32);
        let win_error = value.chance(answers.needed) - answers.chance;
        let lead_error = value.lead - answers.lead;
        let of_lead = WIN_WEIGHT * win_error * value.certainty.min(LARGEST_CERTAINTY)
            + LEAD_WEIGHT * (2.0 * lead_error / size).clamp(-1.0, 1.0) / size;
        let logit = (value.lead - answers.needed) * value.certainty;
        let of_certainty = WIN_WEIGHT * win_error * logit.clamp(-LARGEST_LOGIT, LARGEST_LOGIT);
        losses.wins += win_error * win_error;
        losses.leads += lead_error.abs();
        for ((gradient, outputs), &point) in gradients.iter_mut().zip(&outputs).zip(&points) {
            let owner = ownership(outputs);
            let error = (owner - f32::from(answers.owners[point]) / 100.0) / 2.0;
            gradient[OWNER] = OWNER_WEIGHT * share * error + of_lead * (1.0 - owner * owner) / 2.0;
            gradient[EXTRA_LEAD] = of_lead * size * share;
            gradient[CERTAINTY] = of_certainty * share;
            losses.owners += share * error * error;
        }
        (gradients, Outlook::new(&points, &outputs, self.mover))
    }
}
