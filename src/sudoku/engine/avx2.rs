//! The solver with two digits to a register.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::bands::{Bands, Words};
use super::solver::{Solutions, search};
use crate::engine_kit::processor::{avx2_operators, has_avx2, with_avx2};
use crate::sudoku::digits::Digits;

/// `None` if this processor cannot run it.
pub fn solve(puzzle: &Digits) -> Option<Solutions> {
    has_avx2().then(|| unsafe {
        with_avx2(
            #[inline(always)]
            || search::<Register>(puzzle),
        )
    })
}

/// Private to this file, and brought into play only by `solve`. So the processor is known to have
/// the instructions wherever it is used, which is all that the `unsafe` blocks here need.
#[derive(Clone, Copy)]
struct Register(__m256i);

avx2_operators!(Register, u32, _mm256_set1_epi32, _mm256_sllv_epi32, _mm256_srlv_epi32);

impl From<Words> for Register {
    #[inline(always)]
    fn from(words: Words) -> Self {
        Self(unsafe { transmute::<Words, __m256i>(words) })
    }
}

impl From<Register> for Words {
    #[inline(always)]
    fn from(register: Register) -> Self {
        unsafe { transmute(register.0) }
    }
}

impl Bands for Register {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        Self(unsafe { _mm256_shuffle_epi32::<0b11_00_10_01>(self.0) })
    }

    #[inline(always)]
    fn other_digit(self) -> Self {
        Self(unsafe { _mm256_permute2x128_si256::<1>(self.0, self.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }
}
