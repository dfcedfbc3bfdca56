//! How strongly the computer plays: four named levels, and in some games a ladder of numbered ones.

use std::fmt::{self, Display};
use std::str::FromStr;

use clap::ValueEnum;

use crate::words::whole_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Best,
    /// A place on a game's ladder, from 1. Only a game that has one is given this.
    #[value(skip)]
    Numbered(u8),
}

#[derive(Clone, Copy)]
pub struct Ladder {
    /// The numbers of `easy`, `medium`, `hard` and `best`, which is the top.
    pub named: [u8; 4],
    /// The highest level whose games differ much from seed to seed. A match between higher ones
    /// needs random openings.
    pub varies_up_to: u8,
}

impl Level {
    const REFUSAL: &str = "Please enter easy, medium, hard or best as the level!";

    /// Parses the level after a command such as `computer`. The error is the message to show.
    pub fn typed(text: &str, ladder: Option<Ladder>) -> Result<Self, String> {
        match (text.parse::<Self>(), ladder) {
            (Ok(level), _) if level.is_on(ladder) => Ok(level),
            (_, Some(ladder)) if whole_number(text).is_some() => {
                Err(format!("Please enter a level from 1 to {}!", ladder.top()))
            }
            _ => Err(Self::REFUSAL.to_owned()),
        }
    }

    /// Whether a game with this ladder, or with none, has the level.
    pub fn is_on(self, ladder: Option<Ladder>) -> bool {
        !matches!(self, Self::Numbered(number) if number > ladder.map_or(0, Ladder::top))
    }
}

impl Ladder {
    pub const fn top(self) -> u8 {
        self.named[3]
    }

    pub fn number(self, level: Level) -> u8 {
        match level {
            Level::Easy => self.named[0],
            Level::Medium => self.named[1],
            Level::Hard => self.named[2],
            Level::Best => self.named[3],
            Level::Numbered(number) => number.min(self.top()),
        }
    }

    /// The level at a number, by its name if it has one.
    pub fn level(self, number: u8) -> Level {
        let mut named = Level::value_variants().iter().copied();
        named.find(|&level| self.number(level) == number).unwrap_or(Level::Numbered(number))
    }

    /// A level's entry in a table that has one for each number.
    pub fn pick<T: Clone>(self, level: Level, table: &[T]) -> T {
        table[usize::from(self.number(level)) - 1].clone()
    }
}

impl Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(number) => number.fmt(formatter),
            named => crate::words::write_choice(named, formatter),
        }
    }
}

impl FromStr for Level {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match whole_number(text).map(u8::try_from) {
            Some(Ok(number @ 1..)) => Ok(Self::Numbered(number)),
            _ => <Self as ValueEnum>::from_str(text, true).map_err(drop),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LADDER: Ladder = Ladder { named: [1, 5, 9, 12], varies_up_to: 12 };

    #[test]
    fn a_number_is_a_level_only_within_a_ladder() {
        assert_eq!(Level::typed("12", Some(LADDER)), Ok(Level::Numbered(12)));
        assert_eq!(Level::typed("HARD", None), Ok(Level::Hard));
        for outside in ["0", "13", "999"] {
            let refusal = Level::typed(outside, Some(LADDER)).unwrap_err();
            assert_eq!(refusal, "Please enter a level from 1 to 12!");
        }
        assert_eq!(Level::typed("1", None).unwrap_err(), Level::REFUSAL);
        assert_eq!([5, 6].map(|number| LADDER.level(number)), [Level::Medium, Level::Numbered(6)]);
    }
}
