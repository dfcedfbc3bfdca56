//! A match keeps its games in a folder, under names that replace nothing. The records are all that
//! a stopped match needs to go on, so there is no second file that could disagree with them.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::save::check_size;
use crate::files::{self, FileError};
use crate::model::Seed;
use crate::words::whole_number;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchFolder {
    folder: PathBuf,
    /// Each name starts with this stem, which is the game and the match's seed.
    stem: String,
    /// Numbers are padded to this many digits, so that the names sort in the order of play.
    digits: usize,
    /// The number of the run counts up while earlier matches with the same stem have taken the names.
    run: u64,
}

impl MatchFolder {
    pub fn new(folder: &Path, game: &str, seed: Seed, games: usize) -> Self {
        let (stem, digits) = (format!("{game}-{seed}"), games.to_string().len());
        Self { folder: folder.to_owned(), stem, digits, run: 1 }
    }

    /// Makes the folder, and clears away what a killed match was writing.
    pub fn prepare(folder: &Path) -> anyhow::Result<()> {
        fs::create_dir_all(folder)
            .map_err(|error| FileError::from(error).in_file(folder.display()))?;
        files::remove_abandoned_drafts(folder);
        Ok(())
    }

    /// Finds the matches in a folder, the latest first, each with the number of its first record.
    pub fn all_in(folder: &Path) -> Vec<(Self, usize)> {
        let mut found = BTreeMap::new();
        for (own, number) in files::paths_in(folder).filter_map(|path| Self::of_record(&path)) {
            let first = found.entry(own).or_insert(number);
            *first = number.min(*first);
        }
        let mut found = Vec::from_iter(found);
        found.sort_by_cached_key(|(own, first)| {
            own.path(*first).metadata().and_then(|it| it.modified()).ok()
        });
        found.reverse();
        found
    }

    fn of_record(path: &Path) -> Option<(Self, usize)> {
        let (stem, number) = path.file_name()?.to_str()?.strip_suffix(".save")?.rsplit_once('-')?;
        let (stem, run) = stem.rsplit_once("-run").unwrap_or((stem, "1"));
        whole_number(stem.split_once('-')?.1)?;
        let (folder, run) = (path.parent()?.to_owned(), whole_number(run)?);
        Some((
            Self { folder, stem: stem.to_owned(), digits: number.len(), run },
            number.parse().ok()?,
        ))
    }

    pub fn path(&self, number: usize) -> PathBuf {
        let Self { folder, stem, digits, run } = self;
        let run = if *run > 1 { format!("-run{run}") } else { String::new() };
        folder.join(format!("{stem}{run}-{number:0digits$}.save"))
    }

    /// Writes the save of the game with this number.
    pub fn keep(&mut self, number: usize, save: &str) -> anyhow::Result<()> {
        loop {
            let path = self.path(number);
            let named = |fault: FileError| fault.in_file(path.display());
            check_size(save).map_err(named)?;
            match files::write_new(&path, save.as_bytes()) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => self.run += 1,
                written => return written.map_err(|error| named(error.into())),
            }
        }
    }
}
