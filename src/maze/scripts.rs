//! The maze's commands for scripts: `solve` and `generate`.

use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;

use super::engine::{self, Difficulty};
use super::loading::find_map;
use super::state::MAX_SIDE;
use crate::front::{Flow, Session, Stop};
use crate::model::grid::Size;

#[derive(clap::Subcommand)]
pub enum Script {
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

impl Script {
    pub fn run(self, session: &mut Session) -> Flow {
        match self {
            Self::Solve { file } => solve(&file, session),
            Self::Generate { rows, cols, level } => {
                let usual = level.usual_size();
                let size = Size {
                    rows: rows.unwrap_or(usual.rows),
                    columns: cols.unwrap_or(usual.columns),
                };
                generate(size, level, session)
            }
        }
    }
}

fn side() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_SIDE as u64)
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
    let map = engine::generate(size, level, &mut session.take_next_seed().start_rng());
    Ok(session.console.write(&map.to_string())?)
}
