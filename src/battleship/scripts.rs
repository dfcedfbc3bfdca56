//! Battleship's command for scripts: `bench`.

use std::ops::RangeInclusive;

use super::engine;
use crate::front::{Bench, Flow, Session, cost_per_game, mean};
use crate::model::Level;

/// A game takes from 17 shots, if all hit, to a shot at every square.
const POSSIBLE_SHOTS: RangeInclusive<f64> = 17.0..=100.0;

#[derive(clap::Subcommand)]
pub enum Script {
    /// Shoot at uniformly random fleets (1,000 unless told), and print the mean shots and the cost
    Bench {
        /// The computer's strength [default: best]
        #[arg(long, value_name = "L", ignore_case = true)]
        level: Option<Level>,

        #[command(flatten)]
        bench: Bench,
    },
}

impl Script {
    pub fn run(self, earlier_level: Option<Level>, session: &mut Session) -> Flow {
        let Self::Bench { level, bench } = self;
        let level = level.or(earlier_level).unwrap_or(Level::Best);
        let (shots, cost) = bench.play(1000, session, |seed| engine::shots_to_win(level, seed))?;
        let mean_shots = mean(shots.iter().map(|&count| count.into()), POSSIBLE_SHOTS, 2);
        session.say(format_args!("mean shots: {mean_shots}"))?;
        session.say(cost_per_game(cost, shots.len()))
    }
}
