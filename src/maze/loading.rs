//! Reads a map from a file or from stdin.

use std::path::Path;

use super::built_in::BuiltIn;
use super::format::MapReader;
use super::state::Map;
use crate::play::{Flow, ScriptInput, Session};

/// A file wins over a built-in map of the same name.
pub fn find_map(path: &Path, session: &mut Session) -> Flow<Map> {
    match path.to_str().and_then(BuiltIn::named) {
        Some(built_in) if !path.is_file() => Ok(built_in.map()),
        _ => load(path, session),
    }
}

/// `-` stands for stdin, which is read only to the last declared row, since moves may follow.
pub fn load(path: &Path, session: &mut Session) -> Flow<Map> {
    let (mut input, mut reader) = (ScriptInput::open(Some(path))?, MapReader::default());
    if input.is_stdin() {
        session
            .console
            .tip("Type or paste a map, starting at its header: rows, columns and moves.")?;
        session.console.skip_blank_lines();
    }
    while !(input.is_stdin() && reader.is_complete())
        && let Some((number, line)) = input.next_line_or_stop(session)?
    {
        reader.feed(number, &line).map_err(|fault| input.named(fault))?;
    }
    Ok(reader.finish().map_err(|fault| input.named(fault))?)
}
