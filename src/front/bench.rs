//! The options, games and CPU cost that every `bench` command has.

use std::iter::successors;
use std::time::Duration;

use super::parallel::{play_games, progress_line};
use super::scripting::{Threads, within};
use super::session::Session;
use super::stop::Flow;
use crate::console::Progress;
use crate::engine_kit::cpu_time;
use crate::model::Seed;

#[derive(clap::Args)]
#[group(skip)]
pub struct Bench {
    /// How many games, up to 10,000,000
    #[arg(long, value_name = "N")]
    #[arg(value_parser = within(1..=10_000_000))]
    games: Option<usize>,

    #[command(flatten)]
    threads: Threads,
}

impl Bench {
    /// Prints the first lines of the report. Returns each game's result in the order of their
    /// seeds, and the CPU time that they all took.
    pub fn play<T: Send + 'static>(
        &self,
        usual_games: usize,
        session: &mut Session,
        game: impl Fn(Seed) -> T + Sync,
    ) -> Flow<(Vec<T>, Duration)> {
        let (total, started) = (self.games.unwrap_or(usual_games), cpu_time());
        let player = || |_, seed| game(seed);
        let (mut results, mut progress) = (Vec::new(), Progress::start());
        let seeds = &mut successors(Some(session.seeds.take_next()), |seed| Some(seed.next()));
        play_games((total, seeds), self.threads.count(), session, player, |result, _| {
            results.push(result);
            progress.show(|| progress_line(results.len(), total));
            Ok(true)
        })?;
        let cost = cpu_time().saturating_sub(started);
        session.say(format_args!("games: {total}\nseed: {}", session.seeds.current()))?;
        Ok((results, cost))
    }
}

/// The line that ends a report with the CPU time of a game.
pub fn cost_per_game(cost: Duration, games: usize) -> String {
    format!("cpu per game: {:.3} ms", cost.as_secs_f64() * 1000.0 / games as f64)
}
