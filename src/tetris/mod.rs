//! Tetris: its options, and how they start a game.

mod coach;
mod controls;
mod drawing;
mod engine;
mod goal;
mod gravity;
mod keys;
mod mode;
mod moves;
mod narration;
mod picture;
mod piece;
mod places;
mod position;
mod prompt;
mod score;
mod scripts;
mod state;
mod themes;
mod well;

use std::time::Duration;

use clap::builder::TypedValueParser;

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, Session, numbers_up_to};
use crate::midend::{Facts, Setup};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use crate::teaching::AnyGoal;
use mode::Mode;
use state::State;

const HIGHEST_LEVEL: u8 = 20;

pub const ENTRY: Entry = Entry {
    summary_by_keys: Some("Fit falling pieces into rows, in real time"),
    read_goal: Some(|_, _| AnyGoal::new::<Tetris>(Box::new(goal::LevelTop))),
    #[cfg(test)]
    sample_lines: &["aa", "d", "c", "v", "w", "cx", "f"],
    ..Entry::new::<Tetris>(prompt::prompt_loop)
};

#[derive(Clone, clap::Args)]
#[command(after_help = "\
Examples:
  cli-games tetris --mode sprint       Clear 40 lines
  cli-games tetris --keys --level 8    Play in real time, fast from the start
  cli-games tetris --watch             Watch the AI
  cli-games tetris bench --games 100   Measure it")]
pub struct Tetris {
    /// Play to 150 lines, to 40, without end, or for two minutes
    #[arg(long, value_name = "M", default_value = "marathon", ignore_case = true)]
    mode: Mode,

    /// The level to start at, from 1 to 20
    #[arg(long, value_name = "N", default_value = "1", hide_possible_values = true)]
    #[arg(value_parser = numbers_up_to(HIGHEST_LEVEL).try_map(|text| text.parse::<u8>()))]
    level: u8,
}

fn read_level(text: &str) -> Option<u8> {
    text.parse().ok().filter(|level| (1..=HIGHEST_LEVEL).contains(level))
}

impl Tetris {
    fn applied_to(&self, start: State) -> State {
        start.in_mode(self.mode, self.level)
    }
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
        let start = State::new(State::opening(seed)).expect("the opening comes from the bag");
        History::new(self.applied_to(start))
    }

    fn save(&self, start: &State) -> SavedStart {
        let level = first_level(start).map(|level| ("level", level.to_string()));
        let options = [("mode", self.mode.to_string())].into_iter().chain(level).collect();
        SavedStart { options, position: position::text_of(start) }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let level = if save.has_field("level") { save.field_with("level", read_level)? } else { 1 };
        let options = Self { mode: save.choice("mode")?, level };
        let lines = Vec::from_iter(save.position().map(|(_, line)| line));
        let start = options.applied_to(position::read_start(&lines).map_err(FileError::new)?);
        Ok((options, start))
    }

    fn variant(&self, start: &State) -> String {
        first_level(start).map_or(self.mode.to_string(), |level| format!("{}-{level}", self.mode))
    }

    fn set_level(&mut self, level: &str) -> Result<String, String> {
        let refusal = || format!("Please enter a level from 1 to {HIGHEST_LEVEL}!");
        self.level = read_level(level).ok_or_else(refusal)?;
        Ok(format!("The next game will start at level {}. Type new to start it.", self.level))
    }
}

/// Saves and records name a game's first level only if it is not the usual one.
fn first_level(start: &State) -> Option<u64> {
    Some(start.score.level()).filter(|&level| level > 1)
}
