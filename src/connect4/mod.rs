//! Connect 4: its arguments.

mod advice;
mod controls;
mod drawing;
mod engine;
mod format;
mod narration;
mod picture;
mod practice;
mod prompt;
mod review;
mod scripts;
mod state;
mod symbols;

use crate::files::Fault;
use crate::front::{Arguments, Flow, Session};
use crate::model::{History, Level, Seed};
use crate::records::{Save, Setup};
use scripts::Script;
use state::State;

#[derive(Clone, clap::Args)]
#[command(after_help = "\
Examples:
  cli-games connect4                     Two people take turns
  cli-games connect4 --player2 medium    You move first, against the computer
  echo 4453 | cli-games connect4 solve   Score a position exactly")]
pub struct Connect4 {}

impl Arguments for Connect4 {
    type Game = Self;
    type Script = Script;

    #[cfg(test)]
    const SAMPLES: &[&str] = &["", "--player1 easy", "--player2 medium"];

    fn game(self, _: &mut Session) -> Flow<Self> {
        Ok(self)
    }

    fn run(self, script: Script, _: Option<Level>, session: &mut Session) -> Flow {
        script.run(session)
    }
}

impl Setup for Connect4 {
    type State = State;

    const NAME: &str = "connect4";

    fn start(&mut self, _: Seed, _: usize) -> History<State> {
        History::new(State::default())
    }

    fn restore(_: &Save) -> Result<(Self, State), Fault> {
        Ok((Self {}, State::default()))
    }
}
