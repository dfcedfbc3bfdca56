//! Reversi's commands for scripts: `solve`, `gtp`, `nboard` and `train`.

use std::path::PathBuf;

use super::engine::{self, NetworkTrainer, Trainer};
use super::format::read_obf;
use super::gtp::GtpPosition;
use super::state::Move;
use crate::front::{Flow, Session, Threads, answer_lines, gtp, train};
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
                    let (score, best) = engine::solve_with(
                        threads.count(),
                        board,
                        &mut progress.into_callback("Solving"),
                    )
                    .unwrap_or_default();
                    let no_move = if board.passed().moves() == 0 { "-" } else { "pass" };
                    Ok(format!(
                        "{} {score}",
                        best.map_or(no_move.to_owned(), |best| Move(best).to_string())
                    ))
                })
            }
            Self::Gtp(gtp) => gtp.serve::<GtpPosition>(
                gtp::Terms { komi: Komi::USUAL, rules: () },
                None,
                level,
                session,
            ),
            Self::Nboard => super::nboard::serve(session),
            Self::Train { file, games, network: true } => {
                train(NetworkTrainer::new(session.take_next_seed()), games, &file, session)
            }
            Self::Train { file, games, network: false } => {
                train(Trainer::new(session.take_next_seed()), games, &file, session)
            }
        }
    }
}
