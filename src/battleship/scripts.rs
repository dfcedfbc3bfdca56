//! Battleship's command for scripts: `bench`.

use std::ops::RangeInclusive;

use super::engine;
use crate::play::{Bench, Flow, Level, Session, cost_per_game, mean};

/// From a hit with every shot to a shot at every square.
const POSSIBLE_SHOTS: RangeInclusive<f64> = 17.0..=100.0;

#[derive(clap::Subcommand)]
pub enum Script {
    /// Shoot at uniformly random fleets (1,000 unless told), and print the mean shots and the cost
    Bench(Bench),
}

impl Script {
    pub fn run(self, level: Level, session: &mut Session) -> Flow {
        let Self::Bench(bench) = self;
        let (shots, cost) = bench.play(1000, session, |seed| engine::shots_to_win(level, seed))?;
        let mean_shots = mean(shots.iter().map(|&count| count.into()), POSSIBLE_SHOTS, 2);
        session.say(format_args!("mean shots: {mean_shots}"))?;
        session.say(cost_per_game(cost, shots.len()))
    }
}
