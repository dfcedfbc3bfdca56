//! Days in UTC, and the seed of each.

use std::fmt::{self, Display};
use std::time::SystemTime;

use crate::model::Seed;

/// Counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u64);

impl Day {
    pub fn today() -> Self {
        Self(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 86_400)
    }

    /// The date as one number, such as 20261225.
    pub fn seed(self) -> Seed {
        let is_leap =
            |year: u64| year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let (mut year, mut month, mut left) = (1970, 1, self.0);
        loop {
            let length = match month {
                2 => 28 + u64::from(is_leap(year)),
                4 | 6 | 9 | 11 => 30,
                _ => 31,
            };
            if left < length {
                return Seed(10_000 * year + 100 * month + left + 1);
            }
            (year, month, left) = (year + month / 12, month % 12 + 1, left - length);
        }
    }
}

/// A day's seed, written as its date: 2026-12-25.
pub struct Date(pub Seed);

impl Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Seed(date) = self.0;
        write!(formatter, "{}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_become_their_dates() {
        let dates = [(0, 19700101), (11_016, 20000229), (20_812, 20261225), (47_541, 21000301)];
        for (day, date) in dates {
            assert_eq!(Day(day).seed(), Seed(date));
        }
        assert_eq!(Date(Day(0).seed()).to_string(), "1970-01-01");
    }
}
