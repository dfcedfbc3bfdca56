//! The file that holds the weights, which keeps each as exactly as its use deserves.
//!
//! It is all Exp-Golomb numbers. First come each stage's points per value. Then the weights come in
//! families of 12 in a row, leaving out those that are all zero. A family has the number of families
//! skipped, its coarseness, and how many members are not zero. Each of those has the number of
//! members skipped and its difference from the one before, in steps of 2 to the coarseness.

use super::n_tuples::WEIGHTS;
use super::stages::STAGES;
use crate::engine_kit::exp_golomb::{BitReader, BitWriter, signed_length};

pub const MAX_FILE_BYTES: usize = 6_000_000;
/// Unpacked weights are whole multiples of this.
pub const UNIT: f32 = 1.0 / 16384.0;

const FAMILY: usize = 12;
const COARSEST: u32 = 8;
const POINTS_ORDER: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Member {
    /// In `UNIT`s.
    weight: f32,
    importance: f32,
}

/// A family as it is written: each member's steps, where zero leaves it out.
struct Rounded {
    coarseness: u32,
    steps: [i32; FAMILY],
    /// Its squared errors by their importance, and the price of its bits.
    cost: f32,
}

/// Reads a file that `pack` made into `weights`, which start as zero. Returns the points per value.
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

pub fn pack(weights: &[f32], use_of: impl Fn(usize) -> f32, points: &[u32; STAGES]) -> Vec<u8> {
    pack_within(MAX_FILE_BYTES, weights, use_of, points)
}

/// Rate-distortion optimisation: finds the lowest price of a bit at which the file fits.
pub fn pack_within(
    max_bytes: usize,
    weights: &[f32],
    use_of: impl Fn(usize) -> f32,
    points: &[u32; STAGES],
) -> Vec<u8> {
    let member = |slot| match slot < WEIGHTS {
        true => Member { weight: weights[slot] / UNIT, importance: use_of(slot) },
        false => Member::default(),
    };
    let family = |number| (number, std::array::from_fn(|place| member(number * FAMILY + place)));
    let families = (0..WEIGHTS.div_ceil(FAMILY)).map(family);
    let used = Vec::from_iter(families.filter(|it| it.1.iter().any(|it| it.importance > 0.0)));
    // This is a binary search on the bits of a float, which are in the order of its value.
    let (mut too_low, mut enough) = (1e-6_f32.to_bits(), 1e12_f32.to_bits());
    while enough - too_low > 1 << 17 {
        let middle = too_low.midpoint(enough);
        let fits = write(&used, points, f32::from_bits(middle)).len() <= max_bytes;
        (too_low, enough) = if fits { (too_low, middle) } else { (middle, enough) };
    }
    write(&used, points, f32::from_bits(enough))
}

fn write(families: &[(usize, [Member; FAMILY])], points: &[u32], bit_price: f32) -> Vec<u8> {
    let (mut writer, mut next_family) = (BitWriter::default(), 0);
    points.iter().for_each(|&points| writer.number(points, POINTS_ORDER));
    for (number, members) in families {
        let cost_of_none: f32 =
            members.iter().map(|it| it.importance * it.weight * it.weight).sum();
        if cost_of_none < FAMILY_BITS * bit_price {
            continue;
        }
        let choices = (0..=COARSEST).map(|coarseness| rounded(members, coarseness, bit_price));
        let best = choices.min_by(|a, b| a.cost.total_cmp(&b.cost));
        let Some(best) = best.filter(|best| best.cost < cost_of_none) else { continue };
        let kept = (0..).zip(best.steps).filter(|&(_, steps)| steps != 0);
        writer.number((number - std::mem::replace(&mut next_family, number + 1)) as u32, 0);
        writer.number(COARSEST - best.coarseness, 1);
        writer.number(kept.clone().count() as u32 - 1, 1);
        let (mut next_place, mut before) = (0, 0);
        for (place, steps) in kept {
            writer.number(place - std::mem::replace(&mut next_place, place + 1), 0);
            writer.signed(steps - std::mem::replace(&mut before, steps), order_at(best.coarseness));
        }
    }
    writer.finish()
}

/// About what a family takes besides its members, and a member besides its steps.
const FAMILY_BITS: f32 = 8.0;
const MEMBER_BITS: u32 = 1;

fn rounded(members: &[Member; FAMILY], coarseness: u32, bit_price: f32) -> Rounded {
    let (step, mut before, mut cost) = ((1 << coarseness) as f32, 0, FAMILY_BITS * bit_price);
    let steps = members.map(|Member { weight, importance }| {
        let steps = (weight / step + 0.5_f32.copysign(weight)) as i32;
        let (bits, error) = (
            MEMBER_BITS + signed_length(steps - before, order_at(coarseness)),
            weight - steps as f32 * step,
        );
        let kept = importance * error * error + bits as f32 * bit_price;
        let left_out = importance * weight * weight;
        cost += kept.min(left_out);
        if kept >= left_out {
            return 0;
        }
        before = steps;
        steps
    });
    Rounded { coarseness, steps, cost }
}

/// Finer steps make larger differences.
fn order_at(coarseness: u32) -> u32 {
    7_u32.saturating_sub(coarseness)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    #[test]
    fn packing_keeps_all_weights_that_fit_and_else_the_most_used() {
        let mut rng = Seed(1).start_rng();
        let (mut weights, mut uses) = (vec![0.0; WEIGHTS], vec![0.0; WEIGHTS]);
        let slots = Vec::from_iter((0..4000).filter(|_| rng.percent(40)).chain([WEIGHTS - 1]));
        for (index, &slot) in slots.iter().enumerate() {
            weights[slot] = (rng.below(400) as f32 - 100.0) * UNIT;
            uses[slot] = if index % 50 == 0 { 1e8 } else { 1.0 };
        }
        let points = std::array::from_fn(|stage| 9000 * stage as u32);
        let kept_within = |max_bytes| {
            let file = pack_within(max_bytes, &weights, |slot| uses[slot], &points);
            let mut unpacked = vec![0; WEIGHTS];
            assert!(file.len() <= max_bytes);
            assert_eq!(unpack(&file, &mut unpacked), points);
            Vec::from_iter(slots.iter().map(|&it| f32::from(unpacked[it]) * UNIT == weights[it]))
        };
        assert!(!kept_within(MAX_FILE_BYTES).contains(&false));
        let part = kept_within(1000);
        assert!(part.iter().step_by(50).all(|&is_kept| is_kept) && part.contains(&false));
    }
}
