//! Connect 4: its arguments.

mod advice;
mod drawing;
mod engine;
mod narration;
mod prompt;
mod scripts;
mod state;

use crate::play::{Arguments, Flow, Session, TwoPlayerArgs, Who, launch};
use prompt::Connect4;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games connect4                     Two people take turns
  cli-games connect4 --player2 medium    You move first, against the computer
  echo 4453 | cli-games connect4 solve   Score a position exactly")]
pub struct Args {
    #[command(flatten)]
    players: TwoPlayerArgs,

    #[command(subcommand)]
    script: Option<scripts::Script>,
}

impl Arguments for Args {
    type Game = Connect4;

    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)] =
        &[("", ""), ("--player1 easy", ""), ("--player2 medium", "")];
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str] = &["1", "2", "3", "4", "5", "6", "7"];

    fn run(self, session: &mut Session) -> Flow {
        match self.script {
            Some(script) => script.run(session),
            None => launch(Connect4::default(), self.players.players(Who::Human), session),
        }
    }
}
