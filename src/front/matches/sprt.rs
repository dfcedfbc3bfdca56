//! Wald's sequential probability ratio test, in its generalised form: each hypothesis is given the
//! likeliest distribution that has its mean, so nothing is assumed of draws or of openings.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::elo::expected_points;
use crate::front::intervals::Points;

/// This is ln(0.95 / 0.05), for 5% of error each way.
pub const BOUND: f64 = 2.944_438_979;
const MOST_ELO: f64 = 1000.0;

/// The first player's lead in Elo is taken to be one of these two.
#[derive(Clone, Copy)]
pub struct Sprt([f64; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    Rejected,
    Undecided,
}

impl Sprt {
    /// Gives the log-likelihood ratio, which is positive if the greater lead is the likelier.
    pub fn ratio(self, points: &Points) -> f64 {
        let [lesser, greater] = self.0.map(|elo| points.evidence_against(expected_points(elo)));
        lesser - greater
    }

    pub fn verdict(self, points: &Points) -> Verdict {
        match self.ratio(points) {
            BOUND.. => Verdict::Accepted,
            ratio if ratio <= -BOUND => Verdict::Rejected,
            _ => Verdict::Undecided,
        }
    }
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |elo: &str| elo.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MOST_ELO);
        match text.split_once(',').and_then(|(lesser, greater)| read(lesser).zip(read(greater))) {
            Some((lesser, greater)) if lesser < greater => Ok(Self([lesser, greater])),
            _ => Err(format!(
                "give a lower Elo and then a higher, each within {MOST_ELO}, as in 0,20"
            )),
        }
    }
}

impl Display for Sprt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.0[0], self.0[1])
    }
}

impl Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["accepted", "rejected", "undecided"][*self as usize])
    }
}
