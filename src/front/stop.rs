//! The ways out of a prompt, carried up by `?` so that no inner prompt can swallow them.

use std::io;

use crate::console::{Answer, StdinError};
use crate::files::FileError;
use crate::midend::FrontCommand;

#[derive(Debug)]
pub enum Stop {
    /// The player left, input ended, or nobody reads the output any more.
    Exit,
    Menu,
    /// A game could not start. The menu reports this and asks again.
    Refused(anyhow::Error),
    /// Arguments that are valid one by one do not go together.
    Misused(&'static str),
    /// An argument is wrong in a way that its grammar cannot tell.
    Invalid(String),
    /// Some input was bad, and stderr has said why.
    Reported,
    /// Stdin or stdout failed.
    Broken(anyhow::Error),
}

pub type Flow<T = ()> = Result<T, Stop>;

/// Only the console's errors come this way. A file's errors become a `FileError` first.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.downcast::<StdinError>() {
            Ok(StdinError(error)) => Self::Broken(FileError::from(error).in_file("stdin")),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Self::Exit,
            Err(error) => Self::Broken(FileError::from(error).in_file("stdout")),
        }
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Refused(error)
    }
}

/// Every typed line passes through here before any prompt sees it.
pub fn leave_if_asked(line: &str) -> Flow {
    match FrontCommand::parse(line) {
        Some(FrontCommand::Quit) => Err(Stop::Exit),
        Some(FrontCommand::Menu) => Err(Stop::Menu),
        _ => Ok(()),
    }
}

pub fn line_or_leave(answer: Answer) -> Flow<String> {
    match answer {
        Answer::EndOfInput => Err(Stop::Exit),
        Answer::Line(line) => leave_if_asked(&line).map(|()| line),
    }
}
