//! What every `bench` command shares: seeded games on threads, progress, intervals and CPU cost.

use std::ffi::c_long;
use std::ops::RangeInclusive;
use std::sync::{Mutex, mpsc};
use std::time::Duration;
use std::{iter, thread};

use clap::builder::RangedU64ValueParser;

use super::{Flow, Session, Threads};
use crate::console::bar;
use crate::model::Seed;

const Z_95: f64 = 1.96;

#[derive(clap::Args)]
#[group(skip)]
pub struct Bench {
    /// How many games to play, up to 10,000,000
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=10_000_000))]
    games: Option<usize>,

    #[command(flatten)]
    threads: Threads,
}

impl Bench {
    /// Prints the first lines of the report. Returns each game's result in the order of their
    /// seeds, and the CPU time that they all took.
    pub fn play<T: Send>(
        &self,
        usual_games: usize,
        session: &mut Session,
        game: impl Fn(Seed) -> T + Sync,
    ) -> Flow<(Vec<T>, Duration)> {
        let total = self.games.unwrap_or(usual_games);
        let seeds = iter::successors(Some(session.take_next_seed()), |seed| Some(seed.next()));
        let waiting = Mutex::new(seeds.take(total).enumerate());
        let take = || waiting.lock().ok()?.next();
        let (mut progress, started) = (session.progress(), cpu_time());
        let mut results = Vec::new();
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for sender in iter::repeat_n(sender, self.threads.count().min(total)) {
                let (take, game) = (&take, &game);
                scope.spawn(move || {
                    iter::from_fn(take)
                        .try_for_each(|(index, seed)| sender.send((index, game(seed))).ok())
                });
            }
            // Waking for each of many short games would add to the cost that is being measured.
            while results.len() < total {
                thread::sleep(Duration::from_millis(20));
                loop {
                    match receiver.try_recv() {
                        Ok(result) => results.push(result),
                        Err(mpsc::TryRecvError::Empty) => break,
                        Err(mpsc::TryRecvError::Disconnected) => return,
                    }
                }
                progress.show(|| {
                    format!("{} of {total} games", bar(results.len() as u64, total as u64))
                });
            }
        });
        let cost = cpu_time().saturating_sub(started);
        results.sort_unstable_by_key(|&(index, _)| index);
        drop(progress);
        session.say(format_args!("games: {total}\nseed: {}", session.seed()))?;
        Ok((results.into_iter().map(|(_, result)| result).collect(), cost))
    }
}

/// Of all threads. On Windows it is the time on the clock instead.
pub fn cpu_time() -> Duration {
    unsafe extern "C" {
        safe fn clock() -> c_long;
    }
    let ticks = clock().max(0) as u64;
    if cfg!(windows) { Duration::from_millis(ticks) } else { Duration::from_micros(ticks) }
}

/// The last line of a report.
pub fn cost_per_game(cost: Duration, games: usize) -> String {
    format!("cpu per game: {:.3} ms", cost.as_secs_f64() * 1000.0 / games as f64)
}

/// The mean and its 95% interval, which is cut to the values that are `possible`.
pub fn mean(
    values: impl Iterator<Item = f64> + Clone,
    possible: RangeInclusive<f64>,
    decimals: usize,
) -> String {
    let count = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / count;
    if count < 2.0 {
        return format!("{mean:.decimals$} (one game gives no interval)");
    }
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let margin = student_95(count - 1.0) * (variance / count).sqrt();
    format!(
        "{mean:.decimals$} (95% interval {:.decimals$} to {:.decimals$})",
        (mean - margin).max(*possible.start()),
        (mean + margin).min(*possible.end())
    )
}

/// Student's t, to within 1%.
fn student_95(freedom: f64) -> f64 {
    let few = [12.71, 4.30, 3.18].get(freedom as usize - 1).copied();
    few.unwrap_or(Z_95 + 2.372 / freedom + 3.3 / (freedom * freedom))
}

/// A percentage and its 95% Wilson interval.
pub fn share(successes: usize, trials: usize) -> String {
    let (rate, trials) = (successes as f64 / trials as f64, trials as f64);
    let prior = Z_95 * Z_95 / trials;
    let margin = (prior * (rate * (1.0 - rate) + prior / 4.0)).sqrt();
    let [low, high] =
        [-margin, margin].map(|side| (100.0 * (rate + prior / 2.0 + side) / (1.0 + prior)).abs());
    format!("{:.2}% (95% interval {low:.2} to {high:.2})", 100.0 * rate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_the_textbook_ones() {
        assert_eq!(share(0, 10), "0.00% (95% interval 0.00 to 27.75)");
        assert_eq!(share(50, 100), "50.00% (95% interval 40.38 to 59.62)");
        assert_eq!(mean((1..=10).map(f64::from), 0.0..=10.0, 1), "5.5 (95% interval 3.3 to 7.7)");
        assert_eq!(mean([1.0, 3.0].into_iter(), -99.0..=99.0, 0), "2 (95% interval -11 to 15)");
        assert_eq!(mean([1.0, 3.0].into_iter(), 0.0..=9.0, 0), "2 (95% interval 0 to 9)");
    }
}
