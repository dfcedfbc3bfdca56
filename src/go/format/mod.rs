//! Reads and writes SGF, the file format of other Go programs.

mod collection;
mod parser;
mod problems;
mod scanner;
#[cfg(test)]
mod tests;
mod writer;

use std::fs::File;
use std::path::Path;

use super::record::Record;
use super::rules::Choice;
use super::state::State;
use crate::files::{self, FileError};
use crate::front::{Flow, GameNumber, Opened, Session};
pub use collection::Collection;
pub use problems::{Problem, Variation, read_problems};

const MAX_MEBIBYTES: u64 = 16;

/// Reads a game from an SGF file, and says on stderr what the user should know about that file.
pub fn open(path: &Path, number: GameNumber, rules: Choice, session: &mut Session) -> Flow<Record> {
    session.invite_input(path, "a game in SGF, and then end the input")?;
    let (opened, name) = read_file(path, number, rules)?;
    opened.announce(&name, session)
}

/// Reads a game from an SGF file, to be used under the `rules`, and gives the file's name with it.
/// The path `-` stands for stdin.
pub fn read_file(
    path: &Path,
    number: GameNumber,
    rules: Choice,
) -> anyhow::Result<(Opened<Record>, String)> {
    let (source, name) = files::open_or_stdin(path);
    let bytes = source.and_then(|source| files::read_whole(source, MAX_MEBIBYTES));
    let opened = bytes.and_then(|bytes| read_game(&bytes, number, rules));
    Ok((opened.map_err(|fault| fault.in_file(&name))?, name))
}

/// Reads a game from a file's bytes, or gives `None` if they cannot be SGF.
pub fn read_record(bytes: &[u8], number: GameNumber) -> Option<Result<Opened<Record>, FileError>> {
    (bytes.contains(&b'(') && bytes.contains(&b'[')).then(|| read_game(bytes, number, Choice::Auto))
}

fn read_game(file: &[u8], number: GameNumber, rules: Choice) -> Result<Opened<Record>, FileError> {
    number.pick(scanner::game_starts(file)?.into_iter())?.read(|start, warnings| {
        parser::record(&scanner::main_line(file, start)?, rules.given(None), warnings)
    })
}

/// Writes the game as SGF. A file is replaced only if it is still as this program wrote it, since
/// anything else in it is someone's work.
pub fn write_file(path: &Path, state: &State) -> Result<(), FileError> {
    let read = |file: &[u8]| read_game(file, GameNumber::default(), Choice::Auto);
    let is_ours = |path: &Path| {
        let bytes = files::read_whole(File::open(path)?, MAX_MEBIBYTES).unwrap_or_default();
        if !bytes.starts_with(writer::HEADER.as_bytes()) {
            return Ok(false);
        }
        match read(&bytes).is_ok_and(|opened| writer::is_text_of(&opened.game, &bytes)) {
            true => Ok(true),
            false => Err(FileError::new(
                "that file has comments or other changes that would be lost, so choose another name",
            )),
        }
    };
    let text = writer::text(state);
    // Nothing is written that could not be read back.
    read(text.as_bytes())?;
    files::write_over(path, text.as_bytes(), "a game that cli-games wrote", is_ours)
}
