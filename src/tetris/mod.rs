//! Tetris: its arguments.

mod advice;
mod controls;
mod drawing;
mod engine;
mod gravity;
mod keys;
mod moves;
mod narration;
mod picture;
mod piece;
mod places;
mod prompt;
mod review;
mod score;
mod scripts;
mod state;
mod symbols;
mod well;

use std::fmt::{self, Display};

use crate::files::Fault;
use crate::front::{Arguments, Flow, Session};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart, Setup};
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
    type Game = Self;
    type Script = scripts::Script;
    #[cfg(test)]
    const SAMPLE_LINES: &[&str] = &["aa", "d", "c", "v", "w", "cx"];

    fn game(self, _: &mut Session) -> Flow<Self> {
        Ok(self)
    }

    fn run(self, script: Self::Script, _: Option<Level>, session: &mut Session) -> Flow {
        script.run(session)
    }
}

impl Setup for Tetris {
    type State = State;

    const NAME: &str = "tetris";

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

    fn restore(save: &Save) -> Result<(Self, State), Fault> {
        let mode: Mode = save.choice("mode")?;
        let pieces: Option<Vec<Piece>> =
            save.position().flat_map(|(_, line)| line.chars()).map(Piece::from_letter).collect();
        let start = pieces.and_then(|pieces| State::new(pieces.try_into().ok()?, mode.goal()).ok());
        Ok((
            Self { mode },
            start.ok_or_else(|| Fault::new("the start must be six different pieces"))?,
        ))
    }
}
