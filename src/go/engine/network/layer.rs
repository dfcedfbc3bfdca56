//! One layer in integers: a 3 by 3 convolution, and a tenth tap that reads the board's mean.

use crate::engine_kit::array_of;

pub const CHANNELS: usize = 32;
pub const TAPS: usize = 10;
/// This number stands for an activation of 1.0. Activations run from 0 to `MOST_ACTIVE`.
pub const ONE: u8 = 32;
pub const MOST_ACTIVE: u8 = 127;
/// No output's `pull` is larger, so half of a tap adds up within 16 bits, as the AVX2 path needs.
pub const LARGEST_PULL: i32 = i16::MAX as i32 / MOST_ACTIVE as i32;
/// Sums have this many more bits of fraction than activations.
pub const FRACTION_BITS: u32 = 16;

pub type Activations = [u8; CHANNELS];
pub type Sums = [i32; CHANNELS];

/// The weights are by tap, group of four inputs, output, and input within the group.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layer {
    pub weights: [[[[i8; 4]; CHANNELS]; CHANNELS / 4]; TAPS],
    /// The amount that one step of each output's weights adds to its sum.
    pub scales: Sums,
    pub biases: Sums,
}

/// The activations of a board, row by row, with a border of zeros around it.
#[derive(Clone)]
pub struct Grid {
    pub size: usize,
    pub cells: Vec<Activations>,
}

impl Grid {
    pub fn new(size: usize) -> Self {
        Self { size, cells: vec![[0; CHANNELS]; (size + 2) * (size + 2)] }
    }

    /// The place of each tap's cell, counted from the first tap's.
    pub fn tap_offsets(&self) -> [usize; 9] {
        std::array::from_fn(|tap| tap / 3 * (self.size + 2) + tap % 3)
    }

    /// The first tap's cell for each end of a run of points.
    #[cfg(target_arch = "aarch64")]
    #[inline(always)]
    pub fn first_taps(&self, first: usize, count: usize) -> [usize; 2] {
        let last = first + count - 1;
        [first + 2 * (first / self.size), last + 2 * (last / self.size)]
    }

    /// Sets each point from its entry in `sources`.
    #[inline(always)]
    pub fn fill<T>(&mut self, sources: &[T], activations: impl Fn(&T) -> Activations) {
        let rows = self.cells.chunks_mut(self.size + 2).skip(1);
        for (row, sources) in rows.zip(sources.chunks(self.size)) {
            for (cell, source) in row[1..].iter_mut().zip(sources) {
                *cell = activations(source);
            }
        }
    }
}

/// The clipped ReLU.
#[inline(always)]
pub fn activate(sums: &Sums) -> Activations {
    let mut activations = [0; CHANNELS];
    for (activation, sum) in activations.iter_mut().zip(sums) {
        let rounded = ((sum >> (FRACTION_BITS - 1)) + 1) >> 1;
        *activation = rounded.clamp(0, MOST_ACTIVE.into()) as u8;
    }
    activations
}

impl Layer {
    pub const BYTES: usize = size_of::<Self>();

    /// Reads a layer, or gives `None` if a weight is out of range.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Option<Self> {
        let (weights, rest) = bytes.split_at(TAPS * CHANNELS * CHANNELS);
        let number = |place: usize| i32::from_le_bytes(rest.as_chunks().0[place]);
        let mut layer = Self {
            weights: [[[[0; 4]; CHANNELS]; CHANNELS / 4]; TAPS],
            scales: std::array::from_fn(number),
            biases: std::array::from_fn(|output| number(CHANNELS + output)),
        };
        let flat = layer.weights.as_flattened_mut().as_flattened_mut().as_flattened_mut();
        flat.iter_mut().zip(weights).for_each(|(weight, &byte)| *weight = byte as i8);
        (0..CHANNELS).all(|output| layer.pull(output) <= LARGEST_PULL).then_some(layer)
    }

    /// The most that an output's weights of one sign add up to, in one half of any tap. A half is
    /// the first two inputs of each group, or the last two.
    pub fn pull(&self, output: usize) -> i32 {
        let mut most = 0;
        for groups in &self.weights {
            let mut totals = [[0; 2]; 2];
            for group in groups {
                for (within, weight) in group[output].into_iter().map(i32::from).enumerate() {
                    totals[within / 2][0] += weight.max(0);
                    totals[within / 2][1] -= weight.min(0);
                }
            }
            most = totals.as_flattened().iter().fold(most, |most, &total| most.max(total));
        }
        most
    }

    /// The sums that the biases and the board's mean add to every point.
    #[inline(always)]
    pub fn shared_sums(&self, grid: &Grid) -> Sums {
        // Even and odd channels are added up four to a word, in lanes of 16 bits.
        let mut words = [[0u64; CHANNELS / 8]; 2];
        for cell in &grid.cells {
            for (place, &bytes) in cell.as_chunks().0.iter().enumerate() {
                words[0][place] += u64::from_le_bytes(bytes) & 0x00ff_00ff_00ff_00ff;
                words[1][place] += u64::from_le_bytes(bytes) >> 8 & 0x00ff_00ff_00ff_00ff;
            }
        }
        let mut dots = [0; CHANNELS];
        for (group, weights) in self.weights[TAPS - 1].iter().enumerate() {
            let total = |input: usize| (words[input % 2][input / 8] >> (input % 8 / 2 * 16)) as u16;
            let totals: [_; 4] = array_of(|within| i32::from(total(4 * group + within)));
            for (dot, weights) in dots.iter_mut().zip(weights) {
                *dot +=
                    (0..4).map(|within| totals[within] * i32::from(weights[within])).sum::<i32>();
            }
        }
        for (output, dot) in dots.iter_mut().enumerate() {
            let mean = *dot / (grid.size * grid.size) as i32;
            *dot = mean.wrapping_mul(self.scales[output]).wrapping_add(self.biases[output]);
        }
        dots
    }

    /// Adds the layer's outputs to each point's `sums`, on any processor.
    pub fn add_portably(&self, grid: &Grid, sums: &mut [Sums]) {
        // With an output's weights side by side, its sum is a dot product, which compilers vectorize.
        let by_output: [[i16; 9 * CHANNELS]; CHANNELS] = std::array::from_fn(|output| {
            std::array::from_fn(|at| self.weights.as_flattened()[at / 4][output][at % 4].into())
        });
        let (shared, offsets) = (self.shared_sums(grid), grid.tap_offsets());
        for (index, sums) in sums.iter_mut().enumerate() {
            let first = index + 2 * (index / grid.size);
            let inputs: [[i16; CHANNELS]; 9] = array_of(|tap| {
                let cell = &grid.cells[first + offsets[tap]];
                array_of(|channel| cell[channel].into())
            });
            for (output, weights) in by_output.iter().enumerate() {
                let pairs = inputs.as_flattened().iter().zip(weights);
                let dot: i32 = pairs.map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
                let added = dot.wrapping_mul(self.scales[output]).wrapping_add(shared[output]);
                sums[output] = sums[output].wrapping_add(added);
            }
        }
    }
}
