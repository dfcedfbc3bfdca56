//! Reads a map from a file or from stdin.

use std::path::Path;

use anyhow::anyhow;

use super::built_in::BuiltIn;
use super::engine::{Difficulty, generate};
use super::format::MapReader;
use super::state::Map;
use crate::front::{Flow, ScriptInput, Session, Stop};
use crate::model::Seed;

/// A file wins over a built-in map of the same name.
pub fn find_map(path: &Path, session: &mut Session) -> Flow<Map> {
    let name = path.to_str().filter(|_| !path.is_file()).unwrap_or_default();
    match BuiltIn::named(name) {
        Some(built_in) => Ok(built_in.map()),
        None if names_random(path) => Ok(random_map(Difficulty::Medium, session.coming_seed())),
        None => load(path, session),
    }
}

pub fn names_random(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case(super::RANDOM) && !path.is_file()
}

/// `-` stands for stdin, which is read only to the last declared row, since moves may follow.
pub fn load(path: &Path, session: &mut Session) -> Flow<Map> {
    if path == Path::new("-") {
        session
            .console
            .tip("Type or paste a map, starting at its header: rows, columns and moves.")?;
        session.console.skip_blank_lines();
    }
    let mut input = match (ScriptInput::open(Some(path), session), namesake(path)) {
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

/// The built-in map that a missing file is named after, as `maps/example.txt` is outside the checkout.
fn namesake(path: &Path) -> Option<&'static str> {
    let stem = path.file_stem().filter(|_| !path.exists())?;
    Some(BuiltIn::named(stem.to_str()?)?.name)
}

pub fn random_map(level: Difficulty, seed: Seed) -> Map {
    generate(level.usual_size(), level, &mut seed.start_rng())
}
