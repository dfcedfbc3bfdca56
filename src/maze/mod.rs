//! The maze: its arguments, and its commands for scripts.

mod built_in;
mod choosing;
mod engine;
mod format;
mod loading;
mod narration;
mod prompt;
mod state;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::builder::RangedU64ValueParser;

use crate::grid::Size;
use crate::play::{Arguments, Flow, Players, Session, Stop, launch};
use built_in::{BuiltIn, MAPS};
use engine::Difficulty;
use prompt::Maze;
use state::MAX_SIDE;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games maze                                 Choose a built-in or random map
  cli-games maze maps/example.txt                Play a map file
  cli-games maze generate --level hard > my.txt  Make a map
  cli-games maze solve my.txt                    Print a shortest route")]
pub struct Args {
    /// A map file, a built-in map's name, or - for stdin
    file: Option<PathBuf>,

    #[command(subcommand)]
    script: Option<Script>,
}

#[derive(clap::Subcommand)]
enum Script {
    /// Print a shortest route, a direction a line
    Solve {
        /// A map file, a built-in map's name, or - for stdin
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Print a new map that can be won
    Generate {
        /// From 1 to 4096; the default suits the level
        #[arg(long, value_name = "R", value_parser = side())]
        rows: Option<usize>,

        /// From 1 to 4096; the default suits the level
        #[arg(long, value_name = "C", value_parser = side())]
        cols: Option<usize>,

        /// Harder maps have fewer loops, more dead ends and fewer spare moves
        #[arg(long, value_name = "L", default_value = "medium", ignore_case = true)]
        level: Difficulty,
    },
}

fn side() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_SIDE as u64)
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
            (Some(Script::Solve { file }), None) => solve(&file, session),
            (Some(Script::Generate { rows, cols, level }), None) => {
                let usual = level.usual_size();
                let size = Size {
                    rows: rows.unwrap_or(usual.rows),
                    columns: cols.unwrap_or(usual.columns),
                };
                generate(size, level, session)
            }
            (None, None) if can_choose => {
                launch(Maze::Chosen { offer: &MAPS[0] }, Players::HUMAN, session)
            }
            (None, file) => {
                let map = find_map(file.as_deref().unwrap_or(Path::new("-")), session)?;
                launch(Maze::Given(Rc::new(map)), Players::HUMAN, session)
            }
        }
    }
}

/// A file wins over a built-in map of the same name.
fn find_map(path: &Path, session: &mut Session) -> Flow<state::Map> {
    match path.to_str().and_then(BuiltIn::named) {
        Some(built_in) if !path.is_file() => Ok(built_in.map()),
        _ => loading::load(path, session),
    }
}

fn solve(path: &Path, session: &mut Session) -> Flow {
    let map = find_map(path, session)?;
    let route = engine::shortest_route(&map, map.start).expect("maps have a way out");
    route.iter().try_for_each(|direction| session.say(direction))?;
    if route.len() > map.moves as usize {
        let (needed, allowed) = (route.len(), map.moves);
        let warning = format!("warning: the map allows {allowed} of the {needed} moves needed");
        session.console.warn(warning)?;
    }
    Ok(())
}

fn generate(size: Size, level: Difficulty, session: &mut Session) -> Flow {
    if size.area() < 2 {
        return Err(Stop::Misused("a map of 1 by 1 has no room for both a player and an exit"));
    }
    let map = engine::generate(size, level, &mut session.take_next_seed().start_dice());
    Ok(session.console.write(&map.to_string())?)
}
