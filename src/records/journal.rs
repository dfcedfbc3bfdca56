//! A journal is a text file that only ever grows by whole lines, each with its own checksum.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Context;

use super::Name;
use super::folders::{NO_HOME, state_folder};
use super::save::checksum;
use crate::files::{self, FileError, TextFile};
use crate::words::{counted, whole_number};

const VERSION: u64 = 1;
const CHECK: &str = "check=";
/// This many damaged lines get a warning each, and the rest are only counted.
const MAX_WARNINGS: usize = 5;

/// The journal called NAME is `NAME.txt` in the state folder, and starts with `cli-games NAME 1`.
pub struct Journal(pub &'static str);

/// Fields are a line's `key=value` words. Each key is packed into a number, for speed in a long
/// history.
pub struct Fields<'a>(Vec<(u64, &'a str)>);

/// Packs one more byte into a key. No key has more than the eight bytes that fit.
fn with_byte(key: u64, byte: u8) -> u64 {
    key << 8 | u64::from(byte)
}

impl<'a> Fields<'a> {
    pub fn of(words: &'a str) -> Self {
        let mut fields = Vec::with_capacity(16);
        let (mut key, mut value_from) = (0, None);
        for (at, byte) in words.bytes().chain([b' ']).enumerate() {
            match (byte, value_from) {
                (b' ' | b'\t', _) => {
                    fields.extend(value_from.take().map(|from| (key, &words[from..at])));
                    key = 0;
                }
                (b'=', None) => value_from = Some(at + 1),
                (_, None) => key = with_byte(key, byte),
                _ => {}
            }
        }
        Self(fields)
    }

    #[inline]
    pub fn text(&self, key: &str) -> Option<&'a str> {
        let key = key.bytes().fold(0, with_byte);
        self.0.iter().find(|field| field.0 == key).map(|field| field.1)
    }

    pub fn get<T: FromStr>(&self, key: &str) -> Option<T> {
        self.text(key)?.parse().ok()
    }

    pub fn name(&self, key: &str) -> Option<Name> {
        Name::new(self.text(key)?)
    }

    /// Reads a checksum, which is in hexadecimal.
    pub fn sum(&self, key: &str) -> Option<u32> {
        u32::from_str_radix(self.text(key)?, 16).ok()
    }
}

impl Journal {
    /// Adds a line, which has its kind and then its fields, all in lower case.
    pub fn append(&self, line: &str) -> anyhow::Result<()> {
        let path = self.path()?;
        let named = |fault: FileError| fault.in_file(path.display());
        if let Ok(Some((_, first))) = TextFile::open(&path).and_then(|mut file| file.next_line()) {
            is_heading(self.0, &first).map_err(named)?;
        }
        let line = format!("{line} {CHECK}{:08x}", checksum(line));
        files::append_line(&path, &heading(self.0), &line).map_err(named)
    }

    /// Gives `take` each line's kind and fields. Returns warnings of the lines that are damaged, or
    /// that `take` refuses. A missing file has no lines.
    pub fn read(
        &self,
        mut take: impl FnMut(&str, &Fields) -> Option<()>,
    ) -> anyhow::Result<Vec<String>> {
        let Some(path) = self.path().ok().filter(|path| path.exists()) else {
            return Ok(Vec::new());
        };
        let named = |fault: FileError| fault.in_file(path.display());
        let mut file = TextFile::open(&path).map_err(named)?;
        let (mut damaged, mut number) = (Vec::new(), 0);
        while let Some(line) = file.next_raw_line().map_err(named)? {
            let mut line = line.into_text();
            line.make_ascii_lowercase();
            let is_sound = match checked(line.trim()).and_then(|text| text.split_once(' ')) {
                Some((kind, words)) => take(kind, &Fields::of(words)).is_some(),
                None => line.trim().is_empty() || is_heading(self.0, &line).map_err(named)?,
            };
            number += 1;
            damaged.extend((!is_sound).then_some(number));
        }
        let first = damaged
            .iter()
            .take(MAX_WARNINGS)
            .map(|&at| FileError::at(at, "it is damaged, and was skipped"));
        let more = damaged.len().checked_sub(MAX_WARNINGS).filter(|&more| more > 0);
        let more = more
            .map(|more| FileError::new(format!("{} skipped", counted(more, "more damaged line"))));
        Ok(first.chain(more).map(|fault| format!("warning: {}", named(fault))).collect())
    }

    fn path(&self) -> anyhow::Result<PathBuf> {
        let folder = state_folder().context(NO_HOME)?;
        Ok(folder.join(format!("{}.txt", self.0)))
    }
}

/// Gives the line without its checksum, if the checksum is right.
fn checked(line: &str) -> Option<&str> {
    let (text, last) = line.rsplit_once(' ')?;
    (u32::from_str_radix(last.strip_prefix(CHECK)?, 16) == Ok(checksum(text))).then_some(text)
}

pub fn heading(kind: &str) -> String {
    format!("cli-games {kind} {VERSION}")
}

/// Whether a line is the heading of this kind of file. The heading of a newer format is an error.
pub fn is_heading(kind: &str, line: &str) -> Result<bool, FileError> {
    let line = line.to_ascii_lowercase();
    let ["cli-games", named, version] = Vec::from_iter(line.split_whitespace())[..] else {
        return Ok(false);
    };
    match whole_number(version).filter(|_| named == kind) {
        Some(version) if version > VERSION => Err(FileError::new(format!(
            "it has format {version}, from a newer cli-games; this one reads up to {VERSION}"
        ))),
        version => Ok(version == Some(VERSION)),
    }
}
