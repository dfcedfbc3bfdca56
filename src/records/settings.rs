//! The file of settings: a `name: value` line for each, which a person may also edit.

use std::path::PathBuf;

use anyhow::Context;

use super::folders::{NO_HOME, settings_folder};
use super::journal::{heading, is_heading};
use crate::files::{self, Fault, TextFile};

const KIND: &str = "settings";
const MAX_LINES: usize = 1000;

pub struct SettingsFile {
    pub path: PathBuf,
    lines: Vec<String>,
}

impl SettingsFile {
    /// A missing file has no lines.
    pub fn read() -> anyhow::Result<Self> {
        let folder = settings_folder().context(NO_HOME)?;
        let mut file = Self { path: folder.join("settings.txt"), lines: Vec::new() };
        file.reread().map_err(|fault| fault.in_file(file.path.display()))?;
        Ok(file)
    }

    /// Each line that should be a setting, with its number, as the words in it.
    pub fn entries(&self) -> impl Iterator<Item = (usize, Vec<String>)> {
        let lines = (1..).zip(&self.lines).filter(|(_, line)| is_heading(KIND, line) != Ok(true));
        lines.map(|(number, line)| (number, words_of(line))).filter(|(_, words)| !words.is_empty())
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
    ) -> Result<(), Fault> {
        let _turn = files::wait_for_turn(&self.path)?;
        self.reread()?;
        self.lines.retain_mut(|old| {
            if !is_replaced(&words_of(old)) {
                return true;
            }
            let setting = old.split('#').next().unwrap_or_default();
            let comment = old.contains('#').then(|| &old[setting.trim_end().len()..]);
            *old =
                (line.take().unwrap_or_default() + comment.unwrap_or_default()).trim().to_owned();
            !old.is_empty()
        });
        self.lines.extend(line);
        if !self.lines.iter().any(|line| is_heading(KIND, line) == Ok(true)) {
            self.lines.insert(0, heading(KIND));
        }
        let text = self.lines.join("\n") + "\n";
        files::write_over(&self.path, text.as_bytes(), "a file of settings", |_| Ok(true))
    }

    fn reread(&mut self) -> Result<(), Fault> {
        self.lines.clear();
        if self.path.exists() {
            let mut file = TextFile::open(&self.path)?;
            while let Some((number, line)) = file.next_line()? {
                if number > MAX_LINES {
                    return Err(Fault::new(format!("it has over {MAX_LINES} lines")));
                }
                is_heading(KIND, &line)?;
                self.lines.push(line);
            }
        }
        Ok(())
    }
}

/// In lower case, without any `#` comment. A name's parts and its value may be joined in any usual way.
pub fn words_of(line: &str) -> Vec<String> {
    let line = line.split('#').next().unwrap_or_default().to_ascii_lowercase();
    let words = line.split(|symbol: char| symbol.is_whitespace() || ":=.-_\"'".contains(symbol));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}
