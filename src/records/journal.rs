//! A text file that only ever grows by whole lines, each with its own checksum.

use std::ops::Range;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use anyhow::Context;

use super::Name;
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

    /// A number in hexadecimal.
    pub fn sum(&self, key: &str) -> Option<u32> {
        u32::from_str_radix(self.text(key)?, 16).ok()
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
        let file = TextFile::open(&path).map_err(named)?;
        let (mut damaged, mut number) = (Vec::new(), 0);
        // Reading and summing the lines costs nearly as much as parsing them, so it has its own thread.
        let (sender, batches) = mpsc::sync_channel(4);
        thread::spawn(move || send_checked_lines(file, &sender));
        for batch in batches {
            let Batch { text, lines } = batch.map_err(named)?;
            for (line, is_checked) in lines.into_iter().map(|(range, it)| (&text[range], it)) {
                number += 1;
                let is_sound = match line.split_once(' ').filter(|_| is_checked) {
                    Some((kind, words)) => take(kind, &Fields::of(words)).is_some(),
                    None => line.is_empty() || is_heading(self.0, line).map_err(named)?,
                };
                damaged.extend((!is_sound).then_some(number));
            }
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

/// Some lines, trimmed and in lower case.
#[derive(Default)]
struct Batch {
    text: String,
    /// Where each is in the text, and whether its checksum held. If so, that is left off.
    lines: Vec<(Range<usize>, bool)>,
}

/// It ends with the file, or once nobody listens.
fn send_checked_lines(mut file: TextFile, sender: &SyncSender<Result<Batch, Fault>>) -> Option<()> {
    const BATCH_BYTES: usize = 64 << 10;
    let mut batch = Batch::default();
    loop {
        let mut line = match file.next_raw_line() {
            Ok(Some(Line::Text(line) | Line::NotUtf8(line) | Line::TooLong(line))) => line,
            end => return sender.send(end.map(|_| batch)).ok(),
        };
        line.make_ascii_lowercase();
        let checked = line.trim().rsplit_once(' ').filter(|(text, last)| {
            let sum = last.strip_prefix(CHECK).map(|sum| u32::from_str_radix(sum, 16));
            sum == Some(Ok(checksum(text)))
        });
        let start = batch.text.len();
        batch.text += checked.map_or(line.trim(), |(text, _)| text);
        batch.lines.push((start..batch.text.len(), checked.is_some()));
        if batch.text.len() + batch.lines.len() > BATCH_BYTES {
            sender.send(Ok(std::mem::take(&mut batch))).ok()?;
        }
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
