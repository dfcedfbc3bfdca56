//! Black and White, the sides in a game of stones or discs, and the lead of one over the other.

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

    /// Gives the side that is ahead if Black leads by `lead`, or `None` for a tie.
    pub fn ahead_by(lead: f64) -> Option<Self> {
        (lead != 0.0).then_some(if lead > 0.0 { Self::Black } else { Self::White })
    }

    /// Gives the factor that turns Black's lead into this side's, or back.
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
