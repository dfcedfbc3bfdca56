//! The commands of 2048 for scripts: `move`, `bench` and `train`.

use std::path::{Path, PathBuf};

use super::board::Board;
use super::engine::{self, Trainer};
use super::state::{State, key};
use crate::console::bar;
use crate::dice::Seed;
use crate::files::{self, Fault};
use crate::play::{Bench, Flow, Level, Rules, Session, answer_lines, mean, share};

const MOVES_BETWEEN_CHECKPOINTS: u64 = 500_000_000;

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
            Self::Train { file, moves } => train(&file, moves, session),
        }
    }
}

/// The game that `cli-games 2048 --seed` gives, if the AI plays it all.
fn play_to_the_end(seed: Seed, level: Level) -> State {
    let mut state = State::new(Board::opening(&mut seed.start_dice()), u32::MAX);
    while let Some(direction) = engine::choose(state.board(), level) {
        let next = state.roll(direction, &mut seed.turn_dice(state.turn()));
        assert!(next.is_some_and(|next| state.play(next).is_ok()), "the AI plays legal moves");
    }
    state
}

fn measure(bench: &Bench, level: Level, session: &mut Session) -> Flow {
    if level != Level::Easy {
        engine::warm_up();
    }
    let (games, cost) = bench.play(10, session, |seed| play_to_the_end(seed, level))?;
    session.say(format_args!(
        "mean points: {}",
        mean(games.iter().map(|game| game.points() as f64), 0)
    ))?;
    for tile in (11..=17).map(|rank| 1 << rank) {
        let reached = games.iter().filter(|game| game.board().highest() >= tile).count();
        if tile <= 32768 || reached > 0 {
            session.say(format_args!("reached {tile}: {}", share(reached, games.len())))?;
        }
    }
    let moves: u64 = games.iter().map(State::turn).sum();
    session.say(format_args!("moves: {moves}"))?;
    session.say(format_args!("cpu per move: {:.4} ms", cost.as_secs_f64() * 1000.0 / moves as f64))
}

fn train(file: &Path, moves: u64, session: &mut Session) -> Flow {
    let named = |error| Fault::from(error).in_file(file.display());
    std::fs::File::create_new(file).map_err(named)?;
    let mut trainer = Trainer::new(session.take_next_seed());
    while trainer.moves < moves {
        let checkpoint = moves.min(trainer.moves + MOVES_BETWEEN_CHECKPOINTS);
        let (mut progress, mut points) = (session.progress(), Vec::new());
        while trainer.moves < checkpoint {
            points.push(f64::from(trainer.practise()));
            progress.show(|| format!("{} of {moves} moves", bar(trainer.moves, moves)));
        }
        files::write_whole(file, &trainer.weights_file()).map_err(named)?;
        drop(progress);
        session.say(format_args!(
            "mean points to move {}: {}",
            trainer.moves,
            mean(points.into_iter(), 0)
        ))?;
        session.console.flush()?;
    }
    Ok(())
}
