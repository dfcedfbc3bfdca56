//! 2048: its options, and how they start a game.

mod board;
mod coach;
mod controls;
mod drawing;
mod engine;
mod narration;
mod position;
mod prompt;
mod scripts;
mod state;
mod themes;

use std::time::Duration;

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, Session, Stop, within};
use crate::midend::{Facts, Setup};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use board::{Board, LAST_TILE, SIDES, USUAL_SIDE, largest_tile, parse_tile, value};
use state::{CONTINUE, State};

pub const ENTRY: Entry = Entry {
    menu_options: &["--size 3 4 5 6 7 8"],
    open: prompt::ask_to_watch,
    #[cfg(test)]
    samples: &["\nn\n", "--target 16\nn\n", "--size 3\nn\n", "--size 8 --target 64\nn\n"],
    ..Entry::new::<G2048>(prompt::prompt_loop)
};

#[derive(Clone, clap::Args)]
#[command(after_help = "\
Examples:
  cli-games 2048                   Play, or watch the AI
  cli-games 2048 --target 8192     Play to a higher tile
  cli-games 2048 --size 5          Play on 5 by 5
  cli-games 2048 bench --games 10  Measure the AI")]
pub struct G2048 {
    /// The board's side, from 3 to 8
    #[arg(long, global = true, value_name = "N", default_value_t = USUAL_SIDE)]
    #[arg(value_parser = within(SIDES))]
    size: usize,

    /// The tile that wins [default: 2048, or 256 on 3 by 3]
    #[arg(long, value_name = "N", value_parser = parse_target)]
    target: Option<u32>,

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

impl G2048 {
    fn target(&self) -> u32 {
        self.target.unwrap_or(usual_target(self.size))
    }
}

impl Arguments for G2048 {
    type Options = Self;
    type Script = scripts::Script;

    fn options(self, _: &mut Session) -> Flow<Self> {
        let (target, side) = (self.target(), self.size);
        if target > largest_tile(side) {
            let range = choose_up_to(largest_tile(side));
            return Err(Stop::Invalid(format!("no {target} tile fits {side} by {side}: {range}")));
        }
        Ok(self)
    }

    fn run(self, script: Self::Script, _: Option<Level>, session: &mut Session) -> Flow {
        script.run(self.size, self.level, session)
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
        History::new(State::new(Board::opening(self.size, &mut seed.start_rng()), self.target()))
    }

    fn save(&self, start: &State) -> SavedStart {
        let mut options = vec![
            ("target", self.target().to_string()),
            ("level", self.level.to_string()),
            ("highest tile", self.peak.to_string()),
        ];
        options.extend((self.size != USUAL_SIDE).then(|| ("size", self.size.to_string())));
        SavedStart { options, position: start.board().to_string() }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let size = match save.has_field("size") {
            true => {
                save.field_with("size", |it| it.parse().ok().filter(|it| SIDES.contains(it)))?
            }
            false => USUAL_SIDE,
        };
        let fits = |target: &u32| *target <= largest_tile(size);
        let target = save.field_with("target", |it| parse_target(it).ok().filter(fits))?;
        let peak = value(save.field_with("highest tile", |it| parse_tile(it, LAST_TILE))?);
        let cells = Vec::from_iter(save.position().map(|(_, row)| row)).join(" ");
        let damaged = |cause| FileError::new(format!("the start is damaged: {cause}"));
        let start = State::new(Board::parse(&cells, size).map_err(damaged)?, target);
        let level = save.choice("level")?;
        Ok((Self { size, target: Some(target), level, peak, high_score: 0 }, start))
    }

    fn variant(&self, _: &State) -> String {
        let (side, target) = (self.size, self.target());
        let board = (side != USUAL_SIDE).then(|| format!("{side}x{side}"));
        let goal = (target != usual_target(side)).then(|| format!("to-{target}"));
        Vec::from_iter(board.into_iter().chain(goal)).join("-")
    }

    fn is_endless(&self) -> bool {
        self.size > USUAL_SIDE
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

fn usual_target(side: usize) -> u32 {
    if side < USUAL_SIDE { 256 } else { 2048 }
}

/// Parses a tile of any board. The size is not known yet, so an error gives the usual one's range.
fn parse_target(text: &str) -> Result<u32, String> {
    let target = parse_tile(text, LAST_TILE).map(value).filter(|&target| target >= 4);
    target.ok_or_else(|| choose_up_to(largest_tile(USUAL_SIDE)))
}

fn choose_up_to(largest: u32) -> String {
    format!("choose a power of two from 4 to {largest}")
}
