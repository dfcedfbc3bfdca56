//! The file that holds the weights, which keeps each as exactly as its use deserves.
//!
//! The file is all Exp-Golomb numbers. First come each stage's points per value. Then the weights
//! come in families of 12 in a row, leaving out those that are all zero. A family has the number of
//! families skipped, its coarseness, and how many members are not zero. Each of those has the
//! number of members skipped and its difference from the one before, in steps of 2 to the
//! coarseness.

use super::stages::STAGES;
use crate::engine_kit::exp_golomb::BitReader;

/// Unpacked weights are whole multiples of this.
pub const UNIT: f32 = 1.0 / 16384.0;

pub const FAMILY: usize = 12;
pub const COARSEST: u32 = 8;
pub const POINTS_ORDER: u32 = 16;

/// Reads a file into `weights`, which start as zero. Returns the points per value.
pub fn unpack(file: &[u8], weights: &mut [i16]) -> [u32; STAGES] {
    let (mut reader, mut next_family) = (BitReader::new(file), 0);
    let points = [(); STAGES].map(|()| reader.number(POINTS_ORDER).unwrap_or(0));
    let mut read_family = || {
        next_family += reader.number(0)? as usize + 1;
        let coarseness = COARSEST - reader.number(1)?;
        let (mut next, mut steps) = ((next_family - 1) * FAMILY, 0);
        for _ in 0..=reader.number(1)? {
            next += reader.number(0)? as usize + 1;
            steps += reader.signed(order_at(coarseness))?;
            weights[next - 1] = (steps << coarseness) as i16;
        }
        Some(())
    };
    while read_family().is_some() {}
    points
}

/// The order of the code for a difference. Finer steps make larger differences.
pub fn order_at(coarseness: u32) -> u32 {
    7_u32.saturating_sub(coarseness)
}
