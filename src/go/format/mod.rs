//! SGF, the file format of other Go programs.

mod collection;
mod reading;
mod syntax;
#[cfg(test)]
mod tests;
mod writing;

use std::fs::File;
use std::path::Path;

use super::record::Record;
use super::rules::{Choice, RuleSet};
use super::state::State;
use crate::files::{self, Fault};
pub use collection::Collection;

const MAX_MEBIBYTES: u64 = 16;

/// Reads an SGF file, to be used under the `chosen` rules. The path `-` stands for stdin.
pub fn read_file(path: &Path, chosen: Choice) -> anyhow::Result<Record> {
    let (source, name) = files::open_or_stdin(path);
    let bytes = source.and_then(|source| files::read_whole(source, MAX_MEBIBYTES));
    bytes
        .and_then(|bytes| reading::record(&bytes, chosen.given(None)))
        .map_err(|fault| fault.in_file(name))
}

/// `None` for bytes in which no game tree opens.
pub fn read_record(bytes: &[u8]) -> Option<Result<Record, Fault>> {
    (bytes.contains(&b'(') && bytes.contains(&b'[')).then(|| reading::record(bytes, RuleSet::Area))
}

/// Writes the game as SGF. It replaces only a file that this program wrote, since any other may
/// hold comments and variations.
pub fn write_file(path: &Path, state: &State) -> Result<(), Fault> {
    let is_ours = |path: &Path| {
        let bytes = files::read_whole(File::open(path)?, MAX_MEBIBYTES).unwrap_or_default();
        Ok(bytes.starts_with(writing::HEADER.as_bytes()))
    };
    let text = writing::text(state);
    // Nothing is written that could not be read back.
    reading::record(text.as_bytes(), state.rules)?;
    files::write_over(path, text.as_bytes(), "a game that cli-games wrote", is_ours)
}
