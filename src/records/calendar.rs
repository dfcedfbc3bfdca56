//! Counts days in the player's time zone, and gives each day its seed.

use std::fmt::{self, Display};

use super::local_date::local_date;
use crate::model::Seed;

/// A day is counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u64);

impl Day {
    pub fn today() -> Self {
        let (year, month, day) = local_date();
        Self::of(year, month, day)
    }

    fn of(year: u64, month: u64, day: u64) -> Self {
        let earlier_months = months().take_while(|&earlier| earlier < (year, month));
        Self(earlier_months.map(days_in).sum::<u64>() + day - 1)
    }

    /// A day's seed is its date as one number, such as 20261225.
    pub fn seed(self) -> Seed {
        let mut left = self.0;
        for (year, month) in months() {
            match left.checked_sub(days_in((year, month))) {
                Some(later) => left = later,
                None => return Seed(10_000 * year + 100 * month + left + 1),
            }
        }
        unreachable!("the months have no end")
    }
}

/// Lists each year and month from January 1970 on.
fn months() -> impl Iterator<Item = (u64, u64)> {
    (0..).map(|count| (1970 + count / 12, 1 + count % 12))
}

fn days_in((year, month): (u64, u64)) -> u64 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// A date shows a day's seed in the form 2026-12-25.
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
            assert_eq!(Day::of(date / 10_000, date / 100 % 100, date % 100), Day(day));
        }
        assert_eq!(Date(Day(0).seed()).to_string(), "1970-01-01");
    }
}
