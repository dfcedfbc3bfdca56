//! Tetris: its options, and how they start a game.

mod coach;
mod controls;
mod drawing;
mod engine;
mod goal;
mod gravity;
mod keys;
mod moves;
mod narration;
mod piece;
mod places;
mod position;
mod prompt;
mod score;
mod scripts;
mod state;
mod themes;
mod well;

use std::fmt::{self, Display};
use std::time::Duration;

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, Session};
use crate::midend::{Facts, Setup};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use crate::teaching::AnyGoal;
use state::State;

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

pub const ENTRY: Entry = Entry {
    summary_by_keys: Some("Fit falling pieces into rows, in real time"),
    read_goal: Some(|_, _| AnyGoal::new::<Tetris>(Box::new(goal::LevelTop))),
    #[cfg(test)]
    sample_lines: &["aa", "d", "c", "v", "w", "cx"],
    ..Entry::new::<Tetris>(prompt::prompt_loop)
};

#[derive(Clone, clap::Args)]
#[command(after_help = "\
Examples:
  cli-games tetris --mode sprint       Clear 40 lines
  cli-games tetris --watch             Watch the AI
  cli-games tetris bench --games 100   Measure it")]
pub struct Tetris {
    /// Play to 150 lines, or to 40
    #[arg(long, value_name = "M", default_value = "marathon", ignore_case = true)]
    mode: Mode,
}

impl Arguments for Tetris {
    type Options = Self;
    type Script = scripts::Script;

    fn options(self, _: &mut Session) -> Flow<Self> {
        Ok(self)
    }

    fn run(self, script: Self::Script, _: Option<Level>, session: &mut Session) -> Flow {
        script.run(session)
    }
}

impl Setup for Tetris {
    type State = State;

    const FACTS: Facts = Facts {
        max_actions: 20_000,
        watching_delay: Duration::from_millis(250),
        ..Facts::of::<Self>("tetris")
    };

    fn start(&mut self, seed: Seed, _: usize) -> History<State> {
        let start = State::new(State::opening(seed), self.mode.goal());
        History::new(start.expect("the opening comes from the bag"))
    }

    fn save(&self, start: &State) -> SavedStart {
        SavedStart {
            options: vec![("mode", self.mode.to_string())],
            position: position::text_of(start),
        }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let mode: Mode = save.choice("mode")?;
        let lines = Vec::from_iter(save.position().map(|(_, line)| line));
        Ok((Self { mode }, position::read_start(&lines, mode.goal()).map_err(FileError::new)?))
    }

    fn variant(&self, _: &State) -> String {
        self.mode.to_string()
    }
}
