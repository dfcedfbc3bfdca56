//! Reversi's commands for scripts: `solve`, `gtp` and `train`.

use std::path::{Path, PathBuf};

use super::board::Board;
use super::engine::{self, BATCH, Trainer};
use super::state::{Move, State};
use crate::console::{bar, quoted};
use crate::files::{self, Fault};
use crate::gtp;
use crate::play::{Flow, Level, Session, answer_lines};

/// Each further square takes about three times as long, and this many can take hours.
const MAX_EMPTY: u32 = 36;
const GAMES_BETWEEN_CHECKPOINTS: u64 = 50 * BATCH;

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print a best move and the exact score of each position
    #[command(after_help = "\
A position is 64 squares from a1 to h8, row by row, as X, O or -, and then X or
O for the side to move. The score is that side's final margin.")]
    Solve {
        /// A position a line, in OBF [default: stdin]
        file: Option<PathBuf>,
    },
    /// Play for another program, through the Go Text Protocol
    Gtp(gtp::Args),
    /// Learn weights like the built-in ones
    Train {
        /// A new file for the weights, which is also written now and then on the way
        file: PathBuf,

        /// How many games to learn from
        #[arg(long, value_name = "N")]
        games: u64,
    },
}

impl Script {
    pub fn run(self, level: Option<Level>, session: &mut Session) -> Flow {
        match self {
            Self::Solve { file } => answer_lines(file.as_deref(), session, |line, progress| {
                let board = read_obf(line)?;
                let (score, best) =
                    engine::solve(board, &mut progress.telling("Solving")).unwrap_or_default();
                let no_move = if board.passed().moves() == 0 { "-" } else { "pass" };
                Ok(format!(
                    "{} {score}",
                    best.map_or(no_move.to_owned(), |best| Move(best).to_string())
                ))
            }),
            Self::Gtp(gtp) => gtp.serve::<State>(level, session),
            Self::Train { file, games } => train(&file, games, session),
        }
    }
}

/// What follows the side to move is ignored. The error is the cause.
pub fn read_obf(line: &str) -> Result<Board, String> {
    let position = line.split([';', '%', '#']).next().unwrap_or_default();
    let (mut squares, mut words) = (Vec::new(), position.split([' ', '\t', ',']));
    while squares.len() <= 64
        && let Some(word) = words.next()
    {
        for symbol in word.chars() {
            squares.push(match symbol.to_ascii_uppercase() {
                'X' | '*' | 'B' => Some(true),
                'O' | '0' | 'W' => Some(false),
                '-' | '.' => None,
                _ => return Err(format!("{} is not X, O or -", quoted(&symbol.to_string()))),
            });
        }
    }
    let (mover, squares) = match squares.split_last() {
        Some((Some(mover), squares)) if squares.len() == 64 => (*mover, squares),
        Some((None, squares)) if squares.len() == 64 => {
            return Err("the side to move must be X or O".to_owned());
        }
        _ => {
            return Err(format!(
                "64 squares and the side to move make 65 symbols, not {}",
                squares.len()
            ));
        }
    };
    let discs = |side| {
        (0..64).filter(|&square| squares[square] == Some(side)).map(|square| 1 << square).sum()
    };
    let board = Board { own: discs(mover), other: discs(!mover) };
    match board.empty_count() {
        count if count > MAX_EMPTY && board.moves() | board.passed().moves() != 0 => {
            Err(format!("{count} squares are empty, and at most {MAX_EMPTY} can be solved"))
        }
        _ => Ok(board),
    }
}

fn train(file: &Path, games: u64, session: &mut Session) -> Flow {
    let named = |error| Fault::from(error).in_file(file.display());
    std::fs::File::create_new(file).map_err(named)?;
    let (mut trainer, mut done) = (Trainer::new(session.take_next_seed()), 0);
    while done < games {
        let checkpoint = games.min(done + GAMES_BETWEEN_CHECKPOINTS);
        let (mut progress, mut error) = (session.progress(), 0.0);
        while done < checkpoint {
            let batch = BATCH.min(games - done);
            error = trainer.practise(batch, done as f32 / games as f32);
            done += batch;
            progress.show(|| format!("{} of {games} games", bar(done, games)));
        }
        files::write_whole(file, &trainer.weights_file()).map_err(named)?;
        drop(progress);
        session.say(format_args!("mean error at game {done}: {error:.2} discs"))?;
        session.console.flush()?;
    }
    Ok(())
}
