//! Bitboards side by side, so that one piece of code serves for one position or for four at once.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

pub trait Lanes:
    Copy
    + From<u64>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const COUNT: usize;

    /// The first `COUNT` words.
    fn load(words: &[u64]) -> Self;
    fn store(self, words: &mut [u64]);
    /// Wraps around, as does `minus`.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// All ones in each lane that is zero, and zero in the others.
    fn where_zero(self) -> Self;
    /// A bit for each lane that is zero.
    fn zero_lanes(self) -> u32;
}

impl Lanes for u64 {
    const COUNT: usize = 1;

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        words[0]
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words[0] = self;
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        (self == 0).into()
    }
}
