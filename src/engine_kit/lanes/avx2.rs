//! SIMD lanes with AVX2: four bitboards to a register.

#![cfg(target_arch = "x86_64")]

use std::arch::x86_64::*;

use super::{Lanes, Task};
use crate::engine_kit::processor::{avx2, has_avx2, operators, with_avx2};

pub fn run_if_available<T: Task>(task: T) -> T::Output {
    if has_avx2() { task.on::<Avx2Lanes>() } else { task.on::<u64>() }
}

/// This type is private to this file, and only `run_if_available` brings it into use. So the
/// processor is known to have AVX2 wherever it is used.
#[derive(Clone, Copy)]
struct Avx2Lanes(__m256i);

operators! {
    Avx2Lanes;
    BitAnd<Self>, bitand, |self, other| Self(avx2!(_mm256_and_si256(self.0, other.0)));
    BitOr<Self>, bitor, |self, other| Self(avx2!(_mm256_or_si256(self.0, other.0)));
    BitXor<Self>, bitxor, |self, other| Self(avx2!(_mm256_xor_si256(self.0, other.0)));
    Shl<usize>, shl, |self, bits| self.shifted_up(Self::from(bits as u64));
    Shr<usize>, shr, |self, bits| self.shifted_down(Self::from(bits as u64));
}

impl From<u64> for Avx2Lanes {
    #[inline(always)]
    fn from(word: u64) -> Self {
        Self(avx2!(_mm256_set1_epi64x(word as i64)))
    }
}

impl Lanes for Avx2Lanes {
    const COUNT: usize = 4;

    #[inline(always)]
    fn compiled<R>(work: impl FnOnce() -> R) -> R {
        // SAFETY: The type is used only where `has_avx2` is true, which covers all that this enables.
        unsafe { with_avx2(work) }
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: The processor has AVX2, the slice has 32 bytes, and they need no alignment.
        Self(unsafe { _mm256_loadu_si256(words[..Self::COUNT].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: The processor has AVX2, the slice has 32 bytes, and they need no alignment.
        unsafe { _mm256_storeu_si256(words[..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(avx2!(_mm256_sub_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        avx2!(_mm256_movemask_pd(_mm256_castsi256_pd(self.where_zero().0)) as u32)
    }

    #[inline(always)]
    fn shifted_up(self, counts: Self) -> Self {
        Self(avx2!(_mm256_sllv_epi64(self.0, counts.0)))
    }

    #[inline(always)]
    fn shifted_down(self, counts: Self) -> Self {
        Self(avx2!(_mm256_srlv_epi64(self.0, counts.0)))
    }

    #[inline(always)]
    fn union(self) -> u64 {
        let high = avx2!(_mm256_extracti128_si256::<1>(self.0));
        let two = avx2!(_mm_or_si128(_mm256_castsi256_si128(self.0), high));
        avx2!(_mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two)))) as u64
    }
}
