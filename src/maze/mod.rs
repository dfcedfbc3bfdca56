//! The maze: its arguments.

mod advice;
mod built_in;
mod choosing;
mod drawing;
mod engine;
mod format;
mod loading;
mod narration;
mod prompt;
mod scripts;
mod state;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::Fault;
use crate::front::{Arguments, Flow, Session, Stop};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart, Setup};
use built_in::{BuiltIn, MAPS};
use state::{Map, State};

/// In a save: the map that the map prompt offers next, or `REPLAY`.
const NEXT_MAP: &str = "next map";
const REPLAY: &str = "same";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games maze                                 Choose a built-in or random map
  cli-games maze maps/example.txt                Play a map file
  cli-games maze generate --level hard > my.txt  Make a map
  cli-games maze solve my.txt                    Print a shortest route")]
pub struct Args {
    /// A map file, a built-in map's name, random, or - for stdin
    file: Option<PathBuf>,
}

impl Arguments for Args {
    type Game = Maze;
    type Script = scripts::Script;

    #[cfg(test)]
    const SAMPLES: &[&str] = &["garden", "example"];

    fn game(self, session: &mut Session) -> Flow<Maze> {
        if self.file.is_none() && (session.from_menu || session.console.reads_terminal()) {
            return Ok(Maze { map: Arc::new(MAPS[0].map()), offer: Some(&MAPS[0]) });
        }
        let map = loading::find_map(self.file.as_deref().unwrap_or(Path::new("-")), session)?;
        Ok(Maze { map: Arc::new(map), offer: None })
    }

    fn run(self, script: Self::Script, _: Option<Level>, session: &mut Session) -> Flow {
        match self.file {
            Some(_) => Err(Stop::Misused("a map to play cannot come before a command")),
            None => script.run(session),
        }
    }
}

pub struct Maze {
    map: Arc<Map>,
    /// If each game's map is asked for, the one that Enter chooses.
    offer: Option<&'static BuiltIn>,
}

impl Setup for Maze {
    type State = State;

    const NAME: &str = "maze";
    const CHANGING_OPTIONS: &[&str] = &[NEXT_MAP];
    const SAVED_SEATS: usize = 0;

    fn start(&mut self, _: Seed, _: usize) -> History<State> {
        History::new(State::new(Arc::clone(&self.map)))
    }

    fn save(&self, start: &State) -> SavedStart {
        let next = self.offer.map_or(REPLAY, |offer| offer.name);
        SavedStart { options: vec![(NEXT_MAP, next.to_owned())], position: start.map().to_string() }
    }

    fn restore(save: &Save) -> Result<(Self, State), Fault> {
        let map = Arc::new(format::read_lines(save.position())?);
        // A save from a release with more maps still opens.
        let next: String = save.field(NEXT_MAP)?;
        let offer = (next != REPLAY).then(|| BuiltIn::named(&next).unwrap_or(&MAPS[0]));
        Ok((Self { map: Arc::clone(&map), offer }, State::new(map)))
    }
}
