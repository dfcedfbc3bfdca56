//! A collection has many games, one to a line, for training and testing the network.

use std::path::Path;

use super::{parser, scanner};
use crate::files::{FileError, TextFile};
use crate::go::record::{Record, Step};
use crate::go::rules::RuleSet;
use crate::model::SeededRng;

/// The games are kept as text, which is a fiftieth of the size, and are parsed when wanted.
pub struct Collection(Vec<String>);

impl Collection {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        TextFile::open(path).and_then(Self::read).map_err(|fault| fault.in_file(path.display()))
    }

    /// The first game must be sound, which shows that the file is of the right kind.
    pub fn read(mut file: TextFile) -> Result<Self, FileError> {
        let mut games = Vec::new();
        while let Some((number, line)) = file.next_line()? {
            if games.is_empty() && !line.trim().is_empty() && game(&line).is_none() {
                return Err(FileError::at(number, "that is not a whole game in SGF, with a move"));
            }
            games.extend(Some(line).filter(|line| !line.trim().is_empty()));
        }
        if games.is_empty() { Err(FileError::new("the file is empty")) } else { Ok(Self(games)) }
    }

    #[cfg(feature = "training")]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Picks a random game. A few in any large collection break the rules, and those are skipped.
    pub fn any_record(&self, rng: &mut SeededRng) -> Record {
        loop {
            if let Some(record) = game(&self.0[rng.below(self.0.len())]) {
                return record;
            }
        }
    }
}

fn game(line: &str) -> Option<Record> {
    let (values, mut warnings) = (scanner::main_line(line.as_bytes(), 0).ok()?, Vec::new());
    let record = parser::record(&values, RuleSet::Area, &mut warnings).ok()?;
    let has_move = record.steps.iter().any(|step| matches!(step, Step::Play(..)));
    (has_move && warnings.is_empty()).then_some(record)
}
