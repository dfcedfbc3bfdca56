//! Splits a byte stream into lines, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

/// A line may have this many bytes, not counting its ending.
pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// This much of a longer line is kept, to show what the line was.
const EXCERPT_BYTES: usize = 60;

pub type Source = Box<dyn Read + Send>;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    /// Each byte that is not UTF-8 is replaced by U+FFFD.
    NotUtf8(String),
    /// The text is only the start of the line.
    TooLong(String),
}

impl Line {
    pub fn into_text(self) -> String {
        let (Self::Text(text) | Self::NotUtf8(text) | Self::TooLong(text)) = self;
        text
    }
}

pub struct LineReader {
    source: BufReader<Source>,
    lone_cr_ends_line: bool,
    after_cr: bool,
    has_seen_lf: bool,
    prefers_lf: bool,
    /// The rest of a long line is dropped by the next read, so an endless one is reported at once.
    inside_long_line: bool,
}

impl LineReader {
    /// Lines end with LF or CRLF.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        Self {
            source: BufReader::with_capacity(MAX_LINE_BYTES, Box::new(source)),
            lone_cr_ends_line: false,
            after_cr: false,
            has_seen_lf: false,
            prefers_lf: false,
            inside_long_line: false,
        }
    }

    /// Lines end with LF, CRLF or CR.
    pub fn with_any_endings(source: impl Read + Send + 'static) -> Self {
        Self { lone_cr_ends_line: true, ..Self::new(source) }
    }

    /// Prepares for the moves after a file: a lone CR goes on ending lines only if no LF has come.
    pub(super) fn prefer_line_feeds(&mut self) {
        self.prefers_lf = true;
    }

    /// Takes the source back, which is sound only before anything has been read.
    pub(super) fn take_source(&mut self) -> Source {
        std::mem::replace(self.source.get_mut(), Box::new(io::empty()))
    }

    /// Whether the last piece left some of its line unread.
    pub fn is_inside_line(&self) -> bool {
        self.inside_long_line
    }

    /// Whether `next_line` would return without waiting.
    pub fn has_line_ready(&self) -> bool {
        let unread = self.source.buffer().get(usize::from(self.after_cr)..).unwrap_or_default();
        !self.inside_long_line
            && (unread.contains(&b'\n') || (self.lone_cr_ends_line && unread.contains(&b'\r')))
    }

    /// Reads the next line without its ending or a leading BOM, or gives `None` at the end.
    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        while self.inside_long_line && self.next_bytes()?.is_some() {}
        Ok(self.next_bytes()?.map(decode))
    }

    /// Reads the next line, or the next piece of a long one, and tells whether the piece starts its
    /// line.
    pub fn next_piece(&mut self) -> io::Result<Option<(String, bool)>> {
        let starts_line = !self.inside_long_line;
        let text = |bytes: Vec<u8>| {
            String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned()
        };
        Ok(self.next_bytes()?.map(|bytes| (text(bytes), starts_line)))
    }

    /// Reads bytes up to the end of the line, or until they are too many for one line.
    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        loop {
            let chunk = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            if chunk.is_empty() {
                return Ok((!bytes.is_empty()).then_some(bytes));
            }
            if std::mem::take(&mut self.after_cr) && chunk[0] == b'\n' {
                self.source.consume(1);
                self.has_seen_lf = true;
                continue;
            }
            self.lone_cr_ends_line &= !(self.prefers_lf && self.has_seen_lf);
            let end = find_either(chunk, b'\n', if self.lone_cr_ends_line { b'\r' } else { b'\n' });
            bytes.extend_from_slice(&chunk[..end.unwrap_or(chunk.len())]);
            self.after_cr = end.is_some_and(|end| chunk[end] == b'\r');
            self.has_seen_lf |= end.is_some() && !self.after_cr;
            let used = end.map_or(chunk.len(), |end| end + 1);
            self.source.consume(used);
            if end.is_some() || bytes.len() > MAX_LINE_BYTES + "\r".len() {
                self.inside_long_line = end.is_none();
                return Ok(Some(bytes));
            }
        }
    }
}

