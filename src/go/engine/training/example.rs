//! A position with the answers that the network should give, and the loss against them.

use std::fmt::{self, Display};

use crate::go::engine::network::outputs::{
    CERTAINTY, EXTRA_LEAD, MOVES, OUTPUTS, OWNER, Outputs, PASSING, ValueHead, mean, ownership,
    softmax,
};
use crate::go::engine::network::planes::{is_legal, planes, points_in_order};
use crate::go::engine::ownership::OwnershipEstimate;
use crate::go::engine::position::{ByPoint, PASS, Position, RecentMoves};
use crate::go::state::State;
use crate::model::colour::Colour;

/// Each loss's weight, where that of the next move is 1.
const MOVE_WEIGHTS: [f32; 3] = [1.0, 0.2, 0.1];
const OWNER_WEIGHT: f32 = 4.0;
const WIN_WEIGHT: f32 = 0.6;

pub struct Example {
    size: usize,
    facts: ByPoint<u32>,
    /// The shares of the next move, and of the two after it. Those that are not known are empty.
    pub moves: [Vec<(usize, f32)>; 3],
    /// Each point's final owner, from -100 for the enemy to 100 for the mover.
    owners: ByPoint<i8>,
    /// The lead that the mover needs, for the komi.
    needed: f32,
    pub chance: Option<f32>,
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
}

impl Display for Losses {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "first choice {:.1}%, move loss {:.3}, owner error {:.4}, win error {:.4}",
            100.0 * self.first_choices / self.with_move,
            self.moves / self.with_move,
            self.owners / self.examples,
            self.wins / self.examples
        )
    }
}

impl Example {
    /// Makes an example that has no answers yet.
    pub fn new(state: &State, shows_past: bool) -> Self {
        let ((position, recent), mut facts) = (Position::with_past(state), ByPoint::all(0));
        let (size, recent) =
            (position.size, if shows_past { recent } else { RecentMoves::default() });
        let points = points_in_order(size, 0);
        for (&point, found) in points.iter().zip(planes(&position, recent, &points)) {
            facts[point] = found;
        }
        let needed = state.area_komi() as f32 * state.to_move().sign() as f32;
        Self {
            size,
            facts,
            moves: Default::default(),
            owners: ByPoint::all(0),
            needed,
            chance: None,
        }
    }

    pub fn owned_as(mut self, end: &OwnershipEstimate, mover: Colour) -> Self {
        for point in points_in_order(self.size, 0) {
            self.owners[point] = (end.ownership[point] * 100.0 * mover.sign() as f32) as i8;
        }
        self
    }

    /// Runs the `network` on one of the position's symmetries, and gives the gradient of the loss
    /// for each output. Every loss is a cross-entropy.
    pub fn gradients(
        &self,
        symmetry: usize,
        losses: &mut Losses,
        network: impl FnOnce(&[u32]) -> Vec<Outputs>,
    ) -> Vec<Outputs> {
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

        for ((gradient, outputs), &point) in gradients.iter_mut().zip(&outputs).zip(&points) {
            let error = (ownership(outputs) - f32::from(self.owners[point]) / 100.0) / 2.0;
            gradient[OWNER] = OWNER_WEIGHT * share * error;
            losses.owners += share * error * error;
        }

        // A game's one result is too noisy to correct the owners, so it moves only the lead and the
        // certainty.
        if let Some(wanted) = self.chance {
            let value = ValueHead::new(&outputs);
            let error = value.chance(self.needed) - wanted;
            let of_logit = WIN_WEIGHT * share * error * value.certainty;
            for gradient in &mut gradients {
                gradient[EXTRA_LEAD] = of_logit * self.size as f32;
                gradient[CERTAINTY] = of_logit * (value.lead - self.needed);
            }
            losses.wins += error * error;
        }
        gradients
    }
}
