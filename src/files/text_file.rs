//! Reads a text file as numbered lines, whatever its encoding and line endings.

use std::io::{Cursor, Read};
use std::path::Path;

use super::FileError;
use super::utf16::{ByteOrder, Utf16Reader};
use crate::console::{Console, Line, LineReader, MAX_LINE_BYTES, Source, file_source};

const GZIP: &[u8] = b"\x1f\x8b";
const ZIP: &[u8] = b"PK\x03\x04";

pub struct TextFile {
    lines: LineReader,
    number: usize,
}

impl TextFile {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::new(file_source(super::open(path)?))
    }

    pub fn new(source: impl Read + Send + 'static) -> Result<Self, FileError> {
        Ok(Self { lines: lines_of(source)?, number: 0 })
    }

    /// Reads the next line, and gives it with its number, counted from 1.
    pub fn next_line(&mut self) -> Result<Option<(usize, String)>, FileError> {
        let Some(line) = self.next_raw_line()? else { return Ok(None) };
        Ok(Some((self.number, data_line(self.number, line)?)))
    }

    /// Reads a line of any length in pieces, which all have that line's number.
    pub fn next_piece(&mut self) -> Result<Option<(usize, String)>, FileError> {
        let Some((piece, starts_line)) = self.lines.next_piece()? else { return Ok(None) };
        self.number += usize::from(starts_line);
        Ok(Some((self.number, piece)))
    }

    /// Reads a whole line of any length, but stops once it has more than `max_bytes`.
    pub fn next_long_line(&mut self, max_bytes: usize) -> Result<Option<String>, FileError> {
        let Some((_, mut line)) = self.next_piece()? else { return Ok(None) };
        while self.lines.is_inside_line()
            && line.len() <= max_bytes
            && let Some((_, piece)) = self.next_piece()?
        {
            line.push_str(&piece);
        }
        Ok(Some(line))
    }

    pub fn has_line_ready(&self) -> bool {
        self.lines.has_line_ready()
    }

    /// Reads the next line, and leaves it to the caller to refuse one that is too long.
    pub fn next_raw_line(&mut self) -> Result<Option<Line>, FileError> {
        self.number += 1;
        Ok(self.lines.next_line()?)
    }
}

/// Reads a whole file as bytes, for a format that may mix encodings. Only UTF-16 is decoded.
pub fn read_whole(
    source: impl Read + Send + 'static,
    max_mebibytes: u64,
) -> Result<Vec<u8>, FileError> {
    let (mut bytes, limit) = (Vec::new(), max_mebibytes << 20);
    if as_text(source)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(FileError::new(format!("the file is over {max_mebibytes} MiB")));
    }
    Ok(bytes)
}

/// Makes the console read stdin as any file is read, unless a prompt has already begun on it.
pub fn read_stdin_as_file(console: &mut Console) -> Result<(), FileError> {
    console.reopen_input(lines_of)
}

fn lines_of(source: impl Read + Send + 'static) -> Result<LineReader, FileError> {
    Ok(LineReader::with_any_endings(as_text(source)?))
}

/// Decodes UTF-16, and names an archive, whose bytes would only get a puzzling message.
fn as_text(mut source: impl Read + Send + 'static) -> Result<Source, FileError> {
    let mut first_bytes = Vec::new();
    // No more is read than is needed, since a program may be waiting for its first line's answer.
    source.by_ref().take(2).read_to_end(&mut first_bytes)?;
    if first_bytes == ZIP[..2] {
        source.by_ref().take(2).read_to_end(&mut first_bytes)?;
    }
    if first_bytes == GZIP {
        let cause = "this is a gzip file; unpack it, or pipe it in: gzip -dc FILE | cli-games ... - \
                     (to play it, give <(gzip -dc FILE) as the file)";
        return Err(FileError::new(cause));
    } else if first_bytes == ZIP {
        return Err(FileError::new(
            "this is a zip archive; unzip it, and name a file from inside it",
        ));
    }
    // A terminal reports the end of input only once.
    if first_bytes.len() < 2 {
        return Ok(Box::new(Cursor::new(first_bytes)));
    }
    let order = ByteOrder::of_utf16(&first_bytes);
    let whole = Cursor::new(first_bytes).chain(source);
    Ok(match order {
        Some(order) => Box::new(Utf16Reader::new(whole, order)),
        None => Box::new(whole),
    })
}

/// Gives a line's text, unless it is too long. A byte that is not UTF-8 becomes U+FFFD, which is
/// harmless in a title and unknown to every format.
pub fn data_line(number: usize, line: Line) -> Result<String, FileError> {
    match line {
        Line::Text(text) | Line::NotUtf8(text) => Ok(text),
        Line::TooLong(_) => {
            Err(FileError::at(number, format!("the line is over {} KiB", MAX_LINE_BYTES / 1024)))
        }
    }
}
