//! 2048: its arguments.

mod advice;
mod board;
mod drawing;
mod engine;
mod narration;
mod prompt;
mod scripts;
mod state;

use crate::play::{Arguments, Flow, Level, Players, Session, launch};
use board::{MAX_TILE, parse_tile, value};
use prompt::G2048;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games 2048                   Play, or watch the AI
  cli-games 2048 --target 8192     Play to a higher tile
  cli-games 2048 bench --games 10  Measure the AI")]
pub struct Args {
    /// The tile that wins
    #[arg(long, value_name = "N", default_value = "2048", value_parser = parse_target)]
    target: u32,

    /// The AI's strength
    #[arg(long, value_name = "L", default_value = "hard", ignore_case = true)]
    #[arg(global = true)]
    level: Level,

    #[command(subcommand)]
    script: Option<scripts::Script>,
}

impl Arguments for Args {
    type Game = G2048;

    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)] = &[("", "n\n"), ("--target 16", "n\n")];
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str] = &["w", "a", "s", "d"];

    fn run(self, session: &mut Session) -> Flow {
        match self.script {
            Some(script) => script.run(self.level, session),
            None => launch(G2048::new(self.target, self.level, session), Players::HUMAN, session),
        }
    }
}

fn parse_target(text: &str) -> Result<u32, String> {
    let target = parse_tile(text).map(value).filter(|&target| target >= 4);
    target.ok_or_else(|| format!("choose a power of two from 4 to {MAX_TILE}"))
}
