//! The network as floats: its gradient by backpropagation, and its steps by AdamW.

use crate::engine_kit::lanes::Lanes;
use crate::engine_kit::memory::prefetch;
use crate::model::SeededRng;
use crate::reversi::board::Board;
use crate::reversi::engine::network::inputs::{self, BLOCK_ORDERS, ROWS, SYMMETRIES};
use crate::reversi::engine::network::{BLOCK, HEAD, HEAD_ONE, HIDDEN, OUTPUT_ONE, ROW_ONE, WIDTH};
use crate::reversi::engine::weights::{DISC, STAGES, stage};

const FIRST_LAYER: usize = ROWS * WIDTH;
const COUNT: usize = FIRST_LAYER + STAGES * HEAD;
const WEIGHT_DECAY: f32 = 0.02;
/// A larger error has no larger gradient than this (Huber loss).
const HUBER_DELTA: f32 = (8 * DISC) as f32;
/// A position this lopsided counts half, since close ones decide games.
const LOPSIDED: f32 = (24 * DISC) as f32;

#[derive(Clone, Copy)]
pub struct Example {
    pub board: Board,
    pub pattern_value: i32,
    pub target: f32,
}

pub struct FloatNetwork {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    /// The running means of each weight's gradient and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl FloatNetwork {
    pub fn random(rng: &mut SeededRng) -> Self {
        let weight = |index| {
            let noise = rng.below(2001) as f32 / 1000.0 - 1.0;
            // The first layer's units start at about a third, where they can learn.
            if index < FIRST_LAYER { 0.01 + 0.03 * noise } else { 0.15 * noise }
        };
        let zeros = || vec![0.0; COUNT];
        let weights = (0..COUNT).map(weight).collect();
        Self { weights, gradient: zeros(), means: zeros(), squares: zeros() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (rows, heads) = self.weights.split_at(FIRST_LAYER);
        let rows = rows.iter().map(|weight| (weight * ROW_ONE as f32).round() as i8 as u8);
        let heads = heads.iter().map(|weight| (weight * HEAD_ONE as f32).round() as i16);
        rows.chain(heads.flat_map(i16::to_le_bytes)).collect()
    }

    /// Adds an example's part of the gradient.
    #[inline(always)]
    pub fn backpropagate<L: Lanes>(&mut self, example: Example) {
        let Example { board, pattern_value, target } = example;
        let rows = inputs::rows::<L>(board, pattern_value);
        let orders = rows.iter().zip(BLOCK_ORDERS.iter().cycle());
        let mut sums = [[0.0_f32; BLOCK]; SYMMETRIES];
        for (&row, order) in orders.clone() {
            let blocks = self.weights[row * WIDTH..][..WIDTH].as_chunks::<BLOCK>().0;
            for (sum, &block) in sums.iter_mut().zip(order) {
                add_scaled(sum, &blocks[block % SYMMETRIES], 1.0);
            }
            prefetch(&self.gradient[row * WIDTH]);
        }
        let sums = sums.as_flattened();
        let units: [f32; WIDTH] = std::array::from_fn(|unit| sums[unit].clamp(0.0, 1.0));

        let head = FIRST_LAYER + stage(board) * HEAD;
        let (weights, outputs) = self.weights[head..][..HEAD].as_chunks::<WIDTH>();
        let (mut hidden, mut output) = ([0.0; HIDDEN], 0.0);
        for unit in 0..HIDDEN {
            hidden[unit] = dot(&weights[unit], &units).max(0.0);
            output += hidden[unit] * outputs[unit];
        }
        let error = pattern_value as f32 + output * OUTPUT_ONE as f32 - target;

        let lead = pattern_value as f32 / LOPSIDED;
        let gradient = error.clamp(-HUBER_DELTA, HUBER_DELTA) / DISC as f32 / (1.0 + lead * lead);
        let (gradients, output_gradients) = self.gradient[head..][..HEAD].as_chunks_mut::<WIDTH>();
        let mut unit_gradients = [0.0; WIDTH];
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            output_gradients[unit] += gradient * hidden[unit];
            add_scaled(&mut gradients[unit], &units, gradient * outputs[unit]);
            add_scaled(&mut unit_gradients, &weights[unit], gradient * outputs[unit]);
        }
        for unit in 0..WIDTH {
            unit_gradients[unit] =
                if sums[unit] == units[unit] { unit_gradients[unit] } else { 0.0 };
        }
        for (&row, order) in orders {
            let blocks = self.gradient[row * WIDTH..][..WIDTH].as_chunks_mut::<BLOCK>().0;
            for (gradient, &block) in unit_gradients.as_chunks().0.iter().zip(order) {
                add_scaled(&mut blocks[block % SYMMETRIES], gradient, 1.0);
            }
        }
    }

    /// Moves the weights against the gradient, and clears it.
    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        let weights = self.weights.iter_mut().zip(&mut self.gradient);
        for ((weight, gradient), (mean, square)) in weights.zip(moments) {
            // The tiny terms keep the numbers of unused rows from turning subnormal, which is slow.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-12;
            *square = 0.995 * *square + 0.005 * *gradient * *gradient + 1e-9;
            *weight -= rate * (*mean / (square.sqrt() + 0.1) + WEIGHT_DECAY * *weight);
            *gradient = 0.0;
        }
        // The first layer's weights must fit a byte.
        self.weights[..FIRST_LAYER].iter_mut().for_each(|weight| *weight = weight.clamp(-1.0, 1.0));
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], scale: f32) {
    for index in 0..N {
        sums[index] += scale * values[index];
    }
}

/// A dot product keeps eight separate sums, since the compiler may not reorder sums of floats.
#[inline(always)]
fn dot(first: &[f32; WIDTH], second: &[f32; WIDTH]) -> f32 {
    let mut sums = [0.0; 8];
    for (first, second) in first.as_chunks::<8>().0.iter().zip(second.as_chunks::<8>().0) {
        for index in 0..8 {
            sums[index] += first[index] * second[index];
        }
    }
    sums.iter().sum()
}
