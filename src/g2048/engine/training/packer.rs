//! The writer of the weights file, which rounds each weight as finely as its use deserves.

use crate::engine_kit::training::{BitWriter, signed_length};
use crate::g2048::engine::n_tuples::WEIGHTS;
use crate::g2048::engine::stages::STAGES;
use crate::g2048::engine::weights_file::{COARSEST, FAMILY, POINTS_ORDER, UNIT, order_at};

const MAX_FILE_BYTES: usize = 6_000_000;

#[derive(Clone, Copy, Default)]
struct Member {
    /// The weight is counted in `UNIT`s.
    weight: f32,
    importance: f32,
}

/// A family as it is written: each member's steps, where zero leaves it out.
struct Rounded {
    coarseness: u32,
    steps: [i32; FAMILY],
    /// The cost is the squared errors times their importance, plus the price of the bits.
    cost: f32,
}

pub fn pack(weights: &[f32], use_of: impl Fn(usize) -> f32, points: &[u32; STAGES]) -> Vec<u8> {
    pack_within(MAX_FILE_BYTES, weights, use_of, points)
}

/// Rate-distortion optimisation: finds the lowest price of a bit at which the file fits.
fn pack_within(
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

/// A family takes about this many bits besides its members, and a member this many besides its
/// steps.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::g2048::engine::weights_file::unpack;
    use crate::model::Seed;

    #[test]
    fn the_built_in_weights_are_within_their_limit() {
        assert!(include_bytes!("../weights.bin").len() <= MAX_FILE_BYTES);
    }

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
