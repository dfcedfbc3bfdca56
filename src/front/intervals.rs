//! Means and shares, with their 95% intervals.

use std::ops::RangeInclusive;

const Z_95: f64 = 1.96;

/// A mean that takes the same memory for any number of values, by Welford's method.
#[derive(Default)]
pub struct RunningMean {
    count: f64,
    sum: f64,
    squared_deviations: f64,
}

impl RunningMean {
    pub fn add(&mut self, value: f64) {
        let before = self.sum / self.count.max(1.0);
        (self.count, self.sum) = (self.count + 1.0, self.sum + value);
        self.squared_deviations += (value - before) * (value - self.sum / self.count);
    }

    /// The mean and its 95% interval, which is cut to the values that are `possible`.
    pub fn interval(&self, possible: RangeInclusive<f64>, decimals: usize) -> String {
        let (count, mean) = (self.count, self.sum / self.count);
        if count < 2.0 {
            return format!("{mean:.decimals$} (one game gives no interval)");
        }
        let variance = self.squared_deviations.max(0.0) / (count - 1.0);
        let margin = student_95(count - 1.0) * (variance / count).sqrt();
        let (low, high) =
            ((mean - margin).max(*possible.start()), (mean + margin).min(*possible.end()));
        format!("{mean:.decimals$} (95% interval {low:.decimals$} to {high:.decimals$})")
    }
}

pub fn mean(
    values: impl Iterator<Item = f64>,
    possible: RangeInclusive<f64>,
    decimals: usize,
) -> String {
    let mut mean = RunningMean::default();
    values.for_each(|value| mean.add(value));
    mean.interval(possible, decimals)
}

/// The 95% quantile of Student's t, to within 1%.
fn student_95(freedom: f64) -> f64 {
    let few = [12.71, 4.30, 3.18].get(freedom as usize - 1).copied();
    few.unwrap_or(Z_95 + 2.372 / freedom + 3.3 / (freedom * freedom))
}

/// A percentage and its 95% Wilson interval.
pub fn share(successes: f64, trials: usize) -> String {
    let (rate, trials) = (successes / trials as f64, trials as f64);
    let prior = Z_95 * Z_95 / trials;
    let margin = (prior * (rate * (1.0 - rate) + prior / 4.0)).sqrt();
    let [low, high] =
        [-margin, margin].map(|side| (100.0 * (rate + prior / 2.0 + side) / (1.0 + prior)).abs());
    format!("{:.2}% (95% interval {low:.2} to {high:.2})", 100.0 * rate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_the_textbook_ones() {
        assert_eq!(share(0.0, 10), "0.00% (95% interval 0.00 to 27.75)");
        assert_eq!(share(50.0, 100), "50.00% (95% interval 40.38 to 59.62)");
        assert_eq!(mean((1..=10).map(f64::from), 0.0..=10.0, 1), "5.5 (95% interval 3.3 to 7.7)");
        assert_eq!(mean([1.0, 3.0].into_iter(), -99.0..=99.0, 0), "2 (95% interval -11 to 15)");
        assert_eq!(mean([1.0, 3.0].into_iter(), 0.0..=9.0, 0), "2 (95% interval 0 to 9)");
    }
}
