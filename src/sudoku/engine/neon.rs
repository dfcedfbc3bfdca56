//! The solver with NEON, which holds a digit to a register.

#![cfg(target_arch = "aarch64")]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::bands::{Bands, Words};
use crate::engine_kit::array_of;
use crate::engine_kit::processor::{neon, operators};

#[derive(Clone, Copy)]
pub struct NeonBands([uint32x4_t; 2]);

impl NeonBands {
    #[inline(always)]
    fn with(self, other: Self, combine: impl Fn(uint32x4_t, uint32x4_t) -> uint32x4_t) -> Self {
        Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }

    /// A negative count shifts right.
    #[inline(always)]
    fn shifted(self, bits: i32) -> Self {
        self.with(self, |words, _| neon!(vshlq_u32(words, vdupq_n_s32(bits))))
    }
}

impl From<Words> for NeonBands {
    #[inline(always)]
    fn from(words: Words) -> Self {
        // SAFETY: Both types are 32 bytes of plain bits.
        Self(unsafe { transmute::<Words, [uint32x4_t; 2]>(words) })
    }
}

impl From<NeonBands> for Words {
    #[inline(always)]
    fn from(registers: NeonBands) -> Self {
        // SAFETY: Both types are 32 bytes of plain bits.
        unsafe { transmute(registers.0) }
    }
}

operators! {
    NeonBands;
    BitAnd<Self>, bitand, |self, other| self.with(other, |a, b| neon!(vandq_u32(a, b)));
    BitOr<Self>, bitor, |self, other| self.with(other, |a, b| neon!(vorrq_u32(a, b)));
    Shl<u32>, shl, |self, bits| self.shifted(bits as i32);
    Shr<u32>, shr, |self, bits| self.shifted(-(bits as i32));
}

impl Bands for NeonBands {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.with(other, |a, b| neon!(vbicq_u32(a, b)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.with(other, |a, b| neon!(vaddq_u32(a, b)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.with(other, |a, b| neon!(vsubq_u32(a, b)))
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        // These are the places of the bytes of words 1, 2, 0 and 3.
        let places = [0x0706_0504, 0x0b0a_0908, 0x0302_0100, 0x0f0e_0d0c];
        let places = Self::from(array_of(|word| places[word % 4]));
        self.with(places, |words, places| {
            neon!(vreinterpretq_u32_u8(vqtbl1q_u8(
                vreinterpretq_u8_u32(words),
                vreinterpretq_u8_u32(places)
            )))
        })
    }

    #[inline(always)]
    fn other_digit(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        neon!(vmaxvq_u32(vorrq_u32(self.0[0], self.0[1]))) == 0
    }
}
