//! 2048: its options, and how they start a game.

mod board;
mod coach;
mod controls;
mod drawing;
mod engine;
mod narration;
mod prompt;
mod scripts;
mod state;

use std::time::Duration;

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, Session};
use crate::midend::{Facts, Setup};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use board::{Board, MAX_TILE, parse_tile, value};
use state::{CONTINUE, State};

pub const ENTRY: Entry = Entry {
    open: prompt::ask_to_watch,
    #[cfg(test)]
    samples: &["\nn\n", "--target 16\nn\n"],
    ..Entry::new::<G2048>(prompt::prompt_loop)
};

#[derive(Clone, clap::Args)]
#[command(after_help = "\
Examples:
  cli-games 2048                   Play, or watch the AI
  cli-games 2048 --target 8192     Play to a higher tile
  cli-games 2048 bench --games 10  Measure the AI")]
pub struct G2048 {
    /// The tile that wins
    #[arg(long, value_name = "N", default_value = "2048", value_parser = parse_target)]
    target: u32,

    /// The AI's strength
    #[arg(long, value_name = "L", default_value = "hard", ignore_case = true)]
    #[arg(global = true)]
    level: Level,

    /// This game's highest tile, which undo does not lower.
    #[arg(skip)]
    peak: u32,

    #[arg(skip)]
    high_score: u32,
}

impl Arguments for G2048 {
    type Options = Self;
    type Script = scripts::Script;

    fn options(self, _: &mut Session) -> Flow<Self> {
        Ok(self)
    }

    fn run(self, script: Self::Script, _: Option<Level>, session: &mut Session) -> Flow {
        script.run(self.level, session)
    }
}

impl Setup for G2048 {
    type State = State;

    const FACTS: Facts = Facts {
        changing_options: &["level", "highest tile"],
        watching_delay: Duration::from_millis(60),
        words_at_end: &[CONTINUE],
        ..Facts::of::<Self>("2048")
    };

    fn start(&mut self, seed: Seed, _: usize) -> History<State> {
        self.peak = 0;
        History::new(State::new(Board::opening(&mut seed.start_rng()), self.target))
    }

    fn save(&self, start: &State) -> SavedStart {
        let options = vec![
            ("target", self.target.to_string()),
            ("level", self.level.to_string()),
            ("highest tile", self.peak.to_string()),
        ];
        SavedStart { options, position: start.board().to_string() }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let target = save.field_with("target", |text| parse_target(text).ok())?;
        let peak = value(save.field_with("highest tile", parse_tile)?);
        let cells = Vec::from_iter(save.position().map(|(_, row)| row)).join(" ");
        let damaged = |cause| FileError::new(format!("the start is damaged: {cause}"));
        let start = State::new(cells.parse().map_err(damaged)?, target);
        Ok((Self { target, level: save.choice("level")?, peak, high_score: 0 }, start))
    }

    fn variant(&self, start: &State) -> String {
        start
            .target()
            .filter(|&target| target != 2048)
            .map_or(String::new(), |it| format!("to-{it}"))
    }

    fn ai_level(&self) -> Level {
        self.level
    }

    fn set_level(&mut self, level: &str) -> Result<String, String> {
        self.level = Level::typed(level, None)?;
        Ok(format!("The AI now plays at level {}.", self.level))
    }

    fn observe(&mut self, state: &State, high_score: &mut u32) {
        self.peak = self.peak.max(state.board().highest());
        *high_score = self.peak.max(*high_score);
        self.high_score = *high_score;
    }
}

fn parse_target(text: &str) -> Result<u32, String> {
    let target = parse_tile(text).map(value).filter(|&target| target >= 4);
    target.ok_or_else(|| format!("choose a power of two from 4 to {MAX_TILE}"))
}
