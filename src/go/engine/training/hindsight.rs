//! What a game's later positions say about an earlier one.
//!
//! The end alone is a noisy answer, since many mistakes lie on the way there. A blend of it with
//! what was expected after each later move is far steadier. That is the return of TD(lambda).

use crate::go::engine::network::outputs::{Outputs, ValueHead, ownership};
use crate::go::engine::position::ByPoint;
use crate::model::colour::Colour;

/// How a game is expected to end, from Black's view.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub ownership: ByPoint<f32>,
    pub value: ValueHead,
}

impl Outlook {
    /// Reads the network's `outputs` for these `points`.
    pub fn new(points: &[usize], outputs: &[Outputs], mover: Colour) -> Self {
        let (sign, value) = (mover.sign() as f32, ValueHead::new(outputs));
        let mut owners = ByPoint::all(0.0);
        points.iter().zip(outputs).for_each(|(&point, it)| owners[point] = sign * ownership(it));
        Self { ownership: owners, value: ValueHead { lead: sign * value.lead, ..value } }
    }
}

/// The answers that the network should give about a game's end, from the mover's view.
pub struct Answers {
    /// Each point's owner, from -100 for the enemy to 100 for the mover.
    pub owners: ByPoint<i8>,
    /// The lead before komi.
    pub lead: f32,
    /// The chance of a lead of more than `needed`.
    pub chance: f32,
    pub needed: f32,
}

/// A blend of outlooks, which is gathered from a game's end backwards.
pub struct Hindsight {
    ownership: ByPoint<f32>,
    /// The values are kept apart, each with its share, so that they serve for any komi.
    values: Vec<(f32, ValueHead)>,
}

impl Hindsight {
    pub fn new(end: &Outlook) -> Self {
        Self { ownership: end.ownership, values: vec![(1.0, end.value)] }
    }

    /// Gives this `share` of the blend to an `earlier` outlook.
    pub fn add(&mut self, earlier: &Outlook, share: f32) {
        for point in 0..ByPoint::<f32>::LENGTH {
            self.ownership[point] += share * (earlier.ownership[point] - self.ownership[point]);
        }
        self.values.iter_mut().for_each(|(later, _)| *later *= 1.0 - share);
        self.values.push((share, earlier.value));
    }

    pub fn answers(&self, mover: Colour, komi: f32) -> Answers {
        let (sign, mut owners) = (mover.sign() as f32, ByPoint::all(0));
        for point in 0..ByPoint::<f32>::LENGTH {
            owners[point] = (100.0 * sign * self.ownership[point]) as i8;
        }
        let mean = |of: &dyn Fn(ValueHead) -> f32| -> f32 {
            self.values.iter().map(|&(share, value)| share * of(value)).sum()
        };
        Answers {
            owners,
            lead: sign * mean(&|value| value.lead),
            chance: 0.5 + sign * (mean(&|value| value.chance(komi)) - 0.5),
            needed: sign * komi,
        }
    }
}
