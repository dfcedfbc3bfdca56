//! The solver with AVX2, which holds two digits to a register.

#![cfg(target_arch = "x86_64")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::bands::{Bands, Words};
use super::solver::{Solutions, search};
use crate::engine_kit::processor::{avx2, has_avx2, operators, with_avx2};
use crate::sudoku::digits::Digits;

/// Solves the puzzle; `None` if this processor lacks AVX2.
pub fn solve(puzzle: &Digits) -> Option<Solutions> {
    // SAFETY: `has_avx2` has just confirmed that the processor has the instructions.
    has_avx2().then(|| unsafe {
        with_avx2(
            #[inline(always)]
            || search::<Avx2Bands>(puzzle),
        )
    })
}

/// This type is private to this file, and only `solve` brings it into use. So the processor is
/// known to have AVX2 wherever it is used.
#[derive(Clone, Copy)]
struct Avx2Bands(__m256i);

operators! {
    Avx2Bands;
    BitAnd<Self>, bitand, |self, other| Self(avx2!(_mm256_and_si256(self.0, other.0)));
    BitOr<Self>, bitor, |self, other| Self(avx2!(_mm256_or_si256(self.0, other.0)));
    Shl<u32>, shl, |self, bits| Self(avx2!(_mm256_sllv_epi32(self.0, Self::from([bits; 8]).0)));
    Shr<u32>, shr, |self, bits| Self(avx2!(_mm256_srlv_epi32(self.0, Self::from([bits; 8]).0)));
}

impl From<Words> for Avx2Bands {
    #[inline(always)]
    fn from(words: Words) -> Self {
        // SAFETY: Both types are 32 bytes of plain bits.
        Self(unsafe { transmute::<Words, __m256i>(words) })
    }
}

impl From<Avx2Bands> for Words {
    #[inline(always)]
    fn from(register: Avx2Bands) -> Self {
        // SAFETY: Both types are 32 bytes of plain bits.
        unsafe { transmute(register.0) }
    }
}

impl Bands for Avx2Bands {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(avx2!(_mm256_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        Self(avx2!(_mm256_shuffle_epi32::<0b11_00_10_01>(self.0)))
    }

    #[inline(always)]
    fn other_digit(self) -> Self {
        Self(avx2!(_mm256_permute2x128_si256::<1>(self.0, self.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0) == 1)
    }
}
