//! Battleship: its arguments.

mod advice;
mod drawing;
mod engine;
mod fleet;
mod narration;
mod prompt;
mod scripts;
mod state;
mod view;

use crate::play::{Arguments, Flow, Level, Players, Session, Who, launch};
use prompt::Battleship;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games battleship                     Play the computer
  cli-games battleship --level best        Play its best
  cli-games battleship bench --games 1000  Count the shots that its best needs")]
pub struct Args {
    /// Who shoots first, with the fleet that is shown: human, or a level to watch
    #[arg(long, value_name = "WHO", default_value = "human")]
    player1: Who,

    /// The same as --level
    #[arg(long, value_name = "WHO", ignore_case = true, conflicts_with = "level")]
    player2: Option<Level>,

    /// The computer's strength [default: medium; for bench, best]
    #[arg(long, global = true, value_name = "L", ignore_case = true)]
    level: Option<Level>,

    #[command(subcommand)]
    script: Option<scripts::Script>,
}

impl Arguments for Args {
    type Game = Battleship;

    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)] = &[("--level best", "")];
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str] =
        &["a1", "b2", "c3", "d4", "e5", "e6", "f5", "j10", "shuffle", "shuffle"];

    fn run(self, session: &mut Session) -> Flow {
        let enemy = Who::Computer(self.level.or(self.player2).unwrap_or(Level::Medium));
        match self.script {
            Some(script) => script.run(self.level.unwrap_or(Level::Best), session),
            None => launch(Battleship, Players([self.player1, enemy]), session),
        }
    }
}
