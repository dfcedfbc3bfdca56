//! How well a person plays, from which `auto` takes its level.

use super::{Ladder, Level};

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

    pub fn rating(self) -> f64 {
        self.place
    }

    /// The level that should give an even game.
    pub fn even_level(self) -> Level {
        Level::Numbered(self.place.round() as u8)
    }

    /// Learns from a game, where `points` is 1 for a win and 0.5 for a draw. An expected result
    /// changes little, and the first games count double, so that a new player soon finds a place.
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

    const LADDER: Ladder = Ladder { named: [1, 5, 9, 12], varies_up_to: 12 };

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
