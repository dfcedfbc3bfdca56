//! A layer's weights as floats: how they learn, and how they are rounded for play.

use super::rows::{Row, add_outer_products, multiply};
use crate::go::engine::network::layer::{CHANNELS, FRACTION_BITS, LARGEST_PULL, Layer, ONE, TAPS};
use crate::model::SeededRng;

/// The weights have a row of outputs for each tap and input, and then this row for the biases.
pub const BIASES: usize = TAPS * CHANNELS;

const MOMENTUM: f32 = 0.95;
const WEIGHT_DECAY: f32 = 0.04;
const SCALE_UNIT: f32 = (1 << FRACTION_BITS) as f32;
const BIAS_UNIT: f32 = SCALE_UNIT * ONE as f32;

pub struct Weights {
    pub rows: Vec<Row>,
    momentum: Vec<Row>,
}

impl Weights {
    fn new(weight: impl FnMut(usize) -> Row) -> Self {
        Self { rows: (0..=BIASES).map(weight).collect(), momentum: vec![Row::ZERO; BIASES + 1] }
    }

    /// Makes random weights, where each output's have about this `length`.
    pub fn random(length: f32, rng: &mut SeededRng) -> Self {
        let most = length * (3.0 / BIASES as f32).sqrt();
        Self::new(|_| Row([(); CHANNELS].map(|()| (rng.below(2001) as f32 / 1000.0 - 1.0) * most)))
    }

    pub fn from_layer(layer: &Layer) -> Self {
        let weight = |row: usize, output: usize| match layer.weights.as_flattened().get(row / 4) {
            Some(group) => {
                f32::from(group[output][row % 4]) * layer.scales[output] as f32 / SCALE_UNIT
            }
            None => layer.biases[output] as f32 / BIAS_UNIT,
        };
        Self::new(|row| Row(std::array::from_fn(|output| weight(row, output))))
    }

    /// Rounds each output's weights as finely as a byte and `LARGEST_PULL` allow.
    pub fn to_layer(&self) -> Layer {
        let (taps, mut largest) = (&self.rows[..BIASES], Row::ZERO);
        taps.iter().for_each(|row| largest.combine(row, |most, weight| most.max(weight.abs())));
        let mut layer = Layer {
            weights: [[[[0; 4]; CHANNELS]; CHANNELS / 4]; TAPS],
            scales: largest.0.map(|most| (most * SCALE_UNIT / f32::from(i8::MAX)) as i32 + 1),
            biases: self.rows[BIASES].0.map(|bias| (bias * BIAS_UNIT).round() as i32),
        };
        for output in 0..CHANNELS {
            loop {
                let steps = SCALE_UNIT / layer.scales[output] as f32;
                for (row, weights) in taps.iter().enumerate() {
                    let weight = weights.0[output] * steps;
                    layer.weights.as_flattened_mut()[row / 4][output][row % 4] =
                        (weight + 0.5f32.copysign(weight)) as i8;
                }
                let pull = layer.pull(output);
                if pull <= LARGEST_PULL {
                    break;
                }
                // Rounding may add a little again, so the new scale has some room.
                layer.scales[output] = layer.scales[output] * (pull + 6) / LARGEST_PULL + 1;
            }
        }
        layer
    }

    /// A step of Muon (Jordan and others, 2024): Nesterov momentum, with every singular value of the
    /// update brought near to 1 by Newton-Schulz iteration.
    pub fn step(&mut self, mut gradient: Vec<Row>, rate: f32) {
        for (momentum, gradient) in self.momentum.iter_mut().zip(&mut gradient) {
            momentum.combine(gradient, |old, new| MOMENTUM * old + new);
            gradient.combine(momentum, |new, old| MOMENTUM * old + new);
        }
        let length = gradient.iter().flat_map(|row| row.0).map(|it| it * it).sum::<f32>().sqrt();
        let (mut update, mut next) = (gradient.clone(), gradient);
        update.iter_mut().for_each(|row| row.0 = row.0.map(|it| it / (length + 1e-12)));
        for _ in 0..5 {
            let [mut gram, mut factor] = [[Row::ZERO; CHANNELS]; 2];
            add_outer_products(&update, &update, &mut gram);
            multiply(&gram, &gram, &mut factor);
            for (place, row) in factor.iter_mut().enumerate() {
                row.combine(&gram[place], |squared, plain| 2.0315 * squared - 4.775 * plain);
                row.0[place] += 3.4445;
            }
            multiply(&update, &factor, &mut next);
            std::mem::swap(&mut update, &mut next);
        }
        for (row, update) in self.rows.iter_mut().zip(&update) {
            row.combine(update, |weight, update| weight - rate * (update + WEIGHT_DECAY * weight));
        }
    }
}
