//! A text file as numbered lines, whatever its encoding and line endings.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use super::Fault;
use super::utf16::{ByteOrder, Utf16Reader};
use crate::console::{Line, LineReader, MAX_LINE_BYTES};

pub struct TextFile {
    lines: LineReader,
    number: usize,
}

impl TextFile {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        Self::new(File::open(path)?)
    }

    pub fn new(source: impl Read + Send + 'static) -> Result<Self, Fault> {
        Ok(Self { lines: LineReader::with_any_endings(without_utf16(source)?), number: 0 })
    }

    /// The next line and its number, counted from 1.
    pub fn next_line(&mut self) -> Result<Option<(usize, String)>, Fault> {
        let Some(line) = self.next_raw_line()? else { return Ok(None) };
        Ok(Some((self.number, data_line(self.number, line)?)))
    }

    /// For formats whose lines may be of any length. The pieces of one line share its number.
    pub fn next_piece(&mut self) -> Result<Option<(usize, String)>, Fault> {
        let Some((piece, starts_line)) = self.lines.next_piece()? else { return Ok(None) };
        self.number += usize::from(starts_line);
        Ok(Some((self.number, piece)))
    }

    pub fn has_line_ready(&self) -> bool {
        self.lines.has_line_ready()
    }

    /// For a reader that goes on after a line that is too long.
    pub fn next_raw_line(&mut self) -> Result<Option<Line>, Fault> {
        self.number += 1;
        Ok(self.lines.next_line()?)
    }
}

/// For a format that may mix encodings. Only UTF-16 is changed, into UTF-8.
pub fn read_whole(
    source: impl Read + Send + 'static,
    max_mebibytes: u64,
) -> Result<Vec<u8>, Fault> {
    let (mut bytes, limit) = (Vec::new(), max_mebibytes << 20);
    if without_utf16(source)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(Fault::new(format!("the file is over {max_mebibytes} MiB")));
    }
    Ok(bytes)
}

fn without_utf16(mut source: impl Read + Send + 'static) -> Result<Box<dyn Read + Send>, Fault> {
    let mut first_bytes = Vec::new();
    source.by_ref().take(2).read_to_end(&mut first_bytes)?;
    let order = ByteOrder::of_utf16(&first_bytes);
    let whole = Cursor::new(first_bytes).chain(source);
    Ok(match order {
        Some(order) => Box::new(Utf16Reader::new(whole, order)),
        None => Box::new(whole),
    })
}

/// Bytes that are not UTF-8 stay as U+FFFD: harmless in a title, and unknown to every format.
pub fn data_line(number: usize, line: Line) -> Result<String, Fault> {
    match line {
        Line::Text(text) | Line::NotUtf8(text) => Ok(text),
        Line::TooLong(_) => {
            Err(Fault::at(number, format!("the line is over {} KiB", MAX_LINE_BYTES / 1024)))
        }
    }
}
