//! Reversi: its arguments.

mod advice;
mod board;
mod drawing;
mod engine;
mod format;
mod gtp;
mod narration;
mod prompt;
mod scripts;
mod state;

use crate::play::{Arguments, Flow, Level, Session, TwoPlayerArgs, Who, launch};
use prompt::Reversi;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games reversi                     You are Black, against medium
  cli-games reversi --player1 hard      You are White, against hard
  cli-games reversi --player2 human     Two people take turns
  cli-games reversi solve problems.obf  Solve endgames exactly")]
#[command(mut_arg("player2", TwoPlayerArgs::usually_medium))]
pub struct Args {
    #[command(flatten)]
    players: TwoPlayerArgs,

    #[command(subcommand)]
    script: Option<scripts::Script>,
}

impl Arguments for Args {
    type Game = Reversi;

    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)] = &[("", ""), ("--player2 human", "")];
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str] =
        &["d3", "c4", "f5", "e6", "d3", "c4", "f5", "e6", "c3", "f6", "e3", "c5", "d6", "f4"];

    fn run(self, session: &mut Session) -> Flow {
        match self.script {
            Some(script) => script.run(self.players.level, session),
            None => launch(Reversi, self.players.players(Who::Computer(Level::Medium)), session),
        }
    }
}
