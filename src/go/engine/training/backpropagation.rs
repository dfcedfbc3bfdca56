//! The network in floats, forwards and backwards.

use std::hint::black_box;

use super::rows::{Row, Square, add_outer_products, multiply, transposed, with_fma_if_available};
use super::weights::{BIASES, Weights};
use super::winograd::{TERMS, Tiles, filter_gradient, transform_filter};
use crate::engine_kit::memory::prefetch;
use crate::go::engine::network::LAYERS;
use crate::go::engine::network::layer::{CHANNELS, MOST_ACTIVE, ONE};
use crate::go::engine::network::outputs::Outputs;

const CEILING: f32 = MOST_ACTIVE as f32 / ONE as f32;

/// A layer's weights, laid out for a batch. The square after the last term is for the board's mean.
pub struct Filter {
    forward: Vec<Square>,
    backward: Vec<Square>,
    biases: Row,
}

impl Filter {
    pub fn new(weights: &Weights) -> Self {
        let taps = weights.rows.as_chunks::<CHANNELS>().0;
        let mut forward = transform_filter(taps);
        forward.push(taps[9]);
        let backward = forward.iter().map(|square| transposed(square)).collect();
        Self { forward, backward, biases: weights.rows[BIASES] }
    }
}

/// A layer's inputs on the way forwards, and the gradient that it has gathered in this batch.
#[derive(Clone)]
struct Trace {
    inputs: Vec<Row>,
    gradient: Vec<Square>,
    bias_gradient: Row,
}

/// One thread's working memory.
pub struct Tape {
    traces: Vec<Trace>,
    /// A layer's transformed inputs, and then their mean. They are quicker to make again than to keep.
    terms: Vec<Row>,
    products: Vec<Row>,
    changes: Vec<Row>,
}

impl Tape {
    pub fn new() -> Self {
        let gradient = vec![[Row::ZERO; CHANNELS]; TERMS + 1];
        let trace = Trace { inputs: Vec::new(), gradient, bias_gradient: Row::ZERO };
        Self {
            traces: vec![trace; LAYERS],
            terms: Vec::new(),
            products: Vec::new(),
            changes: Vec::new(),
        }
    }

    /// Follows `Network::run`, layer for layer.
    pub fn forward(&mut self, filters: &[Filter], planes: &[u32]) -> Vec<Outputs> {
        let tiles = Tiles { size: planes.len().isqrt() };
        let bits = |facts: &u32| Row(std::array::from_fn(|bit| (facts >> bit & 1) as f32));
        self.traces[0].inputs = planes.iter().map(bits).collect();
        self.products.resize(TERMS * tiles.count() + 1, Row::ZERO);
        let mut sums = [(); 2].map(|()| vec![Row::ZERO; planes.len()]);
        for (layer, filter) in filters.iter().enumerate() {
            // Even layers add to the residual stream, and odd ones start from nothing.
            sums[1].fill(Row::ZERO);
            let sums = &mut sums[layer % 2];
            transform_inputs(tiles, &self.traces[layer].inputs, &mut self.terms);
            multiply_terms(tiles, &self.terms, &filter.forward, &mut self.products);
            tiles.add_outputs(&self.products, sums);
            let mut shared = self.products[TERMS * tiles.count()];
            shared.combine(&filter.biases, |mean, bias| mean + bias);
            combine_all(sums, std::iter::repeat(&shared), |sum, shared| sum + shared);
            if let Some(next) = self.traces.get_mut(layer + 1) {
                next.inputs.resize(planes.len(), Row::ZERO);
                combine_all(&mut next.inputs, sums.iter(), |_, sum| sum.clamp(0.0, CEILING));
            }
        }
        sums[1].iter().map(|row| std::array::from_fn(|output| row.0[output])).collect()
    }