/// Finds the first of two bytes. It tests eight at a time, by the usual test for a zero byte in a word.
fn find_either(bytes: &[u8], one: u8, other: u8) -> Option<usize> {
    let is_sought = |&byte: &u8| byte == one || byte == other;
    // Most lines of play end before the words would pay for setting them up.
    if let Some(at) = bytes.iter().take(4).position(is_sought) {
        return Some(at);
    }
    let eight = |byte| u64::from_le_bytes([byte; 8]);
    let zeros = |word: u64| word.wrapping_sub(eight(1)) & !word & eight(0x80);
    let (words, tail) = bytes.as_chunks();
    for (index, word) in words.iter().map(|word| u64::from_le_bytes(*word)).enumerate() {
        let found = zeros(word ^ eight(one)) | zeros(word ^ eight(other));
        if found != 0 {
            return Some(8 * index + found.trailing_zeros() as usize / 8);
        }
    }
    Some(8 * words.len() + tail.iter().position(is_sought)?)
}

fn decode(mut bytes: Vec<u8>) -> Line {
    if bytes.last() == Some(&b'\r') {
        bytes.pop();
    }
    if bytes.len() > MAX_LINE_BYTES {
        return Line::TooLong(String::from_utf8_lossy(&bytes[..EXCERPT_BYTES]).into_owned());
    }
    const BOM: &[u8] = "\u{feff}".as_bytes();
    while bytes.starts_with(BOM) {
        bytes.drain(..BOM.len());
    }
    match String::from_utf8(bytes) {
        Ok(text) => Line::Text(text),
        Err(error) => Line::NotUtf8(String::from_utf8_lossy(error.as_bytes()).into_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Cursor;

    /// Gives one byte a read, so that every ending is split across reads.
    struct Trickle(Cursor<Vec<u8>>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn all(mut reader: LineReader) -> Vec<Line> {
        std::iter::from_fn(|| reader.next_line().unwrap()).collect()
    }

    fn text(line: &str) -> Line {
        Line::Text(line.into())
    }

    #[test]
    fn endings_and_a_bom_are_dropped() {
        let lines = all(LineReader::new(Cursor::new("\u{feff}a\r\n\nb\rc\nd")));
        assert_eq!(lines, [text("a"), text(""), text("b\rc"), text("d")]);
    }

    #[test]
    fn any_ending_is_one_ending_however_the_bytes_arrive() {
        let bytes = b"a\r\nb\r\rc\n\r\nd\r".to_vec();
        let expected = ["a", "b", "", "c", "", "d"].map(text);
        assert_eq!(all(LineReader::with_any_endings(Cursor::new(bytes.clone()))), expected);
        assert_eq!(all(LineReader::with_any_endings(Trickle(Cursor::new(bytes)))), expected);
    }

    #[test]
    fn an_ending_is_found_at_any_offset_among_any_other_bytes() {
        for other in (0..=u8::MAX).filter(|byte| !b"\r\n".contains(byte)) {
            for (at, ending) in (0..20).zip([b'\r', b'\n'].into_iter().cycle()) {
                let mut bytes = [other; 20];
                (bytes[19], bytes[at]) = (b'\n', ending);
                assert_eq!(find_either(&bytes, b'\n', b'\r'), Some(at));
            }
            assert_eq!(find_either(&[other; 20], b'\n', b'\r'), None);
        }
    }

    #[test]
    fn the_limit_is_exact_and_the_next_line_survives() {
        for ending in ["\n", "\r\n"] {
            let longest = "a".repeat(MAX_LINE_BYTES);
            let input = [&longest, ending, &longest, "a", ending, &longest.repeat(5), ending, "b"];
            let too_long = || Line::TooLong("a".repeat(EXCERPT_BYTES));
            let lines = all(LineReader::new(Cursor::new(input.concat())));
            assert_eq!(lines, [text(&longest), too_long(), too_long(), text("b")]);
        }
    }

    #[test]
    fn an_endless_line_is_reported_without_waiting_for_its_end() {
        let line = LineReader::new(io::repeat(b'a')).next_line().unwrap();
        assert!(matches!(line, Some(Line::TooLong(_))));
    }

    #[test]
    fn other_encodings_are_marked() {
        let lines = all(LineReader::new(Cursor::new(b"caf\xe9\n")));
        assert_eq!(lines, [Line::NotUtf8("caf\u{fffd}".into())]);
    }
}
