//! Reversi's commands for scripts: `solve`, `gtp`, `nboard` and `train`.

use std::path::PathBuf;

use super::engine;
use super::format::read_obf;
use super::gtp::GtpPosition;
use super::state::Move;
use crate::front::{Flow, Session, Threads, answer_lines, gtp};
use crate::model::Level;
use crate::model::komi::Komi;

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print a best move and the exact score of each position
    #[command(after_help = "\
A position is 64 squares from a1 to h8, row by row, as X, O or -, and then X or
O for the side to move. The score is that side's final margin.")]
    Solve {
        /// A position a line, in OBF [default: stdin]
        file: Option<PathBuf>,

        #[command(flatten)]
        threads: Threads,
    },
    /// Play for another program, through the Go Text Protocol
    Gtp(gtp::Args),
    /// Play and analyse for another program, through the NBoard protocol
    Nboard,
    /// Learn weights like the built-in ones
    #[cfg(feature = "training")]
    #[command(hide = true)]
    Train {
        /// A new file for the weights, which is also written now and then on the way
        file: PathBuf,

        /// How many games to learn from
        #[arg(long, value_name = "N")]
        games: u64,

        /// Learn the network that corrects the built-in patterns for `best`
        #[arg(long)]
        network: bool,
    },
}

impl Script {
    pub fn run(self, level: Option<Level>, session: &mut Session) -> Flow {
        match self {
            Self::Solve { file, threads } => {
                answer_lines(file.as_deref(), session, |line, progress| {
                    let board = read_obf(line)?;
                    let keep_going = &mut progress.into_callback("Solving");
                    let (score, best) =
                        engine::solve_with(threads.count(), board, keep_going).unwrap_or_default();
                    Ok(match best {
                        Some(best) => format!("{} {score}", Move(best)),
                        None if board.passed().moves() == 0 => format!("- {score}"),
                        None => format!("pass {score}"),
                    })
                })
            }
            Self::Gtp(gtp) => gtp.serve::<GtpPosition>(
                gtp::GtpSettings { komi: Komi::USUAL, rules: () },
                None,
                level,
                session,
            ),
            Self::Nboard => super::nboard::serve(session),
            #[cfg(feature = "training")]
            Self::Train { file, games, network } => {
                use super::engine::training::{NetworkTrainer, PatternTrainer};
                use crate::front::training::train;
                let seed = session.seeds.take_next();
                match network {
                    true => train(NetworkTrainer::new(seed), games, &file, session),
                    false => train(PatternTrainer::new(seed), games, &file, session),
                }
            }
        }
    }
}
