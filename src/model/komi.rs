//! White's points for moving second, and the result that they leave.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::colour::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Komi(pub f64);

impl Komi {
    pub const USUAL: Self = Self(7.5);
    /// The limit on komi is more than the largest board has points.
    const LIMIT: f64 = 400.0;

    /// Takes komi from Black's lead, and rounds away the noise of binary fractions.
    pub fn taken_from(self, lead: f64) -> f64 {
        ((lead - self.0) * 1000.0).round() / 1000.0
    }
}

impl Display for Komi {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Komi {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let points =
            text.replace(',', ".").parse().ok().filter(|points: &f64| points.abs() <= Self::LIMIT);
        // Adding zero turns -0 into 0.
        let to_thousandths = |points: f64| Self((points * 1000.0).round() / 1000.0 + 0.0);
        points.map(to_thousandths).ok_or(format!("komi is a number from -{0} to {0}", Self::LIMIT))
    }
}

/// Black's lead as GTP and SGF write it: `B+3.5`, `W+2` or `0`.
pub fn result(lead: f64) -> String {
    Colour::ahead_by(lead)
        .map_or("0".to_owned(), |winner| format!("{}+{}", winner.initial(), lead.abs()))
}
