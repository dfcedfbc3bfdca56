//! Sums the history up, by game and level.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use super::{Day, FinishedGame, GameHistory, GameResult, Help, Name};

/// Statistics are kept by level, which is a game, its variant and the opponent.
pub type Level = (Name, Name, Name);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bests {
    pub score: Option<f64>,
    pub high_score: u32,
    pub time: Option<Duration>,
}

#[derive(Default)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    pub drawn: usize,
    pub helped: usize,
    /// A streak counts wins in a row without help.
    pub streak: usize,
    pub best_streak: usize,
    pub bests: Bests,
    /// Watched games had no person playing, and count nowhere else.
    pub watched: usize,
    pub watched_won: usize,
    pub watched_best_score: Option<f64>,
    /// The list has each reviewed game's mean loss per move, from the oldest on.
    pub review_losses: Vec<f64>,
}

impl FinishedGame {
    pub fn level(&self) -> Level {
        (self.game, self.variant, self.opponent)
    }
}

impl Bests {
    /// A time counts only in a win, and so does a score against an opponent.
    pub fn with(self, ending: &FinishedGame) -> Self {
        let is_won = ending.result == GameResult::Won;
        let score = ending.score.filter(|_| is_won || ending.opponent.is_empty());
        match ending.is_unaided() {
            false => self,
            true => Self {
                score: higher(self.score, score),
                high_score: self.high_score.max(ending.high_score),
                time: self.time.into_iter().chain(ending.notes.time.filter(|_| is_won)).min(),
            },
        }
    }
}

fn higher(a: Option<f64>, b: Option<f64>) -> Option<f64> {
    a.into_iter().chain(b).reduce(f64::max)
}

impl GameHistory {
    pub fn statistics(&self) -> BTreeMap<Level, Statistics> {
        let mut rows = BTreeMap::<Level, Statistics>::new();
        for game in self.games().into_iter().filter(|game| !game.notes.is_retry) {
            let (notes, is_won) = (game.notes, game.result == GameResult::Won);
            let row = rows.entry(game.level()).or_default();
            if notes.help == Help::All {
                row.watched += 1;
                row.watched_won += usize::from(is_won);
                row.watched_best_score = higher(row.watched_best_score, game.score);
                continue;
            }
            row.played += 1;
            row.won += usize::from(is_won);
            row.drawn += usize::from(game.result == GameResult::Drawn);
            row.helped += usize::from(notes.help == Help::Some);
            row.streak = if is_won && game.is_unaided() { row.streak + 1 } else { 0 };
            row.best_streak = row.best_streak.max(row.streak);
            row.review_losses.extend(self.review_losses.get(&notes.id));
        }
        // A record that was set stays, even if its game is then undone.
        for ending in &self.endings {
            if let Some(row) = rows.get_mut(&ending.level()) {
                row.bests = row.bests.with(ending);
            }
        }
        rows
    }

    pub fn bests(&self, level: Level) -> Bests {
        self.endings.iter().filter(|it| it.level() == level).fold(Bests::default(), Bests::with)
    }

    /// Counts the days in a row with a finished daily game, of one game or of any. A streak is not
    /// broken while today's game is still to come.
    pub fn daily_streak(&self, game: Option<&str>, today: Day) -> usize {
        let counts = |it: &&FinishedGame| {
            it.notes.is_daily
                && it.notes.help != Help::All
                && it.result != GameResult::GaveUp
                && game.is_none_or(|game| *it.game == *game)
        };
        let seeds =
            HashSet::<u64>::from_iter(self.endings.iter().filter(counts).map(|it| it.seed.0));
        let is_played = |&day: &u64| seeds.contains(&Day(day).seed().0);
        usize::from(is_played(&today.0)) + (0..today.0).rev().take_while(is_played).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;
    use crate::records::Notes;
    use GameResult::*;

    fn ending(id: u64, result: GameResult, help: Help, score: u64) -> FinishedGame {
        FinishedGame {
            date: Name::default(),
            game: Name::new("solo").unwrap(),
            variant: Name::default(),
            opponent: Name::default(),
            result,
            score: Some(score as f64),
            high_score: 0,
            moves: 1,
            seed: Seed(0),
            notes: Notes { id, time: Some(Duration::from_secs(100 - score)), ..Notes::new(help) },
            save: 0,
        }
    }

    fn summed(endings: Vec<FinishedGame>) -> Statistics {
        GameHistory { endings, ..GameHistory::default() }.statistics().pop_first().unwrap().1
    }

    #[test]
    fn a_game_counts_once_and_help_sets_no_record() {
        let row = summed(vec![
            ending(1, Won, Help::None, 10),
            ending(1, Won, Help::Some, 50),
            ending(2, Lost, Help::None, 20),
            ending(3, Won, Help::All, 90),
        ]);
        assert_eq!((row.played, row.won, row.helped, row.watched), (2, 1, 1, 1));
        assert_eq!((row.bests.score, row.watched_best_score), (Some(20.0), Some(90.0)));
        assert_eq!(row.bests.time, Some(Duration::from_secs(90)));
    }

    #[test]
    fn giving_up_can_be_taken_back() {
        let results = [(1, GaveUp), (1, Won), (2, Won), (3, Lost), (4, Won)];
        let row = summed(results.map(|(id, result)| ending(id, result, Help::None, 1)).into());
        assert_eq!((row.played, row.won, row.streak, row.best_streak), (4, 3, 1, 2));
    }

    #[test]
    fn a_daily_streak_lasts_until_a_whole_day_is_missed() {
        let daily = |day| {
            let ending = ending(day, Lost, Help::None, 1);
            FinishedGame {
                seed: Day(day).seed(),
                notes: Notes { is_daily: true, ..ending.notes },
                ..ending
            }
        };
        let history =
            GameHistory { endings: [27, 29, 30, 31].map(daily).into(), ..GameHistory::default() };
        assert_eq!([31, 32, 33].map(|today| history.daily_streak(None, Day(today))), [3, 3, 0]);
    }
}
