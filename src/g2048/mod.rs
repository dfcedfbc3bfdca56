//! 2048: its arguments.

mod advice;
mod board;
mod controls;
mod drawing;
mod engine;
mod narration;
mod picture;
mod prompt;
mod review;
mod scripts;
mod state;
mod symbols;

use crate::files::Fault;
use crate::front::{Arguments, Flow, Session};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart, Setup};
use board::{Board, MAX_TILE, parse_tile, value};
use state::State;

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
    type Game = Self;
    type Script = scripts::Script;

    #[cfg(test)]
    const SAMPLES: &[&str] = &["\nn\n", "--target 16\nn\n"];

    fn game(self, _: &mut Session) -> Flow<Self> {
        Ok(self)
    }

    fn run(self, script: Self::Script, _: Option<Level>, session: &mut Session) -> Flow {
        script.run(self.level, session)
    }
}

impl Setup for G2048 {
    type State = State;

    const NAME: &str = "2048";
    const CHANGING_OPTIONS: &[&str] = &["level", "highest tile"];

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

    fn restore(save: &Save) -> Result<(Self, State), Fault> {
        let target = save.field_with("target", |text| parse_target(text).ok())?;
        let peak = value(save.field_with("highest tile", parse_tile)?);
        let cells = Vec::from_iter(save.position().map(|(_, row)| row)).join(" ");
        let damaged = |cause| Fault::new(format!("the start is damaged: {cause}"));
        let start = State::new(cells.parse().map_err(damaged)?, target);
        Ok((Self { target, level: save.choice("level")?, peak, high_score: 0 }, start))
    }
}

fn parse_target(text: &str) -> Result<u32, String> {
    let target = parse_tile(text).map(value).filter(|&target| target >= 4);
    target.ok_or_else(|| format!("choose a power of two from 4 to {MAX_TILE}"))
}
