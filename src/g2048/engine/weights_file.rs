//! The file that holds a network's weights, which keeps each as exactly as its use deserves.
//!
//! The file is all Exp-Golomb numbers. First come the layers, an
//! input at a time and then the bias. The rows of embeddings follow, leaving out those that are
//! zero. A row has the number of rows skipped, its coarseness and the order of its codes, and then
//! each weight in steps of 2 to the coarseness.

use crate::engine_kit::array_of;
use crate::engine_kit::exp_golomb::BitReader;

/// Every weight is a whole multiple of this.
pub const UNIT: f32 = 1.0 / 2048.0;
pub const LAYER_ORDER: u32 = 8;
pub const HEADER_ORDERS: [u32; 3] = [0, 3, 1];

pub struct WeightsFile<'a>(BitReader<'a>);

impl<'a> WeightsFile<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(BitReader::new(bytes))
    }

    /// Reads a layer's weights for one input.
    pub fn layer_row<const N: usize>(&mut self) -> [f32; N] {
        array_of(|_| self.0.signed(LAYER_ORDER).unwrap_or(0) as f32 * UNIT)
    }

    /// Reads the rest of the file into `table`, which starts as zero.
    pub fn read_embeddings<const N: usize>(mut self, table: &mut [[i16; N]]) {
        let mut next = 0;
        while let [Some(skipped), Some(coarseness), Some(order)] =
            HEADER_ORDERS.map(|it| self.0.number(it))
        {
            next += skipped as usize + 1;
            table[next - 1] =
                array_of(|_| (self.0.signed(order).unwrap_or(0) << coarseness) as i16);
        }
    }
}
