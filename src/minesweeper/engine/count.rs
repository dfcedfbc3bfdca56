//! A count of layouts, as a float with a wider exponent. A large board has more than an `f64` holds.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// The base of the exponent, 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// A count is `mantissa` times `BASE` to the power `exponent`. The mantissa is zero, or from 1 up
/// to `BASE`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    mantissa: f64,
    exponent: i32,
}

impl Count {
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: 0 };
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0 };

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// Divides by `other`, which must not be zero.
    pub fn divided_by(self, other: Self) -> f64 {
        let ratio = self.mantissa / other.mantissa;
        let scaled =
            |ratio, _| if self.exponent > other.exponent { ratio * BASE } else { ratio / BASE };
        (0..self.exponent.abs_diff(other.exponent).min(6)).fold(ratio, scaled)
    }

    /// The ways to choose 0, 1 and so on up to `most` of `total` things.
    pub fn binomials(total: usize, most: usize) -> Vec<Self> {
        let next = |ways: &mut Self, chosen: usize| {
            let factor = total.saturating_sub(chosen) as f64 / (chosen + 1) as f64;
            Some(std::mem::replace(ways, *ways * factor))
        };
        (0..=most).scan(Self::ONE, next).collect()
    }

    #[inline(always)]
    fn new(mantissa: f64, exponent: i32) -> Self {
        if mantissa >= BASE {
            Self { mantissa: mantissa / BASE, exponent: exponent + 1 }
        } else if mantissa >= 1.0 || exponent == 0 {
            Self { mantissa, exponent }
        } else if mantissa == 0.0 {
            Self::ZERO
        } else {
            Self { mantissa: mantissa * BASE, exponent: exponent - 1 }
        }
    }
}

impl Add for Count {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        match self.exponent - other.exponent {
            0 => Self::new(self.mantissa + other.mantissa, self.exponent),
            1 => Self::new(self.mantissa + other.mantissa / BASE, self.exponent),
            -1 => Self::new(self.mantissa / BASE + other.mantissa, other.exponent),
            2.. => self,
            _ => other,
        }
    }
}

impl AddAssign for Count {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Count {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Mul<f64> for Count {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.mantissa * factor, self.exponent)
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Self::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_far_beyond_a_float_keep_their_ratios() {
        let ways = Count::binomials(10_000, 10_001);
        assert!((ways[5000].divided_by(ways[4999]) - 5001.0 / 5000.0).abs() < 1e-12);
        assert!((ways[10_000].divided_by(Count::ONE) - 1.0).abs() < 1e-9 && ways[10_001].is_zero());
        let power = (0..10_000).fold(Count::ONE, |power, _| power + power);
        assert!((ways.into_iter().sum::<Count>().divided_by(power) - 1.0).abs() < 1e-9);
    }
}
