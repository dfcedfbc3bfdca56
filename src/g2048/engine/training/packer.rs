//! The writer of the weights file, which rounds each embedding as finely as its use deserves.

use crate::engine_kit::training::{BitWriter, signed_length};
use crate::g2048::engine::network::{Layer, Network, WIDTH};
use crate::g2048::engine::weights_file::{HEADER_ORDERS, LAYER_ORDER, UNIT};

/// Rate-distortion optimisation: finds the lowest price of a bit at which the file fits.
pub fn pack(network: &Network, importance: Vec<f32>, most_bytes: usize) -> Vec<u8> {
    // This is a binary search on the bits of a float, which are in the order of its value.
    let (mut too_low, mut enough) = (1e-9_f32.to_bits(), 1e12_f32.to_bits());
    while enough - too_low > 1 << 19 {
        let middle = too_low.midpoint(enough);
        let fits = write(network, &importance, f32::from_bits(middle)).len() <= most_bytes;
        (too_low, enough) = if fits { (too_low, middle) } else { (middle, enough) };
    }
    write(network, &importance, f32::from_bits(enough))
}

fn write(network: &Network, importance: &[f32], bit_price: f32) -> Vec<u8> {
    let (mut writer, mut next_row) = (BitWriter::default(), 0);
    write_layer(&network.first, &mut writer);
    write_layer(&network.second, &mut writer);
    write_layer(&network.last, &mut writer);
    for ((row, embedding), importance) in (0..).zip(&*network.embeddings).zip(importance) {
        let cost_of = |errors: [i32; WIDTH]| {
            importance * errors.iter().map(|&error| (error as f32).powi(2)).sum::<f32>()
        };
        let (weights, least_price) = (embedding.map(i32::from), bit_price * WIDTH as f32);
        if cost_of(weights) < least_price {
            continue;
        }
        // At this step, one more bit would save about as much error as it costs.
        let coarseness = ((12.0 * bit_price / importance).sqrt() as u32).max(1).ilog2().min(11);
        let steps = weights.map(|weight| (weight + (1 << coarseness >> 1)) >> coarseness);
        let bits = |order| steps.iter().map(|&it| signed_length(it, order)).sum::<u32>();
        let order = (0..10).min_by_key(|&order| bits(order)).expect("there are orders");
        let errors = std::array::from_fn(|it| weights[it] - (steps[it] << coarseness));
        if cost_of(errors) + bit_price * bits(order) as f32 > cost_of(weights) {
            continue;
        }
        let header = [row - std::mem::replace(&mut next_row, row + 1), coarseness, order];
        header.into_iter().zip(HEADER_ORDERS).for_each(|(it, order)| writer.number(it, order));
        steps.into_iter().for_each(|step| writer.signed(step, order));
    }
    writer.finish()
}

fn write_layer<const IN: usize, const OUT: usize>(layer: &Layer<IN, OUT>, writer: &mut BitWriter) {
    for weight in layer.weights.as_flattened().iter().chain(&layer.bias) {
        writer.signed((weight / UNIT).round() as i32, LAYER_ORDER);
    }
}
