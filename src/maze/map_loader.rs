//! Reads a map from a file or from stdin.

use std::path::Path;

use anyhow::anyhow;

use super::built_in::BuiltIn;
use super::engine::{Difficulty, generate, moves_to_explore, shortest_route};
use super::format::{MapFile, MapReader, MapText};
use super::state::Map;
use crate::front::{Flow, ScriptInput, Session, Stop};
use crate::model::Seed;

const WANTED: &str = "a map, starting at its header: rows, columns and moves";

/// A file wins over a built-in map of the same name.
pub fn built_in_at(path: &Path) -> Option<&'static BuiltIn> {
    BuiltIn::named(path.to_str().filter(|_| !path.is_file())?)
}

pub fn find_map(path: &Path, session: &mut Session) -> Flow<MapFile> {
    let map = match built_in_at(path) {
        Some(built_in) => built_in.map(),
        None if names_random(path) => random_map(Difficulty::Medium, session.seeds.coming(), false),
        None => return load(path, session),
    };
    let route = shortest_route(&map, map.start).expect("maps have a way out");
    Ok(MapFile { map, title: None, route })
}

/// A built-in map wins over a folder of the same name, which is `./NAME`.
pub fn names_pack(path: &Path) -> bool {
    path.is_dir() && built_in_at(path).is_none() && !names_random(path) && path != Path::new("-")
}

pub fn names_random(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case(super::RANDOM) && !path.is_file()
}

/// `-` stands for stdin, which is read only to the last declared row, since moves may follow.
pub fn load(path: &Path, session: &mut Session) -> Flow<MapFile> {
    if path == Path::new("-") {
        session.console.skip_blank_lines();
    }
    let mut input = match (ScriptInput::open(Some(path), WANTED, session), namesake(path)) {
        (Err(Stop::Refused(error)), Some(name)) if session.console.reads_terminal() => {
            return Err(anyhow!("{error}; that map is built in, so try maze {name}").into());
        }
        (input, _) => input?,
    };
    let mut reader = MapReader::default();
    while !(input.is_stdin() && reader.is_complete())
        && let Some((number, line)) = input.next_line_or_stop(session)?
    {
        reader.feed(number, &line).map_err(|fault| input.named(fault))?;
    }
    Ok(reader.finish().map_err(|fault| input.named(fault))?)
}

pub fn read_draft(path: &Path, session: &mut Session) -> Flow<MapText> {
    let mut draft = MapText::default();
    if let Some(built_in) = built_in_at(path) {
        let mut lines = (1..).zip(built_in.text.lines());
        lines.try_for_each(|(at, line)| draft.feed(at, line)).expect("built-in maps are tested");
        return Ok(draft);
    }
    let mut input = ScriptInput::open(Some(path), WANTED, session)?;
    while let Some((number, line)) = input.next_line_or_stop(session)? {
        draft.feed(number, &line).map_err(|fault| input.named(fault))?;
    }
    Ok(draft)
}

/// Finds the built-in map that a missing file is named after, such as `maps/example.txt`.
fn namesake(path: &Path) -> Option<&'static str> {
    let stem = path.file_stem().filter(|_| !path.exists())?;
    Some(BuiltIn::named(stem.to_str()?)?.name)
}

/// In fog, the moves needed are those of an explorer who cannot see the shortest route.
pub fn random_map(level: Difficulty, seed: Seed, has_fog: bool) -> Map {
    let mut map = generate(level.usual_size(), level, &mut seed.start_rng());
    if has_fog {
        map.moves = level.moves_for(moves_to_explore(&map));
    }
    map
}
