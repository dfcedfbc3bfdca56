//! Each unfinished game has a file, and a lock that is held while the game is being played.
//!
//! The system frees a lock however its holder ends, so an unlocked save is one to offer.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::files::{self, Durability, FileError};
use crate::records::save;

/// Holding an autosave file gives the sole right to write one unfinished game.
pub struct AutosaveFile {
    path: PathBuf,
    lock: File,
}

impl AutosaveFile {
    pub(super) fn claim(path: PathBuf) -> Result<Self, FileError> {
        Ok(Self { lock: lock(&path)?, path })
    }

    pub fn is_filled(&self) -> bool {
        self.path.exists()
    }

    pub fn write(&mut self, text: &str) -> Result<(), FileError> {
        save::check_size(text)?;
        // The folder may have been removed since the last move.
        if !lock_file(&self.path).exists() {
            self.lock = lock(&self.path)?;
        }
        Ok(files::replace(&self.path, text.as_bytes(), Durability::KilledProcess)?)
    }

    pub fn discard(self) {
        fs::remove_file(&self.path).ok();
    }
}

impl Drop for AutosaveFile {
    fn drop(&mut self) {
        fs::remove_file(lock_file(&self.path)).ok();
    }
}

pub(super) fn is_in_use(save: &Path) -> bool {
    File::open(lock_file(save))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// Removes the lock files whose game is gone.
pub(super) fn remove_strays(folder: &Path) {
    for path in files::paths_in(folder) {
        let save = path.with_extension("save");
        if path == lock_file(&save) && !save.exists() && !is_in_use(&save) {
            fs::remove_file(path).ok();
        }
    }
}

fn lock(save: &Path) -> Result<File, FileError> {
    files::make_folders_for(save)?;
    let lock = File::create(lock_file(save))?;
    // Where the file system has no locks, each write is still whole.
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => Err(FileError::new("another copy of the program has it")),
        _ => Ok(lock),
    }
}

fn lock_file(save: &Path) -> PathBuf {
    save.with_extension("lock")
}
