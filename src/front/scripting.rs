//! What the games' commands for scripts share.

use std::ops::RangeInclusive;
use std::path::Path;

use clap::builder::RangedU64ValueParser;

use super::session::Session;
use super::stop::{Flow, Stop};
use crate::console::Progress;
use crate::files::{FileError, TextFile, data_line, read_stdin_as_file};

/// Parses an option's number. The error for one out of range gives the range.
pub fn within(range: RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(*range.start() as u64..=*range.end() as u64)
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use, from 1 to 64. The results are the same for any number.
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = within(1..=64))]
    threads: usize,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads
    }
}

/// A script reads a file or stdin as numbered lines. Output is flushed before any wait for more.
pub struct ScriptInput {
    name: String,
    file: Option<TextFile>,
    number: usize,
    has_bad_lines: bool,
}

impl ScriptInput {
    /// No path, or `-`, stands for stdin. A person who would have to type it is told what is `wanted`.
    pub fn open(path: Option<&Path>, wanted: &str, session: &mut Session) -> Flow<Self> {
        session.invite_input(path.unwrap_or(Path::new("-")), wanted)?;
        let path = path.filter(|&path| path != Path::new("-"));
        let name = path.map_or("stdin".to_owned(), |path| path.display().to_string());
        let file = match path {
            Some(path) => TextFile::open(path).map(Some),
            None => read_stdin_as_file(&mut session.console).map(|()| None),
        };
        let file = file.map_err(|fault| fault.in_file(&name))?;
        Ok(Self { name, file, number: 0, has_bad_lines: false })
    }

    pub fn is_stdin(&self) -> bool {
        self.file.is_none()
    }

    /// Gives the next line. One that is too long is reported and skipped.
    pub fn next_line(&mut self, session: &mut Session) -> Flow<Option<(usize, String)>> {
        while let Some(line) = self.read(session)? {
            match line {
                Ok(line) => return Ok(Some((self.number, line))),
                Err(fault) => self.refuse(fault, session)?,
            }
        }
        Ok(None)
    }

    /// Gives the next line of an input that is one whole, so that any bad line is an error.
    pub fn next_line_or_stop(&mut self, session: &mut Session) -> Flow<Option<(usize, String)>> {
        let line = self.read(session)?.transpose().map_err(|fault| self.named(fault))?;
        Ok(line.map(|line| (self.number, line)))
    }

    /// Reports a bad line, and makes `finish` fail.
    pub fn refuse(&mut self, fault: FileError, session: &mut Session) -> Flow {
        self.has_bad_lines = true;
        Ok(session.console.warn(format_args!("error: {}", self.named(fault)))?)
    }

    pub fn named(&self, fault: FileError) -> anyhow::Error {
        fault.in_file(&self.name)
    }

    pub fn finish(self) -> Flow {
        if self.has_bad_lines { Err(Stop::Reported) } else { Ok(()) }
    }

    fn read(&mut self, session: &mut Session) -> Flow<Option<Result<String, FileError>>> {
        let line = match &mut self.file {
            Some(file) => {
                if !file.has_line_ready() {
                    session.console.flush()?;
                }
                file.next_raw_line().map_err(|fault| fault.in_file(&self.name))?
            }
            None => session.console.read()?,
        };
        self.number += 1;
        Ok(line.map(|line| data_line(self.number, line)))
    }
}

/// Prints an answer to each line at once. Blank lines and `#` comments get none. A line that
/// `answer` refuses is reported with that cause.
pub fn answer_lines(
    path: Option<&Path>,
    session: &mut Session,
    mut answer: impl FnMut(&str, Progress) -> Result<String, String>,
) -> Flow {
    let mut input = ScriptInput::open(path, "positions, one to a line", session)?;
    while let Some((number, line)) = input.next_line(session)? {
        let line = line.trim();
        if !line.is_empty() && !line.starts_with('#') {
            let answered = answer(line, Progress::start());
            match answered {
                Ok(text) => session.say(text)?,
                Err(cause) => input.refuse(FileError::at(number, cause), session)?,
            }
            session.console.flush()?;
        }
    }
    input.finish()
}
