//! Tetris: its options, and how they start a game.

mod coach;
mod controls;
mod drawing;
mod engine;
mod gravity;
mod keys;
mod moves;
mod narration;
mod piece;
mod places;
mod prompt;
mod score;
mod scripts;
mod state;
mod well;

use std::fmt::{self, Display};
use std::time::Duration;

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, Session};
use crate::midend::{Facts, Setup};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use piece::Piece;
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
        let pieces = start.falling.map(|falling| falling.piece).into_iter().chain(start.preview);
        SavedStart {
            options: vec![("mode", self.mode.to_string())],
            position: pieces.map(Piece::letter).chain(['\n']).collect(),
        }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let mode: Mode = save.choice("mode")?;
        let pieces: Option<Vec<Piece>> =
            save.position().flat_map(|(_, line)| line.chars()).map(Piece::from_letter).collect();
        let start = pieces.and_then(|pieces| State::new(pieces.try_into().ok()?, mode.goal()).ok());
        Ok((
            Self { mode },
            start.ok_or_else(|| FileError::new("the start must be six different pieces"))?,
        ))
    }

    fn variant(&self, _: &State) -> String {
        self.mode.to_string()
    }
}
