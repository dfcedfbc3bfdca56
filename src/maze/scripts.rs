//! The maze's commands for scripts: `check`, `solve`, `generate` and `import`.

use std::path::{Path, PathBuf};

use super::engine::{self, Difficulty};
use super::format::{Digit, MapFile, import_file};
use super::map_loader::{find_map, names_pack, read_draft};
use super::pack::map_files;
use super::state::MAX_SIDE;
use crate::console::visible;
use crate::front::{Flow, Session, Stop, within};
use crate::model::grid::Size;
use crate::words::counted;

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print every fault of each map, or its shortest route's length and its spare moves
    Check {
        /// Map files, folders of maps, or - for stdin
        #[arg(default_value = "-", value_name = "FILE")]
        files: Vec<PathBuf>,

        /// Print one map with a correct header, which it need not have at all
        #[arg(long)]
        fix: bool,
    },
    /// Print a shortest route, a direction a line
    Solve {
        /// A map file, a built-in map's name, or - for stdin
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Print a new map that can be won
    Generate {
        /// From 1 to 4096; the default suits the level
        #[arg(long, value_name = "R", value_parser = within(1..=MAX_SIDE))]
        rows: Option<usize>,

        /// From 1 to 4096; the default suits the level
        #[arg(long, value_name = "C", value_parser = within(1..=MAX_SIDE))]
        cols: Option<usize>,

        /// Harder maps have fewer loops, more dead ends and fewer spare moves
        #[arg(long, value_name = "L", default_value = "medium", ignore_case = true)]
        level: Difficulty,
    },
    /// Print the map for a drawing, a grid of 0 and 1, or a micromouse contest's maze
    Import {
        /// A maze with S for its start and E or G for its exit, or - for stdin
        #[arg(default_value = "-")]
        file: PathBuf,

        /// The digit that is a wall in a grid of 0 and 1; the default is the one that leaves a route
        #[arg(long, value_name = "DIGIT")]
        wall: Option<Digit>,
    },
}

impl Script {
    pub fn run(self, session: &mut Session) -> Flow {
        match self {
            Self::Check { files, fix } => check(&files, fix, session),
            Self::Solve { file } => solve(&file, session),
            Self::Generate { rows, cols, level } => {
                let usual = level.usual_size();
                let size = Size {
                    rows: rows.unwrap_or(usual.rows),
                    columns: cols.unwrap_or(usual.columns),
                };
                generate(size, level, session)
            }
            Self::Import { file, wall } => import(&file, wall, session),
        }
    }
}

fn check(paths: &[PathBuf], fixes: bool, session: &mut Session) -> Flow {
    if fixes && (paths.len() > 1 || names_pack(&paths[0])) {
        return Err(Stop::Misused("--fix prints one map, so it takes one file"));
    }
    let listed = |path: &PathBuf| match names_pack(path) {
        true => map_files(path)
            .map_or_else(|error| vec![Err(error)], |it| it.into_iter().map(Ok).collect()),
        false => vec![Ok(path.clone())],
    };
    let mut outcome = Ok(());
    for path in paths.iter().flat_map(listed) {
        match path.map_err(Stop::from).and_then(|path| check_one(&path, fixes, session)) {
            Err(Stop::Refused(error)) => session.console.warn(format_args!("error: {error}"))?,
            Err(Stop::Reported) => {}
            checked => {
                checked?;
                continue;
            }
        }
        outcome = Err(Stop::Reported);
    }
    outcome
}

fn check_one(path: &Path, fixes: bool, session: &mut Session) -> Flow {
    let draft = read_draft(path, session)?;
    let name = if path == Path::new("-") { "stdin".into() } else { path.to_string_lossy() };
    let report = |(length, spare)| {
        let length = counted(length, "move");
        format!("{}: the shortest route is {length}, with {spare} to spare\n", visible(&name))
    };
    let faults = match if fixes { draft.fixed() } else { draft.check().map(report) } {
        Ok(text) => return Ok(session.console.write(&text)?),
        Err(faults) => faults,
    };
    for fault in faults {
        session.console.warn(format_args!("error: {}", fault.in_file(&name)))?;
    }
    Err(Stop::Reported)
}

fn solve(path: &Path, session: &mut Session) -> Flow {
    let MapFile { map, route, .. } = find_map(path, session)?;
    for steps in route.chunks(4096) {
        let lines = steps.iter().flat_map(|direction| [direction.word(), "\n"]);
        session.console.write(&String::from_iter(lines))?;
    }
    if route.len() > map.moves as usize {
        let (needed, allowed) = (route.len(), map.moves);
        let warning = format!("warning: the map allows {allowed} of the {needed} moves needed");
        session.console.warn(warning)?;
    }
    Ok(())
}

fn import(path: &Path, wall: Option<Digit>, session: &mut Session) -> Flow {
    session.invite_input(path, "a maze, and then end the input")?;
    Ok(session.console.write(&import_file(path, wall)?.to_string())?)
}

fn generate(size: Size, level: Difficulty, session: &mut Session) -> Flow {
    if size.area() < 2 {
        return Err(Stop::Misused("a map of 1 by 1 has no room for both a player and an exit"));
    }
    let map = engine::generate(size, level, &mut session.seeds.take_next().start_rng());
    Ok(session.console.write(&map.to_string())?)
}
