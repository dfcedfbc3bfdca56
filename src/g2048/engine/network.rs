//! The n-tuple network that values a board, and the file that holds its weights.
//!
//! The file lists the families of patterns that matter, in order. Each has the number of families
//! skipped, a weight for all its members, and then those that differ enough to be worth their bits:
//! how many, and for each the ranks skipped and its difference.

use std::sync::LazyLock;

use super::bitboard::Bitboard;
use super::exp_golomb::{BitReader, BitWriter};
use super::n_tuples::{self, FAMILIES, PATTERNS};
use crate::engine_kit::memory::ask_for_huge_pages;

pub const MAX_FILE_BYTES: usize = 5_000_000;

/// Weights are whole multiples of this many points.
const UNIT: f32 = 32.0;
const SHARED_ORDER: u32 = 7;
const DIFFERENCE_ORDER: u32 = 5;

pub struct NTupleNetwork(Box<[i16; PATTERNS]>);

impl NTupleNetwork {
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<NTupleNetwork> =
            LazyLock::new(|| NTupleNetwork::unpack(include_bytes!("weights.bin")));
        &NETWORK
    }

    /// The points still to come from an afterstate: a board after a slide, and before its new tile.
    #[inline(always)]
    pub fn value(&self, afterstate: Bitboard) -> f32 {
        let weights =
            n_tuples::slots(afterstate, 0).map(|slot| i32::from(self.0[slot as usize % PATTERNS]));
        weights.iter().sum::<i32>().max(0) as f32 * UNIT
    }

    /// Reads a file that `pack` made.
    pub fn unpack(file: &[u8]) -> Self {
        let mut weights = vec![0; PATTERNS];
        ask_for_huge_pages(&weights);
        let (mut reader, mut number) = (BitReader::new(file), 0);
        let mut read_family = || {
            number += reader.number(0)? + 1;
            let (family, shared) = (n_tuples::family(number - 1), reader.signed(SHARED_ORDER)?);
            family.iter().for_each(|&slot| weights[slot] = shared as i16);
            let mut rank = 0;
            for _ in 0..reader.number(0)? {
                rank += reader.number(0)? as usize + 1;
                weights[family[rank - 1]] = (shared + reader.signed(DIFFERENCE_ORDER)?) as i16;
            }
            Some(())
        };
        while read_family().is_some() {}
        Self(weights.into_boxed_slice().try_into().expect("there is one for each pattern"))
    }
}

#[derive(Clone, Copy)]
struct Member {
    weight: f32,
    importance: f32,
}

/// Keeps as many weights as fit, by how much they are used and how wrong leaving them out would be.
pub fn pack(weights: &[f32], use_of: impl Fn(usize) -> f32, max_bytes: usize) -> Vec<u8> {
    let member = |slot| Member { weight: weights[slot] / UNIT, importance: use_of(slot) };
    let families = (0..FAMILIES).map(|number| (number, n_tuples::family(number).map(member)));
    let used: Vec<_> = families
        .filter(|(_, members)| members.iter().any(|member| member.importance > 0.0))
        .collect();
    // This is a binary search on the bits of a float, which are in the order of its value.
    let (mut too_low, mut enough) = (0, f32::MAX.to_bits());
    while enough - too_low > 1 << 15 {
        let middle = too_low.midpoint(enough);
        let fits = write(&used, f32::from_bits(middle)).len() <= max_bytes;
        (too_low, enough) = if fits { (too_low, middle) } else { (middle, enough) };
    }
    write(&used, f32::from_bits(enough))
}

/// Leaves out each weight whose squared error, times its importance, would be within `tolerance`.
fn write(families: &[(u32, [Member; 16])], tolerance: f32) -> Vec<u8> {
    let matters = |member: &Member, instead: f32| {
        member.importance * (member.weight - instead) * (member.weight - instead) > tolerance
    };
    let (mut writer, mut next_family) = (BitWriter::default(), 0);
    for (number, members) in families {
        if !members.iter().any(|member| matters(member, 0.0)) {
            continue;
        }
        let overall = mean(members.iter()).unwrap_or_default();
        let shared = mean(members.iter().filter(|member| !matters(member, overall)))
            .unwrap_or(overall)
            .round();
        let differing = (0..)
            .zip(members)
            .filter(|(_, member)| matters(member, shared) && member.weight.round() != shared);
        writer.number(number - std::mem::replace(&mut next_family, number + 1), 0);
        writer.signed(shared as i32, SHARED_ORDER);
        writer.number(differing.clone().count() as u32, 0);
        let mut next_rank = 0;
        for (rank, member) in differing {
            writer.number(rank - std::mem::replace(&mut next_rank, rank + 1), 0);
            writer.signed((member.weight.round() - shared) as i32, DIFFERENCE_ORDER);
        }
    }
    writer.finish()
}

fn mean<'a>(members: impl Iterator<Item = &'a Member>) -> Option<f32> {
    let (sum, total) = members.fold((0.0, 0.0), |(sum, total), member| {
        (sum + member.weight * member.importance, total + member.importance)
    });
    (total > 0.0).then(|| sum / total)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    #[test]
    fn packing_keeps_all_weights_that_fit_and_else_the_most_used() {
        let mut rng = Seed(1).start_rng();
        let (mut weights, mut uses) = (vec![0.0; PATTERNS], vec![0.0; PATTERNS]);
        let families = (0..300).chain([FAMILIES - 1]).map(n_tuples::family);
        let slots: Vec<usize> = families.flatten().filter(|_| rng.percent(40)).collect();
        for (index, &slot) in slots.iter().enumerate() {
            weights[slot] = (rng.below(400) as f32 - 100.0) * UNIT;
            uses[slot] = if index % 10 == 0 { 1e8 } else { 1.0 };
        }
        let is_kept = |network: &NTupleNetwork, slot: usize| {
            f32::from(network.0[slot]) * UNIT == weights[slot]
        };
        let whole = NTupleNetwork::unpack(&pack(&weights, |slot| uses[slot], MAX_FILE_BYTES));
        assert!(slots.iter().all(|&slot| is_kept(&whole, slot)));

        let file = pack(&weights, |slot| uses[slot], 1500);
        let part = NTupleNetwork::unpack(&file);
        assert!(file.len() <= 1500);
        assert!(slots.iter().step_by(10).all(|&slot| is_kept(&part, slot)));
        assert!(!slots.iter().all(|&slot| is_kept(&part, slot)));
    }

    #[test]
    fn the_built_in_weights_are_within_their_limit() {
        assert!(include_bytes!("weights.bin").len() <= MAX_FILE_BYTES);
    }
}
