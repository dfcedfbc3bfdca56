//! The gradient of the weights. The way forwards is the integer network's own, and the way back is
//! in floats.

use std::hint::black_box;

use super::rows::{Row, Square, add_outer_products, multiply, transposed, with_fma_if_available};
use super::weights::Weights;
use super::winograd::{TERMS, Tiles, filter_gradient, transform_filter};
use crate::engine_kit::memory::prefetch;
use crate::go::engine::network::layer::{CHANNELS, Grid, MOST_ACTIVE, ONE};
use crate::go::engine::network::outputs::Outputs;
use crate::go::engine::network::{LAYERS, Network, add_layer};

const CEILING: f32 = MOST_ACTIVE as f32 / ONE as f32;

/// A layer's weights, laid out for a batch. The square after the last term is for the board's mean.
pub struct Filter {
    backward: Vec<Square>,
}

impl Filter {
    pub fn new(weights: &Weights) -> Self {
        let taps = weights.rows.as_chunks::<CHANNELS>().0;
        let mut forward = transform_filter(taps);
        forward.push(taps[9]);
        Self { backward: forward.iter().map(|square| transposed(square)).collect() }
    }
}

/// A layer's inputs on the way forwards, and the gradient that it has gathered in this batch.
#[derive(Clone)]
struct Trace {
    inputs: Grid,
    gradient: Vec<Square>,
    bias_gradient: Row,
}

/// One thread's working memory.
pub struct Tape {
    traces: Vec<Trace>,
    inputs: Vec<Row>,
    /// A layer's transformed inputs, and then their mean.
    terms: Vec<Row>,
    products: Vec<Row>,
    changes: Vec<Row>,
}

impl Tape {
    pub fn new() -> Self {
        let gradient = vec![[Row::ZERO; CHANNELS]; TERMS + 1];
        let trace = Trace { inputs: Grid::new(0), gradient, bias_gradient: Row::ZERO };
        Self {
            traces: vec![trace; LAYERS],
            inputs: Vec::new(),
            terms: Vec::new(),
            products: Vec::new(),
            changes: Vec::new(),
        }
    }

    /// Runs the `network`, and keeps each layer's inputs.
    pub fn forward(&mut self, network: &Network, planes: &[u32]) -> Vec<Outputs> {
        let mut traces = self.traces.iter_mut();
        network.run_with(planes, &mut |layer, grid, sums| {
            traces.next().expect("each layer has a trace").inputs = grid.clone();
            add_layer(layer, grid, sums);
        })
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
        self.products.resize(mean + 1, Row::ZERO);
        self.inputs.resize(of_inputs.len(), Row::ZERO);
        for (layer, (filter, trace)) in filters.iter().zip(&mut self.traces).enumerate().rev() {
            tiles.transform_output_gradient(&gradients[layer % 2], &mut self.changes);
            self.changes[mean] = total(&gradients[layer % 2], 1.0);
            trace.bias_gradient.combine(&self.changes[mean], |sum, change| sum + change);
            read_floats(&trace.inputs, &mut self.inputs);
            transform_inputs(tiles, &self.inputs, &mut self.terms);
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
            combine_all(&mut of_inputs, self.inputs.iter(), unless_clipped);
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

fn read_floats(grid: &Grid, rows: &mut [Row]) {
    with_fma_if_available(
        #[inline(always)]
        || {
            let lines = grid.cells.chunks(grid.size + 2).skip(1).zip(rows.chunks_mut(grid.size));
            for (cells, rows) in lines {
                for (row, cell) in rows.iter_mut().zip(&cells[1..]) {
                    for (float, &activation) in row.0.iter_mut().zip(&{ *black_box(cell) }) {
                        *float = f32::from(activation) / f32::from(ONE);
                    }
                }
            }
        },
    )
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
