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
use std::rc::Rc;

use crate::play::{Arguments, Flow, Players, Session, Stop, launch};
use built_in::MAPS;
use prompt::Maze;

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

    #[command(subcommand)]
    script: Option<scripts::Script>,
}

impl Arguments for Args {
    type Game = Maze;

    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)] = &[("garden", ""), ("example", "")];
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str] = &["up", "down", "left", "right"];

    fn run(self, session: &mut Session) -> Flow {
        let can_choose = session.from_menu || session.console.reads_terminal();
        match (self.script, self.file) {
            (Some(_), Some(_)) => Err(Stop::Misused("a map to play cannot come before a command")),
            (Some(script), None) => script.run(session),
            (None, None) if can_choose => {
                launch(Maze::Chosen { offer: &MAPS[0] }, Players::HUMAN, session)
            }
            (None, file) => {
                let map = loading::find_map(file.as_deref().unwrap_or(Path::new("-")), session)?;
                launch(Maze::Given(Rc::new(map)), Players::HUMAN, session)
            }
        }
    }
}
