//! Go: its arguments.

mod advice;
mod board;
mod drawing;
mod engine;
mod format;
mod gtp;
mod loading;
mod moves;
mod narration;
mod points;
mod prompt;
mod record;
mod scripts;
mod state;

use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;

use crate::model::colour::Komi;
use crate::play::{Arguments, Flow, Level, Session, Stop, TwoPlayerArgs, Who, launch};
use board::{SIZES, USUAL_SIZE, handicap_points};
use prompt::Go;
use record::Record;
use state::State;

const HANDICAP_KOMI: Komi = Komi(0.5);

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games go                             You are Black, against medium
  cli-games go --level easy --handicap 4   Start with four stones
  cli-games go --size 19 --player2 human   Two people, on the full board
  cli-games go game.sgf                    Go on from a recorded game
  cli-games go score game.sgf              Count a recorded game")]
#[command(mut_arg("player2", TwoPlayerArgs::usually_medium))]
pub struct Args {
    /// An SGF file, to go on from its last move
    #[arg(conflicts_with_all = ["size", "handicap"])]
    file: Option<PathBuf>,

    /// Lines each way: 9, 13, 19 or any other from 2 to 19 [default: 9]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(*SIZES.start() as u64..=*SIZES.end() as u64))]
    size: Option<usize>,

    /// White's points for moving second [default: 7.5, or 0.5 with a handicap]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    komi: Option<Komi>,

    /// Black starts with 2 to 9 stones, and White moves first; 1 only lowers the komi
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(..=9))]
    handicap: Option<usize>,

    #[command(flatten)]
    players: TwoPlayerArgs,

    #[command(subcommand)]
    script: Option<scripts::Script>,
}

impl Arguments for Args {
    type Game = Go;

    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)] =
        &[("--size 5 --level easy", ""), ("--size 7 --handicap 2 --player2 human", "")];
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str] =
        &["a1", "a2", "b1", "b2", "c2", "d3", "c4", "e4", "pass", "pass", "play", "done"];

    fn run(self, session: &mut Session) -> Flow {
        let sets_up =
            self.file.is_some() || self.size.or(self.handicap).is_some() || self.komi.is_some();
        let (start, moves_so_far) = match (self.script, self.file) {
            (Some(_), _) if sets_up => {
                return Err(Stop::Misused("a game to play cannot come before a command"));
            }
            (Some(script), _) => return script.run(self.players.level, session),
            (None, Some(file)) if file == Path::new("-") => {
                return Err(Stop::Misused("only go score reads a game from stdin"));
            }
            (None, Some(file)) => {
                let record = format::read_file(&file)?;
                loading::as_played(&Record { komi: self.komi.or(record.komi), ..record })
            }
            (None, None) => {
                let size = self.size.unwrap_or(USUAL_SIZE);
                (new_game(size, self.komi, self.handicap.unwrap_or(0))?, Vec::new())
            }
        };
        let game = Go { start, moves_so_far };
        launch(game, self.players.players(Who::Computer(Level::Medium)), session)
    }
}

fn new_game(size: usize, komi: Option<Komi>, handicap: usize) -> Flow<State> {
    let mut state =
        State::new(size, komi.unwrap_or(if handicap > 0 { HANDICAP_KOMI } else { Komi::USUAL }));
    if handicap > 1 {
        let misfit =
            "a handicap needs a size of 7 or more, and over 4 stones an odd size of 9 or more";
        state.give_handicap(handicap_points(size, handicap).ok_or(Stop::Misused(misfit))?);
    }
    Ok(state)
}
