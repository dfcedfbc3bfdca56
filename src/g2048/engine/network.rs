//! The n-tuple network that values a board.
//!
//! A value is the share of the next 2,000 moves or so that a player with no search will live to make.
//! Unlike the points to come, it means the same in every stage of a game, so stages share weights.

use std::sync::LazyLock;

use super::n_tuples::{SIX_CELL_TUPLES, Slots, WEIGHTS};
use super::stages::{STAGES, between_stages};
use super::weights_file::{self, UNIT};
use crate::engine_kit::memory::{ask_for_huge_pages, prefetch};

pub struct NTupleNetwork {
    weights: Box<[i16; WEIGHTS]>,
    points_per_value: [u32; STAGES],
}

impl NTupleNetwork {
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<NTupleNetwork> =
            LazyLock::new(|| NTupleNetwork::unpack(include_bytes!("weights.bin")));
        &NETWORK
    }

    fn unpack(file: &[u8]) -> Self {
        let mut weights = vec![0; WEIGHTS];
        ask_for_huge_pages(&weights);
        let points_per_value = weights_file::unpack(file, &mut weights);
        let weights = weights.into_boxed_slice().try_into().expect("it has that length");
        Self { weights, points_per_value }
    }

    /// Starts to fetch the weights that are unlikely to be in a cache.
    #[inline(always)]
    pub fn prefetch(&self, slots: &Slots) {
        slots[..SIX_CELL_TUPLES].iter().for_each(|&slot| prefetch(&self.weights[slot as usize]));
    }

    /// The value of an afterstate: a board after a slide, and before its new tile.
    #[inline(always)]
    pub fn value(&self, slots: &Slots) -> f32 {
        let weights = slots.iter().map(|&slot| i32::from(self.weights[slot as usize]));
        // Any board that is not lost is better than one that is.
        weights.sum::<i32>().max(1) as f32 * UNIT
    }

    /// The points to come with no search, from a board with this value whose tiles add up to `sum`.
    pub fn points(&self, value: f32, sum: u32) -> f32 {
        value * between_stages(&self.points_per_value, sum)
    }
}
