//! The cells where two digits may go, as eight words. Each digit has three bands of three rows, in
//! 27 bits each, and a spare word.

use std::ops::{BitAnd, BitOr, Shl, Shr};

use crate::engine_kit::array_of;
use crate::engine_kit::processor::operators;

pub type Words = [u32; 8];

pub trait Bands:
    Copy
    + From<Words>
    + Into<Words>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    #[inline(always)]
    fn each(band: u32) -> Self {
        [band, band, band, 0, band, band, band, 0].into()
    }

    fn without(self, other: Self) -> Self;
    /// Adds word by word. Both `plus` and `minus` wrap around.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// Each band takes the value of the one below it, and the last that of the first.
    fn next_band(self) -> Self;
    fn other_digit(self) -> Self;
    fn is_zero(self) -> bool;
}

#[derive(Clone, Copy)]
pub struct Portable(Words);

impl Portable {
    #[inline(always)]
    fn with(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(array_of(|index| combine(self.0[index], other.0[index])))
    }
}

impl From<Words> for Portable {
    fn from(words: Words) -> Self {
        Self(words)
    }
}

impl From<Portable> for Words {
    fn from(bands: Portable) -> Self {
        bands.0
    }
}

operators! {
    Portable;
    BitAnd<Self>, bitand, |self, other| self.with(other, u32::bitand);
    BitOr<Self>, bitor, |self, other| self.with(other, u32::bitor);
    Shl<u32>, shl, |self, bits| Self(array_of(|index| self.0[index] << bits));
    Shr<u32>, shr, |self, bits| Self(array_of(|index| self.0[index] >> bits));
}

impl Bands for Portable {
    fn without(self, other: Self) -> Self {
        self.with(other, |word, unwanted| word & !unwanted)
    }

    fn plus(self, other: Self) -> Self {
        self.with(other, u32::wrapping_add)
    }

    fn minus(self, other: Self) -> Self {
        self.with(other, u32::wrapping_sub)
    }

    fn next_band(self) -> Self {
        Self(array_of(|index| self.0[[1, 2, 0, 3, 5, 6, 4, 7][index]]))
    }

    fn other_digit(self) -> Self {
        Self(array_of(|index| self.0[index ^ 4]))
    }

    fn is_zero(self) -> bool {
        self.0 == [0; 8]
    }
}
