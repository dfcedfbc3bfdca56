//! The search with four bitboards to a register.

use std::arch::x86_64::*;

use super::children::Node;
use super::lanes::Lanes;
use super::search::{Entry, Path, Search};
use super::table::Place;
use crate::processor::{avx2_operators, has_avx2};

/// `None` if this processor cannot run it.
pub fn entry() -> Option<Entry> {
    has_avx2().then_some(Four::test)
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn test(search: &mut Search, node: &Node, place: Place, target: i32) -> Option<i32> {
    search.expand::<Four>(node, place, target)
}

impl Path for Four {
    #[inline(always)]
    fn test(search: &mut Search, node: &Node, place: Place, target: i32) -> Option<i32> {
        unsafe { test(search, node, place, target) }
    }
}

/// Private to this file, and brought into play only by `entry`. So the processor is known to have
/// the instructions wherever it is used, which is all that the `unsafe` blocks here need.
#[derive(Clone, Copy)]
struct Four(__m256i);

avx2_operators!(Four, usize, _mm256_set1_epi64x, _mm256_sllv_epi64, _mm256_srlv_epi64);

impl From<u64> for Four {
    #[inline(always)]
    fn from(word: u64) -> Self {
        Self(unsafe { _mm256_set1_epi64x(word as i64) })
    }
}

impl Lanes for Four {
    const COUNT: usize = 4;

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        Self(unsafe { _mm256_loadu_si256(words[..Self::COUNT].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        unsafe { _mm256_storeu_si256(words[..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.where_zero().0)) as u32 }
    }
}
