//! Means and shares, with their 95% intervals.

use std::ops::RangeInclusive;

pub const Z_95: f64 = 1.96;
/// Halving a range this often leaves less than any figure shows.
const HALVINGS: usize = 40;

/// A mean that takes the same memory for any number of values, by Welford's method.
#[derive(Clone, Copy, Default)]
pub struct RunningMean {
    count: f64,
    sum: f64,
    squared_deviations: f64,
}

/// The points of games or of pairs of games, counted by their mean: 0, 1/4, 1/2, 3/4 or 1.
#[derive(Clone, Copy, Default)]
pub struct Points([f64; 5]);

impl RunningMean {
    /// Adds a value that counts as so many samples, which may be a fraction of one.
    pub fn add(&mut self, value: f64, weight: f64) {
        let before = self.mean();
        (self.count, self.sum) = (self.count + weight, self.sum + weight * value);
        self.squared_deviations += weight * (value - before) * (value - self.mean());
    }

    pub fn mean(&self) -> f64 {
        if self.count > 0.0 { self.sum / self.count } else { 0.0 }
    }

    /// Gives Student's 95% interval, if there are two samples.
    pub fn bounds(&self) -> Option<[f64; 2]> {
        let freedom = Some(self.count - 1.0).filter(|&freedom| freedom >= 1.0)?;
        let variance = self.squared_deviations.max(0.0) / freedom;
        let margin = student_95(freedom) * (variance / self.count).sqrt();
        Some([self.mean() - margin, self.mean() + margin])
    }

    /// The mean and its 95% interval, which is cut to the values that are `possible`.
    pub fn interval(&self, possible: RangeInclusive<f64>, decimals: usize, sample: &str) -> String {
        let mean = self.mean();
        match self
            .bounds()
            .map(|ends| ends.map(|end| end.clamp(*possible.start(), *possible.end())))
        {
            Some([low, high]) => {
                format!("{mean:.decimals$} (95% interval {low:.decimals$} to {high:.decimals$})")
            }
            None => format!("{mean:.decimals$} (one {sample} gives no interval)"),
        }
    }
}

impl Points {
    pub fn add(&mut self, points: f64, weight: f64) {
        self.0[(4.0 * points).round() as usize] += weight;
    }

    pub fn count(&self) -> f64 {
        self.0.iter().sum()
    }

    pub fn mean(&self) -> f64 {
        self.sum_about(0.0, |value| value) / self.count()
    }

    /// Adds up a `term` of each sample's distance from a `centre`.
    pub fn sum_about(&self, centre: f64, term: impl Fn(f64) -> f64) -> f64 {
        let seen = (0..).zip(self.0).filter(|&(_, count)| count > 0.0);
        seen.map(|(quarters, count)| count * term(f64::from(quarters) / 4.0 - centre)).sum()
    }

    /// Tells how much less likely these samples are if the true mean is this, as a logarithm.
    pub fn evidence_against(&self, mean: f64) -> f64 {
        let tilt = self.tilt_to(mean);
        self.sum_about(mean, |distance| (tilt * distance).ln_1p())
    }

    /// Gives the 95% interval of the score test, which is Wilson's if there are only wins and
    /// losses. It keeps its width when all the samples are alike.
    pub fn bounds(&self) -> [f64; 2] {
        let (count, seen) = (self.count(), self.mean());
        let fits = |mean: f64| count * self.tilt_to(mean) * (seen - mean) < Z_95 * Z_95;
        [0.0, 1.0].map(|end| if seen == end { end } else { last_where(fits, seen, end) })
    }

    /// The mean as a percentage, and its 95% interval.
    pub fn interval(&self) -> String {
        let [low, high] = self.bounds().map(|end| 100.0 * end);
        format!("{:.2}% (95% interval {low:.2} to {high:.2})", 100.0 * self.mean())
    }

    /// The likeliest distribution with this mean divides each share by 1 + tilt * (value - mean), as
    /// in Owen's empirical likelihood. At either end of the tilt's range, 0 or 1 takes what is left.
    fn tilt_to(&self, mean: f64) -> f64 {
        let rises =
            |tilt: f64| self.sum_about(mean, |distance| distance / (1.0 + tilt * distance)) > 0.0;
        last_where(rises, -1.0 / (1.0 - mean), 1.0 / mean)
    }
}

/// Finds by bisection the place up to which a condition `holds`.
fn last_where(holds: impl Fn(f64) -> bool, mut from: f64, mut to: f64) -> f64 {
    for _ in 0..HALVINGS {
        let middle = f64::midpoint(from, to);
        *(if holds(middle) { &mut from } else { &mut to }) = middle;
    }
    from
}

pub fn mean(
    values: impl Iterator<Item = f64>,
    possible: RangeInclusive<f64>,
    decimals: usize,
) -> String {
    let mut mean = RunningMean::default();
    values.for_each(|value| mean.add(value, 1.0));
    mean.interval(possible, decimals, "game")
}

/// The 95% quantile of Student's t, to within 1%.
fn student_95(freedom: f64) -> f64 {
    let few = [12.71, 4.30, 3.18].get(freedom as usize - 1).copied();
    few.unwrap_or(Z_95 + 2.372 / freedom + 3.3 / (freedom * freedom))
}

/// A percentage and its 95% Wilson interval.
pub fn share(successes: f64, trials: usize) -> String {
    Points([trials as f64 - successes, 0.0, 0.0, 0.0, successes]).interval()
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
