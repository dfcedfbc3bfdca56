//! Decides where a map ends in a stream of lines, so that moves may follow it on stdin.

use std::str::FromStr;

use super::parser::{MapFile, MapText};
use crate::files::FileError;
use crate::maze::state::Map;

/// A reader takes one line at a time, and reports only the first fault.
#[derive(Default)]
pub struct MapReader(MapText);

impl MapReader {
    /// Fails once the lines cannot be a map. A slip within a row is left for `finish`.
    pub fn feed(&mut self, number: usize, line: &str) -> Result<(), FileError> {
        self.0.feed(number, line)?;
        if self.0.may_become_map() { Ok(()) } else { Err(self.0.first_fault()) }
    }

    /// Whether the last declared row has been read.
    pub fn is_complete(&self) -> bool {
        self.0.rows_to_come() == Some(0)
    }

    pub fn finish(self) -> Result<MapFile, FileError> {
        self.0.into_map_file()
    }
}

/// Reads numbered lines that hold a map and nothing after it.
pub fn read_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<MapFile, FileError> {
    let mut reader = MapReader::default();
    for (number, line) in lines {
        reader.feed(number, line)?;
    }
    reader.finish()
}

impl FromStr for Map {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        Ok(read_lines((1..).zip(text.lines()))?.map)
    }
}
