//! The commands of 2048 for scripts: `move`, `bench` and `train`.

use std::path::PathBuf;

use super::board::Board;
use super::engine::{self, Trainer};
use super::state::{State, key};
use crate::front::{Bench, Flow, Session, answer_lines, mean, share, train};
use crate::model::{Level, Match, Seed};

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print the AI's move for each board: w, a, s, d, or - if it is stuck
    Move {
        /// A board a line: 16 numbers, row by row, with 0 for empty [default: stdin]
        file: Option<PathBuf>,
    },
    /// Let the AI play games to their end (10 unless told), and print its strength and cost
    Bench(Bench),
    /// Learn weights like the built-in ones
    #[command(hide = true)]
    Train {
        /// A new file for the weights, which is also written now and then on the way
        file: PathBuf,

        /// How many moves to learn from
        #[arg(long, value_name = "N")]
        moves: u64,
    },
}

impl Script {
    pub fn run(self, level: Level, session: &mut Session) -> Flow {
        match self {
            Self::Move { file } => answer_lines(file.as_deref(), session, |line, _| {
                Ok(engine::choose(line.parse()?, level).map_or('-', key).to_string())
            }),
            Self::Bench(bench) => measure(&bench, level, session),
            Self::Train { file, moves } => {
                train(Trainer::new(session.take_next_seed()), moves, &file, session)
            }
        }
    }
}

fn measure(bench: &Bench, level: Level, session: &mut Session) -> Flow {
    if level != Level::Easy {
        engine::warm_up();
    }
    let start = |seed: Seed| State::new(Board::opening(&mut seed.start_rng()), u32::MAX);
    let (games, cost) =
        bench.play(10, session, |seed| Match::play_out(start(seed), seed, level))?;
    session.say(format_args!(
        "mean points: {}",
        mean(games.iter().map(|game| game.points() as f64), 0.0..=f64::MAX, 0)
    ))?;
    for tile in (11..=17).map(|rank| 1 << rank) {
        let reached = games.iter().filter(|game| game.board().highest() >= tile).count();
        if tile <= 32768 || reached > 0 {
            session.say(format_args!("reached {tile}: {}", share(reached as f64, games.len())))?;
        }
    }
    let moves: u64 = games.iter().map(State::turn).sum();
    session.say(format_args!("moves: {moves}"))?;
    session.say(format_args!("cpu per move: {:.4} ms", cost.as_secs_f64() * 1000.0 / moves as f64))
}