    /// Gathers the gradient for the last `forward`, given that of its outputs.
    pub fn backward(&mut self, filters: &[Filter], gradients: &[Outputs]) {
        let tiles = Tiles { size: gradients.len().isqrt() };
        let widened =
            |gradient: &Outputs| Row(std::array::from_fn(|at| *gradient.get(at).unwrap_or(&0.0)));
        let mut gradients =
            [vec![Row::ZERO; gradients.len()], gradients.iter().map(widened).collect()];
        let (mean, mut of_inputs) = (TERMS * tiles.count(), gradients[0].clone());
        self.changes.resize(mean + 1, Row::ZERO);
        for (layer, (filter, trace)) in filters.iter().zip(&mut self.traces).enumerate().rev() {
            tiles.transform_output_gradient(&gradients[layer % 2], &mut self.changes);
            self.changes[mean] = total(&gradients[layer % 2], 1.0);
            trace.bias_gradient.combine(&self.changes[mean], |sum, change| sum + change);
            transform_inputs(tiles, &trace.inputs, &mut self.terms);
            let terms = self.terms.chunks(tiles.count()).zip(self.changes.chunks(tiles.count()));
            for (term, (inputs, changes)) in terms.enumerate() {
                prefetch_rows(trace.gradient.get(term + 1).map_or(&[], |next| next));
                add_outer_products(inputs, changes, &mut trace.gradient[term]);
            }
            if layer == 0 {
                break;
            }
            multiply_terms(tiles, &self.changes, &filter.backward, &mut self.products);
            let share = 1.0 / of_inputs.len() as f32;
            of_inputs.fill(total(&self.products[mean..], share));
            tiles.add_input_gradient(&self.products, &mut of_inputs);
            let unless_clipped =
                |gradient, input| if (0.0 < input) & (input < CEILING) { gradient } else { 0.0 };
            combine_all(&mut of_inputs, trace.inputs.iter(), unless_clipped);
            if layer % 2 == 0 {
                std::mem::swap(&mut gradients[1], &mut of_inputs);
            } else {
                combine_all(&mut gradients[0], of_inputs.iter(), |sum, gradient| sum + gradient);
            }
        }
    }

    /// Adds a layer's gradient to `sums`, which are laid out as its weights are, and starts afresh.
    pub fn take_gradient(&mut self, layer: usize, sums: &mut [Row]) {
        let Trace { gradient, bias_gradient, .. } = &mut self.traces[layer];
        let taps = filter_gradient(gradient);
        let rows = taps.as_flattened().iter().chain(&gradient[TERMS]).chain([&*bias_gradient]);
        combine_all(sums, rows, |sum, added| sum + added);
        gradient.fill([Row::ZERO; CHANNELS]);
        *bias_gradient = Row::ZERO;
    }
}

fn transform_inputs(tiles: Tiles, inputs: &[Row], terms: &mut Vec<Row>) {
    terms.resize(TERMS * tiles.count() + 1, Row::ZERO);
    tiles.transform_inputs(inputs, terms);
    terms[TERMS * tiles.count()] = total(inputs, 1.0 / inputs.len() as f32);
}

fn multiply_terms(tiles: Tiles, terms: &[Row], squares: &[Square], products: &mut [Row]) {
    let pairs = terms.chunks(tiles.count()).zip(products.chunks_mut(tiles.count()));
    for (term, (terms, products)) in pairs.enumerate() {
        prefetch_rows(squares.get(term + 1).map_or(&[], |next| next));
        multiply(terms, &squares[term], products);
    }
}

/// The weights of all the layers are too many for the nearer caches.
fn prefetch_rows(rows: &[Row]) {
    rows.iter().for_each(|row| [0, CHANNELS / 2].iter().for_each(|&at| prefetch(&row.0[at])));
}

fn total(rows: &[Row], factor: f32) -> Row {
    let mut sum = Row::ZERO;
    with_fma_if_available(
        #[inline(always)]
        || {
            for row in rows {
                sum.add_scaled(row, factor)
            }
        },
    );
    sum
}

fn combine_all<'a>(
    rows: &mut [Row],
    others: impl Iterator<Item = &'a Row>,
    combined: impl Fn(f32, f32) -> f32,
) {
    with_fma_if_available(
        #[inline(always)]
        || {
            for (row, other) in rows.iter_mut().zip(others) {
                // Without `black_box`, the compiler vectorizes across the rows, which is ten times
                // slower.
                row.combine(&{ *black_box(other) }, &combined);
            }
        },
    )
}
