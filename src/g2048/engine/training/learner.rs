//! Backpropagation, and the steps that it takes: RMSProp for the embeddings and Adam for the layers.

use super::fraction;
use crate::engine_kit::array_of;
use crate::engine_kit::memory::{ask_for_huge_pages, prefetch};
use crate::g2048::engine::bitboard::Bitboard;
use crate::g2048::engine::features::{Features, ROWS, TUPLE_ROWS};
use crate::g2048::engine::network::{
    FIRST, LEAK, Layer, Network, SECOND, WIDTH, leaky, logistic, total,
};
use crate::g2048::engine::search::Evaluator;
use crate::g2048::engine::vectors::{add_outer_product, add_product, descend};
use crate::model::SeededRng;

const ROW_RATE: f32 = 0.08;
/// This is added to a row's squared gradients, so that its first few samples move it less.
const DAMPING: f32 = 0.01;
/// The rows' squared gradients are halved after this many samples.
const HALF_LIFE: u64 = 1_000_000;
const LAYER_RATE: f32 = 0.0004;
/// The layers take a step after this many samples.
const BATCH: u64 = 512;
/// The loss is weighted up where the risk is small, down to about this risk.
const SMALL_RISK: f32 = 0.002;

pub struct Learner {
    /// The embeddings, more exactly than the network has them.
    embeddings: Vec<[f32; WIDTH]>,
    /// Each row's sum of recent squared gradients.
    squares: Vec<f32>,
    /// The same sums over a longer time, which tell how much each row matters.
    importance: Vec<f32>,
    first: LayerLearner<WIDTH, FIRST>,
    second: LayerLearner<FIRST, SECOND>,
    last: LayerLearner<SECOND, 1>,
    /// A sample waits here for the next one, while its rows come from memory.
    waiting: Option<(Features, f32)>,
    samples: u64,
}

impl Learner {
    /// Gives the network its first weights.
    pub fn new(network: &mut Network, rng: &mut SeededRng) -> Self {
        let mut embeddings = Vec::with_capacity(ROWS);
        ask_for_huge_pages(embeddings.spare_capacity_mut());
        embeddings.resize(ROWS, [0.0; WIDTH]);
        // Tuples start at zero, so that one which is seldom seen adds nothing.
        let rows = embeddings.iter_mut().zip(&mut *network.embeddings);
        for (exact, rounded) in rows.skip(TUPLE_ROWS) {
            descend(exact, rounded, &array_of(|_| fraction(rng) - 0.5), 0.3);
        }
        Self {
            embeddings,
            squares: vec![0.0; ROWS],
            importance: vec![0.0; ROWS],
            first: LayerLearner::new(&mut network.first, rng),
            second: LayerLearner::new(&mut network.second, rng),
            last: LayerLearner::new(&mut network.last, rng),
            waiting: None,
            samples: 0,
        }
    }

    pub fn importance(&self) -> Vec<f32> {
        self.importance
            .iter()
            .zip(&self.squares)
            .map(|(earlier, recent)| earlier + recent)
            .collect()
    }

    /// Moves an afterstate's risk toward `target`, at a share of the full rates.
    #[inline(always)]
    pub fn learn(&mut self, network: &mut Network, afterstate: Bitboard, target: f32, pace: f32) {
        let rows = network.features(afterstate);
        for row in rows.map(|row| row as usize) {
            self.embeddings[row].iter().step_by(16).for_each(prefetch);
            prefetch(&self.squares[row]);
        }
        let Some((rows, target)) = self.waiting.replace((rows, target)) else { return };
        let input = network.embed(&rows);
        let first = network.first.apply(input);
        let second = network.second.apply(first);
        let risk = logistic(network.last.apply(second)[0]);
        // This is the slope of the cross-entropy, weighted so that calm boards count too.
        let slope = (risk - target) / (risk * (1.0 - risk) + SMALL_RISK).sqrt();
        let slopes = self.last.pass_back(second, [slope]);
        let slopes = self.first.pass_back(input, self.second.pass_back(first, slopes));
        let square = total::<WIDTH>(array_of(|it| slopes[it] * slopes[it])) / WIDTH as f32;
        for row in rows.map(|row| row as usize) {
            self.squares[row] += square;
            let rate = pace * ROW_RATE / (self.squares[row] + DAMPING).sqrt();
            descend(&mut self.embeddings[row], &mut network.embeddings[row], &slopes, rate);
        }
        self.samples += 1;
        if self.samples.is_multiple_of(BATCH) {
            let (rate, steps) = (pace * LAYER_RATE, self.samples / BATCH);
            self.first.step(&mut network.first, rate, steps);
            self.second.step(&mut network.second, rate, steps);
            self.last.step(&mut network.last, rate, steps);
        }
        if self.samples.is_multiple_of(HALF_LIFE) {
            for (square, importance) in self.squares.iter_mut().zip(&mut self.importance) {
                // The floor keeps the sums from becoming subnormal, which is slow.
                *square = (*square / 2.0).max(1e-20);
                *importance = 0.995 * *importance + *square;
            }
        }
    }
}

struct LayerLearner<const IN: usize, const OUT: usize> {
    /// The layer's weights by output, for the way back.
    transposed: [[f32; IN]; OUT],
    gradients: Layer<IN, OUT>,
    means: Layer<IN, OUT>,
    squares: Layer<IN, OUT>,
}

impl<const IN: usize, const OUT: usize> LayerLearner<IN, OUT> {
    fn new(layer: &mut Layer<IN, OUT>, rng: &mut SeededRng) -> Self {
        let [gradients, means, squares] = [*layer; 3];
        let width = (12.0 / IN as f32).sqrt();
        layer.weights.as_flattened_mut().fill_with(|| width * (fraction(rng) - 0.5));
        Self { transposed: transposed(layer), gradients, means, squares }
    }

    /// Adds to the gradients, and turns the slopes of the layer's outputs into those of its `sums`.
    #[inline(always)]
    fn pass_back(&mut self, sums: [f32; IN], slopes: [f32; OUT]) -> [f32; IN] {
        let Layer { weights, bias } = &mut self.gradients;
        add_outer_product(weights, &leaky(sums), &slopes);
        *bias = array_of(|to| bias[to] + slopes[to]);
        let mut back = [0.0; IN];
        add_product(&mut back, &self.transposed, &slopes);
        array_of(|from| back[from] * if sums[from] > 0.0 { 1.0 } else { LEAK })
    }

    #[inline(always)]
    fn step(&mut self, layer: &mut Layer<IN, OUT>, rate: f32, steps: u64) {
        let share = (1.0 / steps as f32).max(0.001);
        let moments = self.means.values_mut().zip(self.squares.values_mut());
        let weights = layer.values_mut().zip(self.gradients.values_mut());
        for ((weight, gradient), (mean, square)) in weights.zip(moments) {
            let gradient = std::mem::take(gradient);
            *mean += 0.1 * (gradient - *mean);
            *square += share * (gradient * gradient - *square);
            *weight -= rate * (*mean / (*square + 1e-12).sqrt() + 0.01 * *weight);
        }
        self.transposed = transposed(layer);
    }
}

fn transposed<const IN: usize, const OUT: usize>(layer: &Layer<IN, OUT>) -> [[f32; IN]; OUT] {
    std::array::from_fn(|to| array_of(|from| layer.weights[from][to]))
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.as_flattened_mut().iter_mut().chain(&mut self.bias)
    }
}
