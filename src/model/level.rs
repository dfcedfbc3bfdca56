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

/// The numbers of `easy`, `medium`, `hard` and `best`, which is the top.
#[derive(Clone, Copy)]
pub struct Ladder(pub [u8; 4]);

impl Level {
    pub const REFUSAL: &str = "Please enter easy, medium, hard or best as the level!";

    /// The level after a command such as `computer`. The error is the message for a wrong one.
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
        self.0[3]
    }

    pub fn number(self, level: Level) -> u8 {
        match level {
            Level::Easy => self.0[0],
            Level::Medium => self.0[1],
            Level::Hard => self.0[2],
            Level::Best => self.0[3],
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

/// A person's place on a ladder, as an Elo rating that is counted in levels.
#[derive(Clone, Copy)]
pub struct Skill {
    ladder: Ladder,
    place: f64,
    games: u32,
}

impl Skill {
    pub fn new(ladder: Ladder) -> Self {
        Self { ladder, place: 2.0, games: 0 }
    }

    /// The level that should give an even game.
    pub fn even_level(self) -> Level {
        Level::Numbered(self.place.round() as u8)
    }

    /// `points` is 1 for a win against `opponent`, and 0.5 for a draw. An expected result changes
    /// little, and the first games count double, so that a new player soon finds their place.
    pub fn learn(&mut self, opponent: Level, points: f64) {
        const ODDS_PER_LEVEL: f64 = 3.0;
        let gap = i32::from(self.ladder.number(opponent)) - self.place.round() as i32;
        let expected = 1.0 / (1.0 + ODDS_PER_LEVEL.powi(gap));
        let step = (2.0 - f64::from(self.games.saturating_sub(5)) / 5.0).max(1.0);
        self.place = (self.place + step * (points - expected)).clamp(1.0, self.ladder.top().into());
        self.games += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    const LADDER: Ladder = Ladder([1, 5, 9, 12]);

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

    #[test]
    fn skill_settles_where_games_are_even() {
        for strength in [3, 7, 10] {
            let (mut skill, mut rng, mut wins) = (Skill::new(LADDER), Seed(1).start_rng(), 0);
            for _ in 0..400 {
                let level = skill.even_level();
                let odds = 3.0_f64.powi(i32::from(LADDER.number(level)) - strength);
                let has_won = rng.percent((100.0 / (1.0 + odds)) as usize);
                skill.learn(level, has_won.into());
                wins += usize::from(has_won);
            }
            assert!((185..=215).contains(&wins), "{wins} at {strength}");
        }
    }

    #[test]
    fn a_hopeless_game_changes_nothing() {
        let mut skill = Skill::new(LADDER);
        skill.learn(Level::Best, 0.0);
        assert_eq!(skill.even_level(), Level::Numbered(2));
    }
}
