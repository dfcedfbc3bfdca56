//! Connect 4: its options, and how they start a game.

mod coach;
mod controls;
mod drawing;
mod engine;
mod format;
mod narration;
mod practice;
mod prompt;
mod scripts;
mod state;

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, Session};
use crate::midend::{Facts, Setup};
use crate::model::{History, Level, Seed};
use crate::records::Save;
use crate::teaching::Exercise;
use scripts::Script;
use state::State;

pub const ENTRY: Entry = Entry {
    make_exercise: Some(|grade, theme, seed, _| {
        Exercise::made(practice::puzzle(grade, theme, &mut seed.start_rng()), grade, seed)
    }),
    #[cfg(test)]
    samples: &["", "--player1 easy", "--player2 medium"],
    ..Entry::new::<Connect4>(prompt::prompt_loop)
};

#[derive(Clone, clap::Args)]
#[command(after_help = "\
Examples:
  cli-games connect4                     Two people take turns
  cli-games connect4 --player2 medium    You move first, against the computer
  echo 4453 | cli-games connect4 solve   Score a position exactly")]
pub struct Connect4 {}

impl Arguments for Connect4 {
    type Options = Self;
    type Script = Script;

    fn options(self, _: &mut Session) -> Flow<Self> {
        Ok(self)
    }

    fn run(self, script: Script, _: Option<Level>, session: &mut Session) -> Flow {
        script.run(session)
    }
}

impl Setup for Connect4 {
    type State = State;

    const FACTS: Facts = Facts::of::<Self>("connect4");

    fn start(&mut self, _: Seed, _: usize) -> History<State> {
        History::new(State::default())
    }

    fn restore(_: &Save) -> Result<(Self, State), FileError> {
        Ok((Self {}, State::default()))
    }
}
