//! Tetris: its arguments.

mod action;
mod advice;
mod drawing;
mod engine;
mod narration;
mod piece;
mod prompt;
mod score;
mod scripts;
mod state;
mod well;

use std::fmt::{self, Display};

use crate::play::{Arguments, Flow, Level, Players, Session, Who, launch};
use prompt::Tetris;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Mode {
    Marathon,
    #[value(aliases = ["40", "40-line", "40-lines"])]
    Sprint,
}

impl Mode {
    fn goal(self) -> usize {
        match self {
            Self::Marathon => 150,
            Self::Sprint => 40,
        }
    }
}

impl Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::words::write_choice(self, formatter)
    }
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games tetris --mode sprint       Clear 40 lines
  cli-games tetris --watch             Watch the AI
  cli-games tetris bench --games 100   Measure it")]
pub struct Args {
    /// Play to 150 lines, or to 40
    #[arg(long, value_name = "M", default_value = "marathon", ignore_case = true)]
    mode: Mode,

    /// Let the AI play
    #[arg(long)]
    watch: bool,

    #[command(subcommand)]
    script: Option<scripts::Script>,
}

impl Arguments for Args {
    type Game = Tetris;

    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)] = &[("", "")];
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str] = &["x", "w1x", "z7x", "aa", "d", "c", "v", "w", "cx"];

    fn run(self, session: &mut Session) -> Flow {
        let player = if self.watch { Who::Computer(Level::Best) } else { Who::Human };
        match self.script {
            Some(script) => script.run(session),
            None => launch(Tetris(self.mode), Players([player, Who::Human]), session),
        }
    }
}
