//! The clocks of a game for two. They hold only figures, and front ends tell them of passing time.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

const MOST_MINUTES: f64 = 10_000.0;

/// A time control is written `M+S`, for so many minutes a side and seconds more for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub bank: Duration,
    pub bonus: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    pub control: TimeControl,
    pub left: [Duration; 2],
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [control.bank; 2] }
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let read = |number: &str, milliseconds: f64| {
            let number =
                number.trim().parse().ok().filter(|it| (0.0..=MOST_MINUTES).contains(it))?;
            Some(Duration::from_millis((number * milliseconds).round() as u64))
        };
        match (read(minutes, 60_000.0), read(seconds, 1000.0)) {
            (Some(bank), Some(bonus)) if !bank.is_zero() => Ok(Self { bank, bonus }),
            _ => Err(format!(
                "give minutes above 0 and then seconds, each up to {MOST_MINUTES}, as in 5+3"
            )),
        }
    }
}

impl Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}+{}", self.bank.as_secs_f64() / 60.0, self.bonus.as_secs_f64())
    }
}

/// A save has the time control, and then each side's milliseconds.
impl Display for Clocks {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.left.map(|it| it.as_millis());
        write!(formatter, "{} {first} {second}", self.control)
    }
}

impl FromStr for Clocks {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [control, first, second] =
            Vec::from_iter(text.split_whitespace()).try_into().map_err(drop)?;
        let [first, second] =
            [first, second].map(|it| it.parse().map(Duration::from_millis).map_err(drop));
        Ok(Self { control: control.parse().map_err(drop)?, left: [first?, second?] })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_is_read_written_and_kept_within_bounds() {
        for (text, saved) in [("5+3", "5+3 300000 300000"), ("0.05", "0.05+0 3000 3000")] {
            let clocks = Clocks::new(text.parse().unwrap());
            assert_eq!((clocks.to_string(), saved.parse()), (saved.to_owned(), Ok(clocks)));
        }
        for text in ["", "0+5", "5+", "-1+0", "nan+1", "1+inf", "1e9", "5+3+1"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
