//! The Game of Life: its options, and how they start a game.

mod blocks;
mod classics;
mod coach;
mod controls;
mod drawing;
mod engine;
mod format;
mod grid;
mod moves;
mod narration;
mod neighbourhoods;
mod pattern;
mod prompt;
mod rule;
mod scripts;
mod start;
mod state;
mod window;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, Session, Stop};
use crate::midend::{Facts, Setup};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use format::parser;
use pattern::Pattern;
use rule::Rule;
use scripts::Script;
use start::{load, on_torus};
use state::State;

pub const ENTRY: Entry = Entry {
    #[cfg(test)]
    samples: &["", "soup --wrap"],
    #[cfg(test)]
    sample_lines: &["step 9", "c4", "left", "fit", "zoom out", "soup", "load pi", "rule b36s23"],
    ..Entry::new::<Args>(prompt::prompt_loop)
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games life acorn                            Start with a classic
  cli-games life pattern.rle                      Start with a file
  cli-games life soup --wrap                      Fill a board that wraps around
  cli-games life run acorn --generations 1000000  Print the population")]
pub struct Args {
    /// A pattern file, a classic's name, or soup [default: gun]
    file: Option<PathBuf>,

    /// A rule such as B36/S23, B2-a/S12 or B3/S23:T40,20, in place of the pattern's own
    #[arg(long, global = true)]
    rule: Option<Rule>,

    /// Play on a board that fits the screen, and wraps around at its edges
    #[arg(long)]
    wrap: bool,
}

impl Arguments for Args {
    type Options = Life;
    type Script = Script;

    fn options(self, session: &mut Session) -> Flow<Life> {
        let file = self.file.as_deref().unwrap_or(Path::new("gun"));
        if file == Path::new("-") {
            return Err(Stop::Misused("only life run reads a pattern from stdin"));
        }
        let pattern = match self.wrap {
            true if self.rule.is_some_and(|rule| rule.grid.is_some()) => {
                return Err(Stop::Misused("--wrap chooses the grid, so --rule cannot name one"));
            }
            true => on_torus(file, self.rule, session)?,
            false => load(file, self.rule, session)?,
        };
        Ok(Life { is_soup: start::names_soup(file), ..Life::of(pattern) })
    }

    fn run(self, Script::Run(run): Script, _: Option<Level>, session: &mut Session) -> Flow {
        match self.file {
            Some(_) => Err(Stop::Misused("a pattern to play cannot come before a command")),
            None if self.wrap => {
                Err(Stop::Misused("a script has no screen to fit: give --rule B3/S23:T40,20"))
            }
            None => run.run(self.rule, session),
        }
    }
}

/// Life's options hold the starting pattern as it was read.
#[derive(Clone)]
pub struct Life {
    pattern: Arc<Pattern>,
    /// The pattern is written out once, since a terminal saves after every move.
    as_text: Arc<OnceLock<String>>,
    /// A first game takes its random cells from its seed, and later ones play them again.
    is_soup: bool,
}

impl Life {
    fn of(pattern: Pattern) -> Self {
        Self { pattern: pattern.into(), as_text: Arc::default(), is_soup: false }
    }
}

impl Setup for Life {
    type State = State;

    const FACTS: Facts = Facts {
        has_goal: false,
        max_actions: 1000,
        watching_delay: Duration::from_millis(100),
        words_in_play: &["step", "run", "fit", "zoom", "load", "soup", "clear", "rule"],
        ..Facts::of::<Self>("life")
    };

    fn start(&mut self, seed: Seed, number: usize) -> History<State> {
        let rule = self.pattern.rule;
        if self.is_soup
            && number == 0
            && let Ok(pattern) = Pattern::centred(state::soup(rule, &mut seed.start_rng()), rule)
        {
            *self = Self { is_soup: true, ..Self::of(pattern) };
        }
        History::new(State::new(&self.pattern))
    }

    fn save(&self, _: &State) -> SavedStart {
        let position = self.as_text.get_or_init(|| self.pattern.text()).clone();
        SavedStart { position, ..SavedStart::default() }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let pattern = parser::read_lines(save.position())?;
        let start = State::new(&pattern);
        Ok((Self::of(pattern), start))
    }
}
