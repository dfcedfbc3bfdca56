//! The value of one position in a search, as the network sees it.

use std::cmp::Reverse;

use super::network::Network;
use super::network::outputs::{MOVES, Outputs, PASSING, ValueHead, mean, softmax};
use super::network::planes::{is_legal, planes, points_in_order};
use super::patterns::PATTERNS;
use super::position::{PASS, Position, RecentMoves};
use crate::engine_kit::Sorting;

/// A pass must be found in a seki, however seldom the network has seen one.
const LEAST_PASS_PRIOR: f32 = 0.002;

/// Every value here is from the view of the side to move.
#[derive(Clone)]
pub struct Evaluation {
    /// The sensible moves and their chances of being the best, likeliest first.
    pub priors: Vec<(usize, f32)>,
    pub chance: f32,
    /// The mover's lead in points, after komi.
    pub lead: f32,
}

/// The network's outputs for a position, under one of its symmetries.
pub struct Inference {
    pub points: Vec<usize>,
    pub planes: Vec<u32>,
    pub outputs: Vec<Outputs>,
}

impl Inference {
    pub fn new(
        network: &Network,
        position: &Position,
        recent: RecentMoves,
        symmetry: usize,
    ) -> Self {
        let points = points_in_order(position.size, symmetry);
        let planes = planes(position, recent, &points);
        Self { outputs: network.run(&planes), points, planes }
    }

    /// The legal moves, a pass among them, each with its logit.
    pub fn logits(&self) -> impl Iterator<Item = (usize, f32)> {
        let legal = (0..self.points.len()).filter(|&place| is_legal(self.planes[place]));
        let stones = legal.map(|place| (self.points[place], self.outputs[place][MOVES[0]]));
        stones.chain([(PASS, mean(&self.outputs, PASSING))])
    }
}

impl Evaluation {
    /// Evaluates a position. The `komi` is White's, for a count by area.
    pub fn new(
        network: &Network,
        position: &Position,
        recent: RecentMoves,
        komi: f32,
        symmetry: usize,
    ) -> Self {
        Self::read(&Inference::new(network, position, recent, symmetry), position, komi)
    }

    pub fn read(inference: &Inference, position: &Position, komi: f32) -> Self {
        let (mover, value) = (position.to_move, ValueHead::new(&inference.outputs));
        let is_sensible = |&(point, _): &(usize, f32)| {
            point == PASS || !PATTERNS.is_eye(position.patterns[point], mover)
        };
        let (points, mut chances): (Vec<_>, Vec<_>) =
            inference.logits().filter(is_sensible).unzip();
        softmax(&mut chances);
        let floor = |point| if point == PASS { LEAST_PASS_PRIOR } else { 0.0 };
        let pairs = points.into_iter().zip(chances);
        let mut priors =
            Vec::from_iter(pairs.map(|(point, chance)| (point, chance.max(floor(point)))));
        priors.order_by_key(|&(point, chance)| (Reverse(chance.to_bits()), point));

        let needed = komi * mover.sign() as f32;
        Self { priors, chance: value.chance(needed), lead: value.lead - needed }
    }
}
