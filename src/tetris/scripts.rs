//! The commands of Tetris for scripts: `bench` and `tune`.

use clap::builder::RangedU64ValueParser;

use super::engine::bench_game;
use crate::front::{Bench, Flow, Session, mean};

#[derive(clap::Subcommand)]
pub enum Script {
    /// Let the AI play (100 games unless told), and print its mean lines and its speed
    Bench {
        /// The well's height, from 4 to 20
        #[arg(long, value_name = "H", default_value_t = 10, value_parser = RangedU64ValueParser::<u32>::new().range(4..=20))]
        height: u32,

        /// Stop a game here. In a full well, one may otherwise go on for hours.
        #[arg(long, value_name = "N", default_value_t = 1_000_000)]
        max_lines: u64,

        #[command(flatten)]
        bench: Bench,
    },
    /// Tune weights like the AI's, and print them after each round
    #[cfg(feature = "training")]
    #[command(hide = true)]
    Tune {
        /// How many rounds of trials to make
        #[arg(long, value_name = "N", default_value_t = 30)]
        rounds: u32,
    },
}

impl Script {
    pub fn run(self, session: &mut Session) -> Flow {
        match self {
            Self::Bench { height, max_lines, bench } => {
                let (games, cost) =
                    bench.play(100, session, |seed| bench_game(height, max_lines, seed))?;
                // The last piece may clear four lines, of which one was still wanted.
                let most_lines = max_lines as f64 + 3.0;
                let pieces: u64 = games.iter().map(|game| game.pieces).sum();
                session.say(format_args!(
                    "mean lines: {}",
                    mean(games.iter().map(|game| game.lines as f64), 0.0..=most_lines, 1)
                ))?;
                session.say(format_args!(
                    "games stopped: {}",
                    games.iter().filter(|game| game.lines >= max_lines).count()
                ))?;
                session.say(format_args!(
                    "pieces per cpu second: {:.0}",
                    pieces as f64 / cost.as_secs_f64().max(1e-6)
                ))
            }
            #[cfg(feature = "training")]
            Self::Tune { rounds } => {
                let mut tuner = super::engine::tuner::Tuner::new(session.seeds.take_next());
                (1..=rounds).try_for_each(|round| {
                    let lines = tuner.round();
                    session.say(format_args!(
                        "round {round}: {lines:.0} lines, {:?}",
                        tuner.weights()
                    ))?;
                    Ok(session.console.flush()?)
                })
            }
        }
    }
}
