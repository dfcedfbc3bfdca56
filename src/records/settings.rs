//! The settings file has a `name: value` line for each setting, and a person may edit it.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::folders::{NO_HOME, settings_folder};
use super::journal::{heading, is_heading};
use crate::files::{self, FileError};

const KIND: &str = "settings";
const BOM: &str = "\u{feff}";
const MAX_LINES: usize = 1000;
const MAX_MEBIBYTES: u64 = 64;

pub struct SettingsFile {
    pub path: PathBuf,
    /// The lines stay as bytes, since decoding would spoil a comment in an encoding such as Latin-1.
    lines: Vec<Vec<u8>>,
}

impl SettingsFile {
    /// A missing file has no lines.
    pub fn read() -> anyhow::Result<Self> {
        let path = settings_folder().context(NO_HOME)?.join("settings.txt");
        let lines = read_lines(&path).map_err(|fault| fault.in_file(path.display()))?;
        Ok(Self { path, lines })
    }

    /// Gives the number and the words of each line that should be a setting.
    pub fn entries(&self) -> impl Iterator<Item = (usize, Vec<String>)> {
        let lines = (1..).zip(self.lines.iter().map(|line| decoded(line)));
        let lines = lines.filter(|(_, line)| is_heading(KIND, line) != Ok(true));
        lines.map(|(number, line)| (number, words_of(&line))).filter(|(_, words)| !words.is_empty())
    }

    /// Puts `line` in place of those that `is_replaced` picks by their words. Every comment stays,
    /// and so does any other line.
    pub fn replace(
        &mut self,
        is_replaced: impl Fn(&[String]) -> bool,
        line: Option<String>,
    ) -> anyhow::Result<()> {
        self.rewrite(is_replaced, line).map_err(|fault| fault.in_file(self.path.display()))
    }

    fn rewrite(
        &mut self,
        is_replaced: impl Fn(&[String]) -> bool,
        mut line: Option<String>,
    ) -> Result<(), FileError> {
        let _turn = files::lock_file(&self.path)?;
        let mut lines = read_lines(&self.path)?;
        lines.retain_mut(|old| {
            if !is_replaced(&words_of(&decoded(old))) {
                return true;
            }
            let setting = old.split(|&byte| byte == b'#').next().unwrap_or_default();
            let comment = &old[setting.trim_ascii_end().len()..];
            *old =
                [line.take().unwrap_or_default().as_bytes(), comment].concat().trim_ascii().into();
            !old.is_empty()
        });
        lines.extend(line.map(String::into_bytes));
        if !lines.iter().any(|line| is_heading(KIND, &decoded(line)) == Ok(true)) {
            lines.insert(0, heading(KIND).into_bytes());
        }
        let bytes = [lines.join(&b'\n'), vec![b'\n']].concat();
        files::write_over(&self.path, &bytes, "a file of settings", |_| Ok(true))?;
        self.lines = read_lines(&self.path)?;
        Ok(())
    }
}

/// A missing file has no lines, and a file of a newer format is refused.
fn read_lines(path: &Path) -> Result<Vec<Vec<u8>>, FileError> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    let bytes = files::read_whole(files::open(path)?, MAX_MEBIBYTES)?;
    let bytes = bytes.strip_prefix(BOM.as_bytes()).unwrap_or(&bytes);
    let lines = bytes.chunk_by(|&byte, &next| byte != b'\n' && (byte != b'\r' || next == b'\n'));
    if lines.clone().count() > MAX_LINES {
        return Err(FileError::new(format!("it has over {MAX_LINES} lines")));
    }
    lines
        .map(|line| is_heading(KIND, &decoded(line)).map(|_| line.trim_ascii_end().into()))
        .collect()
}

fn decoded(line: &[u8]) -> String {
    String::from_utf8_lossy(line).trim_start_matches(BOM).to_owned()
}

/// Splits a line into lower-case words, without its `#` comment. A name's parts and its value may
/// be joined in any usual way. Such a joining sign is itself a word where it names a key.
pub fn words_of(line: &str) -> Vec<String> {
    let line = line.split('#').next().unwrap_or_default().to_ascii_lowercase();
    let words = line.split(|symbol: char| symbol.is_whitespace() || ":=.-_\"'".contains(symbol));
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()).map(String::from));
    let is_sign = |last: &&str| words.len() > 2 && last.len() == 1 && "=.-_\"'".contains(last);
    words.extend(line.split_whitespace().last().filter(is_sign).map(String::from));
    words
}
