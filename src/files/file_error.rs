//! A `FileError` says what is wrong with a file, and on which line.

use std::fmt::{self, Display};
use std::io;

#[derive(Debug, PartialEq, Eq)]
pub struct FileError {
    line: Option<usize>,
    pub cause: String,
}

impl FileError {
    pub fn new(cause: impl Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    pub fn at(line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), cause: cause.to_string() }
    }

    /// Makes an error that reads `FILE: line N: cause`.
    pub fn in_file(self, name: impl Display) -> anyhow::Error {
        anyhow::anyhow!("{name}: {self}")
    }
}

impl Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(formatter, "line {line}: ")?;
        }
        formatter.write_str(&self.cause)
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::new(plain_cause(&error))
    }
}

/// Gives the system's words without its error number. The common ones are alike on every platform.
fn plain_cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file or folder".into(),
        io::ErrorKind::IsADirectory => "it is a folder, not a file".into(),
        io::ErrorKind::PermissionDenied => "permission denied".into(),
        io::ErrorKind::StorageFull => "the disk is full".into(),
        _ => {
            let text = error.to_string();
            text.split_once(" (os error").map_or(text.clone(), |(words, _)| words.to_lowercase())
        }
    }
}
