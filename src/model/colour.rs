//! Black and White, the sides in Reversi and Go, and the lead of one over the other.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::Side;

/// Black is player 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    #[inline(always)]
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    pub fn side(self) -> Side {
        Side::BOTH[self as usize]
    }

    /// Who is ahead, if Black leads by `lead`.
    pub fn ahead_by(lead: f64) -> Option<Self> {
        (lead != 0.0).then_some(if lead > 0.0 { Self::Black } else { Self::White })
    }

    /// Turns Black's lead into this side's, or back.
    #[inline(always)]
    pub fn sign(self) -> i32 {
        if self == Self::Black { 1 } else { -1 }
    }

    /// The letter in GTP and SGF.
    pub fn initial(self) -> char {
        if self == Self::Black { 'B' } else { 'W' }
    }

    /// The character on a board.
    pub fn symbol(self) -> char {
        if self == Self::Black { 'X' } else { 'O' }
    }
}

impl Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if *self == Self::Black { "Black" } else { "White" })
    }
}

impl FromStr for Colour {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.to_ascii_lowercase().as_str() {
            "b" | "black" => Ok(Self::Black),
            "w" | "white" => Ok(Self::White),
            _ => Err(()),
        }
    }
}

/// Points that White gets for moving second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Komi(pub f64);

impl Komi {
    pub const USUAL: Self = Self(7.5);
    /// More than the largest board has points.
    const LIMIT: f64 = 400.0;

    /// What is left of Black's lead, free of the noise in binary fractions.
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
        // Adding zero makes -0 plain.
        let to_thousandths = |points: f64| Self((points * 1000.0).round() / 1000.0 + 0.0);
        points.map(to_thousandths).ok_or(format!("komi is a number from -{0} to {0}", Self::LIMIT))
    }
}

/// Black's lead as GTP and SGF write it: `B+3.5`, `W+2` or `0`.
pub fn result(lead: f64) -> String {
    Colour::ahead_by(lead)
        .map_or("0".to_owned(), |winner| format!("{}+{}", winner.initial(), lead.abs()))
}
