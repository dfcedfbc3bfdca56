//! Go's commands for scripts: `score`, `estimate`, `gtp`, `bench` and `train`.

#[cfg(feature = "training")]
mod train;

use std::path::{Path, PathBuf};

use super::engine::first_choices;
use super::engine::network::Network;
use super::file_score::Score;
use super::format::{self, Collection};
use super::gtp::EXTENSION;
use super::rules::{self, Choice};
use super::state::State;
use crate::files::{self, FileError};
use crate::front::{Bench, Flow, GameNumber, Session, cost_per_game, gtp, share};
use crate::model::komi::result;
use crate::model::{Level, Seed};

const BENCH_GAMES: usize = 200;

#[derive(clap::Args)]
pub struct GameFile {
    /// An SGF file, or - for stdin
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    number: GameNumber,

    #[command(flatten)]
    rules: rules::Args,
}

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print a game's score, such as B+3.5
    Score(GameFile),
    /// Show who owns what after a game's last move
    Estimate(GameFile),
    /// Play for another program, through the Go Text Protocol
    Gtp {
        #[command(flatten)]
        gtp: gtp::Args,

        #[command(flatten)]
        rules: rules::Args,
    },
    /// Measure the network on people's games: its first choices and its speed
    Bench {
        /// Games in SGF, one to a line
        records: PathBuf,

        /// A file that train wrote [default: the built-in weights]
        #[arg(long, value_name = "FILE")]
        weights: Option<PathBuf>,

        #[command(flatten)]
        bench: Bench,
    },
    /// Learn weights like the built-in ones
    #[cfg(feature = "training")]
    #[command(hide = true)]
    Train(train::Training),
}

impl Script {
    /// `level` and `earlier` are the level and the rules, if they were given before the command.
    pub fn run(self, level: Option<Level>, earlier: Option<Choice>, session: &mut Session) -> Flow {
        let chosen = |own: rules::Args| own.rules.or(earlier).unwrap_or_default();
        match self {
            Self::Score(GameFile { file, number, rules }) => {
                let record = format::open(&file, number, chosen(rules), session)?;
                let score = Score::new(&record, chosen(rules));
                for warning in score.warnings {
                    session.console.warn(format_args!("warning: {warning}"))?;
                }
                session.say(result(score.lead))
            }
            Self::Estimate(GameFile { file, number, rules }) => {
                let record = format::open(&file, number, chosen(rules), session)?;
                let mut state = State::at_end_of(&record);
                state.rules = chosen(rules).given(record.rules);
                session.say(super::estimate::message(&state, &session.wording()).text)
            }
            Self::Gtp { gtp, rules } => {
                let rules = chosen(rules);
                let terms = gtp::GtpSettings { komi: rules.given(None).usual_komi(), rules };
                gtp.serve(terms, Some(EXTENSION), level, session)
            }
            Self::Bench { records, weights, bench } => {
                let own = weights.as_deref().map(read_weights).transpose()?;
                measure(own.as_ref(), &records, &bench, session)
            }
            #[cfg(feature = "training")]
            Self::Train(training) => training.run(session),
        }
    }
}

fn read_weights(path: &Path) -> anyhow::Result<Network> {
    let read = || {
        let bytes = files::read_whole(files::open(path)?, 2)?;
        Network::from_bytes(&bytes)
            .ok_or_else(|| FileError::new("these are not weights that go train wrote"))
    };
    read().map_err(|fault| fault.in_file(path.display()))
}

fn measure(
    network: Option<&Network>,
    records: &Path,
    bench: &Bench,
    session: &mut Session,
) -> Flow {
    let records = Collection::open(records)?;
    let game = |seed: Seed| first_choices(network, &records.any_record(&mut seed.start_rng()));
    let (games, cost) = bench.play(BENCH_GAMES, session, game)?;
    let guesses = games.concat();
    let right = guesses.iter().filter(|&&is_right| is_right).count();
    session.say(format_args!(
        "positions: {}\nfirst choice: {}\npositions per cpu second: {:.0}\n{}",
        guesses.len(),
        share(right as f64, guesses.len()),
        guesses.len() as f64 / cost.as_secs_f64().max(1e-6),
        cost_per_game(cost, games.len())
    ))
}
