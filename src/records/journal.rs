//! A text file that only ever grows by whole lines, each with its own checksum.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Context;

use super::folders::{NO_HOME, state_folder};
use super::save::checksum;
use crate::console::Line;
use crate::files::{self, Fault, TextFile};
use crate::words::{counted, whole_number};

const VERSION: u64 = 1;
const CHECK: &str = "check=";
/// More damaged lines than this are only counted.
const FAULTS_NAMED: usize = 5;

/// It is `NAME.txt` in the state folder, and starts with `cli-games NAME 1`.
pub struct Journal(pub &'static str);

/// The `key=value` words of a line. A key is held as a number, since a long history has millions.
pub struct Fields<'a>(Vec<(u64, &'a str)>);

/// No key is longer than this can tell apart, eight bytes.
fn packed(key: &str) -> u64 {
    key.bytes().fold(0, |packed, byte| packed << 8 | u64::from(byte))
}

impl<'a> Fields<'a> {
    pub fn of(words: &'a str) -> Self {
        let mut fields = Vec::with_capacity(16);
        fields.extend(words.split_ascii_whitespace().filter_map(|word| {
            let at = word.bytes().position(|byte| byte == b'=')?;
            Some((packed(&word[..at]), &word[at + 1..]))
        }));
        Self(fields)
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        let key = packed(key);
        self.0.iter().find(|field| field.0 == key).map(|field| field.1)
    }

    pub fn get<T: FromStr>(&self, key: &str) -> Option<T> {
        self.text(key)?.parse().ok()
    }

    /// A value that may be shown, or be a file's name, whoever wrote it.
    pub fn name(&self, key: &str) -> Option<String> {
        let is_plain =
            |text: &&str| text.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
        self.text(key).filter(is_plain).map(String::from)
    }
}

impl Journal {
    /// `line` is its kind and its fields, in lower case.
    pub fn append(&self, line: &str) -> anyhow::Result<()> {
        let path = self.path()?;
        let append = || {
            if let Some((_, first)) =
                TextFile::open(&path).and_then(|mut it| it.next_line()).ok().flatten()
            {
                is_heading(self.0, &first)?;
            }
            files::append_line(
                &path,
                &heading(self.0),
                &format!("{line} {CHECK}{:08x}", checksum(line)),
            )
        };
        append().map_err(|fault| fault.in_file(path.display()))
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
        let named = |fault: Fault| fault.in_file(path.display());
        let (mut file, mut damaged, mut number) =
            (TextFile::open(&path).map_err(named)?, Vec::new(), 0);
        while let Some(line) = file.next_raw_line().map_err(named)? {
            number += 1;
            let (Line::Text(mut line) | Line::NotUtf8(mut line) | Line::TooLong(mut line)) = line;
            line.make_ascii_lowercase();
            let checked = line.trim().rsplit_once(' ').filter(|(text, last)| {
                last.strip_prefix(CHECK).map(|sum| u32::from_str_radix(sum, 16))
                    == Some(Ok(checksum(text)))
            });
            let is_sound = match checked.and_then(|(text, _)| text.split_once(' ')) {
                Some((kind, words)) => take(kind, &Fields::of(words)).is_some(),
                None => line.trim().is_empty() || is_heading(self.0, &line).map_err(named)?,
            };
            damaged.extend((!is_sound).then_some(number));
        }
        let first = damaged
            .iter()
            .take(FAULTS_NAMED)
            .map(|&at| Fault::at(at, "it is damaged, and was skipped"));
        let more = damaged.len().checked_sub(FAULTS_NAMED).filter(|&more| more > 0);
        let more =
            more.map(|more| Fault::new(format!("{} skipped", counted(more, "more damaged line"))));
        Ok(first.chain(more).map(|fault| format!("warning: {}", named(fault))).collect())
    }

    fn path(&self) -> anyhow::Result<PathBuf> {
        let folder = state_folder().context(NO_HOME)?;
        Ok(folder.join(format!("{}.txt", self.0)))
    }
}

pub fn heading(kind: &str) -> String {
    format!("cli-games {kind} {VERSION}")
}

/// Whether a line is the version line of such a file. That of a later format is an error.
pub fn is_heading(kind: &str, line: &str) -> Result<bool, Fault> {
    let line = line.to_ascii_lowercase();
    let ["cli-games", named, version] = Vec::from_iter(line.split_whitespace())[..] else {
        return Ok(false);
    };
    match whole_number(version).filter(|_| named == kind) {
        Some(version) if version > VERSION => Err(Fault::new(format!(
            "it has format {version}, from a newer cli-games; this one reads up to {VERSION}"
        ))),
        version => Ok(version == Some(VERSION)),
    }
}
