//! A match keeps its games in a folder, under names that replace nothing.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::save::check_size;
use crate::files::{self, FileError};
use crate::model::Seed;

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
    pub fn make(folder: &Path, game: &str, seed: Seed, games: usize) -> anyhow::Result<Self> {
        fs::create_dir_all(folder)
            .map_err(|error| FileError::from(error).in_file(folder.display()))?;
        files::remove_abandoned_drafts(folder);
        let (stem, digits) = (format!("{game}-{seed}"), games.to_string().len());
        Ok(Self { folder: folder.to_owned(), stem, digits, run: 1 })
    }

    /// Writes the save of the game with this number.
    pub fn keep(&mut self, number: usize, save: &str) -> anyhow::Result<()> {
        loop {
            let Self { folder, stem, digits, run } = &*self;
            let run = if *run > 1 { format!("-run{run}") } else { String::new() };
            let path = folder.join(format!("{stem}{run}-{number:0digits$}.save"));
            let named = |fault: FileError| fault.in_file(path.display());
            check_size(save).map_err(named)?;
            match files::write_new(&path, save.as_bytes()) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => self.run += 1,
                written => return written.map_err(|error| named(error.into())),
            }
        }
    }
}
