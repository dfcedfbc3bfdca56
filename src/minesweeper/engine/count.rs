//! A count of layouts. A large board has more than a float can hold.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// 2^256.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits` times `STEP` to the power `steps`. Unless it is zero, `digits` is from 1 up to `STEP`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    digits: f64,
    steps: i32,
}

impl Count {
    pub const ZERO: Self = Self { digits: 0.0, steps: 0 };
    pub const ONE: Self = Self { digits: 1.0, steps: 0 };

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// `other` is not zero.
    pub fn over(self, other: Self) -> f64 {
        let ratio = self.digits / other.digits;
        let scaled = |ratio, _| if self.steps > other.steps { ratio * STEP } else { ratio / STEP };
        (0..self.steps.abs_diff(other.steps).min(6)).fold(ratio, scaled)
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
    fn new(digits: f64, steps: i32) -> Self {
        if digits >= STEP {
            Self { digits: digits / STEP, steps: steps + 1 }
        } else if digits >= 1.0 || steps == 0 {
            Self { digits, steps }
        } else if digits == 0.0 {
            Self::ZERO
        } else {
            Self { digits: digits * STEP, steps: steps - 1 }
        }
    }
}

impl Add for Count {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        match self.steps - other.steps {
            0 => Self::new(self.digits + other.digits, self.steps),
            1 => Self::new(self.digits + other.digits / STEP, self.steps),
            -1 => Self::new(self.digits / STEP + other.digits, other.steps),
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
        Self::new(self.digits * other.digits, self.steps + other.steps)
    }
}

impl Mul<f64> for Count {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.steps)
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
        assert!((ways[5000].over(ways[4999]) - 5001.0 / 5000.0).abs() < 1e-12);
        assert!((ways[10_000].over(Count::ONE) - 1.0).abs() < 1e-9 && ways[10_001].is_zero());
        let power = (0..10_000).fold(Count::ONE, |power, _| power + power);
        assert!((ways.into_iter().sum::<Count>().over(power) - 1.0).abs() < 1e-9);
    }
}
