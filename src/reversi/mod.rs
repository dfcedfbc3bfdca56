//! Reversi: its arguments.

mod advice;
mod board;
mod controls;
mod drawing;
mod engine;
mod format;
mod gtp;
mod narration;
mod picture;
mod practice;
mod prompt;
mod records;
mod review;
mod scripts;
mod state;
mod symbols;

use crate::files::Fault;
use crate::front::{Arguments, Flow, Session};
use crate::model::{History, Level, Seed};
use crate::records::{Save, Setup};
use state::State;

#[derive(Clone, clap::Args)]
#[command(after_help = "\
Examples:
  cli-games reversi                     You are Black, against medium
  cli-games reversi --player1 hard      You are White, against hard
  cli-games reversi --player2 human     Two people take turns
  cli-games reversi solve problems.obf  Solve endgames exactly")]
pub struct Reversi {}

impl Arguments for Reversi {
    type Game = Self;
    type Script = scripts::Script;

    #[cfg(test)]
    const SAMPLES: &[&str] = &["", "--player2 human"];

    fn game(self, _: &mut Session) -> Flow<Self> {
        Ok(self)
    }

    fn run(self, script: Self::Script, level: Option<Level>, session: &mut Session) -> Flow {
        script.run(level, session)
    }
}

impl Setup for Reversi {
    type State = State;

    const NAME: &str = "reversi";

    fn start(&mut self, _: Seed, _: usize) -> History<State> {
        History::new(State::START)
    }

    fn restore(_: &Save) -> Result<(Self, State), Fault> {
        Ok((Self {}, State::START))
    }
}
