//! The maze: its arguments.

mod advice;
mod built_in;
mod choosing;
mod controls;
mod drawing;
mod engine;
mod format;
mod loading;
mod looking;
mod narration;
mod picture;
mod prompt;
mod review;
mod scripts;
mod state;
mod symbols;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::Fault;
use crate::front::{Arguments, Flow, Session, Stop};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart, Setup};
use built_in::{BuiltIn, MAPS};
use engine::Difficulty;
use state::{Map, State};

/// In a save: the map that the map prompt offers next, `REPLAY`, or `RANDOM` and a level.
const NEXT_MAP: &str = "next map";
const REPLAY: &str = "same";
const RANDOM: &str = "random";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games maze                                 Choose a built-in or random map
  cli-games maze random --level hard             Play new maps
  cli-games maze maps/example.txt                Play a map file
  cli-games maze generate --level hard > my.txt  Make a map
  cli-games maze solve my.txt                    Print a shortest route")]
pub struct Args {
    /// A map file, a built-in map's name, random, or - for stdin
    file: Option<PathBuf>,

    /// Play random maps that are so hard
    #[arg(long, value_name = "L", ignore_case = true)]
    level: Option<Difficulty>,
}

impl Arguments for Args {
    type Game = Maze;
    type Script = scripts::Script;

    #[cfg(test)]
    const SAMPLES: &[&str] = &["garden", "example"];

    fn game(self, session: &mut Session) -> Flow<Maze> {
        let is_random = self.file.as_deref().is_some_and(loading::names_random);
        let next = match (self.level, &self.file) {
            (Some(_), Some(_)) if !is_random => {
                return Err(Stop::Misused(
                    "--level is for random maps, and cannot go with another",
                ));
            }
            (Some(level), _) => Next::Random(level),
            _ if session.is_daily() && (is_random || self.file.is_none()) => {
                Next::Random(Difficulty::Medium)
            }
            _ if session.is_for_programs && is_random => Next::Random(Difficulty::Medium),
            (None, None) if session.is_for_programs => Next::Same,
            (None, None) if session.from_menu || session.console.reads_terminal() => {
                Next::Offer(&MAPS[0])
            }
            (None, file) => {
                let map = loading::find_map(file.as_deref().unwrap_or(Path::new("-")), session)?;
                return Ok(Maze { map: Arc::new(map), next: Next::Same });
            }
        };
        Ok(Maze { map: Arc::new(MAPS[0].map()), next })
    }

    fn run(self, script: Self::Script, _: Option<Level>, session: &mut Session) -> Flow {
        match self.file.is_some() || self.level.is_some() {
            true => Err(Stop::Misused("a map to play cannot come before a command")),
            false => script.run(session),
        }
    }
}

#[derive(Clone)]
pub struct Maze {
    map: Arc<Map>,
    next: Next,
}

/// Where the next game's map comes from.
#[derive(Clone, Copy)]
enum Next {
    Same,
    /// The player is asked, and Enter chooses this one.
    Offer(&'static BuiltIn),
    Random(Difficulty),
}

impl Setup for Maze {
    type State = State;

    const NAME: &str = "maze";
    const CHANGING_OPTIONS: &[&str] = &[NEXT_MAP];
    const SAVED_SEATS: usize = 0;

    fn start(&mut self, seed: Seed, _: usize) -> History<State> {
        if let Next::Random(level) = self.next {
            self.map = Arc::new(loading::random_map(level, seed));
        }
        History::new(State::new(Arc::clone(&self.map)))
    }

    fn save(&self, start: &State) -> SavedStart {
        let next = match self.next {
            Next::Same => REPLAY.to_owned(),
            Next::Offer(offer) => offer.name.to_owned(),
            Next::Random(level) => format!("{RANDOM} {level}"),
        };
        SavedStart { options: vec![(NEXT_MAP, next)], position: start.map().to_string() }
    }

    fn restore(save: &Save) -> Result<(Self, State), Fault> {
        let map = Arc::new(format::read_lines(save.position())?);
        let name: String = save.field(NEXT_MAP)?;
        let level =
            name.strip_prefix(RANDOM).map(|level| clap::ValueEnum::from_str(level.trim(), true));
        let next = match level {
            Some(Ok(level)) => Next::Random(level),
            _ if name == REPLAY => Next::Same,
            // A save from a release with more maps still opens.
            _ => Next::Offer(BuiltIn::named(&name).unwrap_or(&MAPS[0])),
        };
        Ok((Self { map: Arc::clone(&map), next }, State::new(map)))
    }
}
