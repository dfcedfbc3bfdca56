//! A small residual network that suggests moves, and says who will own each point and who will win.

mod avx2;
mod avx512;
pub mod layer;
mod neon;
pub mod outputs;
pub mod planes;

use std::sync::LazyLock;

use crate::engine_kit::array_of;
use crate::engine_kit::processor::with_avx2_if_available;
use layer::{CHANNELS, FRACTION_BITS, Grid, Layer, ONE, Sums, activate};
use outputs::Outputs;

/// The network has an input layer, seven residual blocks of two layers, and an output layer.
pub const LAYERS: usize = 16;

/// Boards up to this size have weights of their own, since so small a network cannot learn both well.
const LARGEST_SMALL_BOARD: usize = 11;

static FOR_SMALL_BOARDS: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("small_boards.bin")).expect(WHOLE));
static FOR_LARGE_BOARDS: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")).expect(WHOLE));
const WHOLE: &str = "the built-in weights are whole";

type AddLayer<'a> = dyn FnMut(&Layer, &Grid, &mut [Sums]) + 'a;

pub struct Network {
    pub layers: Vec<Layer>,
}

impl Network {
    /// The network for a board of this `size`.
    pub fn built_in(size: usize) -> &'static Self {
        if size <= LARGEST_SMALL_BOARD { &FOR_SMALL_BOARDS } else { &FOR_LARGE_BOARDS }
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let layers = (bytes.len() == LAYERS * Layer::BYTES).then_some(bytes.as_chunks().0)?;
        Some(Self { layers: layers.iter().map(Layer::from_bytes).collect::<Option<_>>()? })
    }

    /// The outputs for each point of a board, from its `planes`.
    pub fn run(&self, planes: &[u32]) -> Vec<Outputs> {
        self.run_with(planes, &mut add_layer)
    }

    /// Runs the network with `add` in the place of `add_layer`.
    pub fn run_with(&self, planes: &[u32], add: &mut AddLayer) -> Vec<Outputs> {
        with_avx2_if_available(
            #[inline(always)]
            || self.run_layers(planes, add),
        )
    }

    #[inline(always)]
    fn run_layers(&self, planes: &[u32], add: &mut AddLayer) -> Vec<Outputs> {
        let (mut grid, zeros) = (Grid::new(planes.len().isqrt()), [0; CHANNELS]);
        let (mut stream, mut inner) = (vec![zeros; planes.len()], vec![zeros; planes.len()]);
        grid.fill(planes, |facts| array_of(|bit| (facts >> bit & 1) as u8 * ONE));
        for layers in self.layers.chunks(2) {
            add(&layers[0], &grid, &mut stream);
            grid.fill(&stream, activate);
            inner.fill(zeros);
            add(&layers[1], &grid, &mut inner);
            grid.fill(&inner, activate);
        }
        let unit = 1.0 / (u32::from(ONE) << FRACTION_BITS) as f32;
        inner.iter().map(|sums| array_of(|output| sums[output] as f32 * unit)).collect()
    }
}

/// Adds the layer's outputs to each point's `sums`, in the quickest way that this processor has.
pub fn add_layer(layer: &Layer, grid: &Grid, sums: &mut [Sums]) {
    #[cfg(target_arch = "x86_64")]
    if avx512::is_available() {
        // SAFETY: The processor has just been found to have the instructions.
        return unsafe { avx512::add(layer, grid, sums) };
    } else if crate::engine_kit::processor::has_avx2() {
        // SAFETY: `has_avx2` has just confirmed that the processor has the instructions.
        return unsafe { avx2::add(layer, grid, sums) };
    }
    #[cfg(target_arch = "aarch64")]
    if neon::is_available() {
        // SAFETY: The processor has just been found to have the instructions.
        return unsafe { neon::add(layer, grid, sums) };
    }
    layer.add_portably(grid, sums);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    #[test]
    fn every_path_that_this_processor_has_gives_the_same_outputs() {
        let mut paths: Vec<fn(&Layer, &Grid, &mut [Sums])> = vec![add_layer];
        #[cfg(target_arch = "x86_64")]
        if crate::engine_kit::processor::has_avx2() {
            // SAFETY: `has_avx2` has just confirmed that the processor has the instructions.
            paths.push(|layer, grid, sums| unsafe { avx2::add(layer, grid, sums) });
        }
        let mut rng = Seed(1).start_rng();
        for size in [2, 3, 8, 9, 19] {
            let network = Network::built_in(size);
            // With so many facts at once, the activations reach their ceiling.
            let planes =
                Vec::from_iter((0..size * size).map(|_| rng.below(1 << 31) as u32 * 2 + 1));
            let portable = network.run_with(&planes, &mut Layer::add_portably);
            paths.iter_mut().for_each(|path| assert!(network.run_with(&planes, path) == portable));
        }
    }

    #[test]
    fn a_file_that_is_cut_short_or_out_of_range_is_refused() {
        let mut bytes = include_bytes!("weights.bin").to_vec();
        assert!(Network::from_bytes(&bytes[1..]).is_none());
        bytes[..CHANNELS * CHANNELS].fill(17);
        assert!(Network::from_bytes(&bytes).is_none());
    }
}
