//! SIMD lanes with NEON: two bitboards to a register.

#![cfg(target_arch = "aarch64")]

use std::arch::aarch64::*;

use super::Lanes;
use crate::engine_kit::processor::{neon, operators};

#[derive(Clone, Copy)]
pub struct NeonLanes(uint64x2_t);

operators! {
    NeonLanes;
    BitAnd<Self>, bitand, |self, other| Self(neon!(vandq_u64(self.0, other.0)));
    BitOr<Self>, bitor, |self, other| Self(neon!(vorrq_u64(self.0, other.0)));
    BitXor<Self>, bitxor, |self, other| Self(neon!(veorq_u64(self.0, other.0)));
    Shl<usize>, shl, |self, bits| self.shifted_up(Self::from(bits as u64));
    Shr<usize>, shr, |self, bits| self.shifted_down(Self::from(bits as u64));
}

impl From<u64> for NeonLanes {
    #[inline(always)]
    fn from(word: u64) -> Self {
        Self(neon!(vdupq_n_u64(word)))
    }
}

impl Lanes for NeonLanes {
    const COUNT: usize = 2;

    fn compiled<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: The slice has two words.
        Self(unsafe { vld1q_u64(words[..Self::COUNT].as_ptr()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: The slice has two words.
        unsafe { vst1q_u64(words[..Self::COUNT].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(neon!(vaddq_u64(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(neon!(vsubq_u64(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(neon!(vbicq_u64(self.0, other.0)))
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(neon!(vceqzq_u64(self.0)))
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        (self.where_zero() & Self::load(&[1, 2])).union() as u32
    }

    #[inline(always)]
    fn shifted_up(self, counts: Self) -> Self {
        Self(neon!(vshlq_u64(self.0, vreinterpretq_s64_u64(counts.0))))
    }

    /// NEON shifts right by a negative count.
    #[inline(always)]
    fn shifted_down(self, counts: Self) -> Self {
        Self(neon!(vshlq_u64(self.0, vnegq_s64(vreinterpretq_s64_u64(counts.0)))))
    }

    #[inline(always)]
    fn union(self) -> u64 {
        neon!(vgetq_lane_u64::<0>(self.0) | vgetq_lane_u64::<1>(self.0))
    }
}
