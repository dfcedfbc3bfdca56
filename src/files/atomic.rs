//! Replaces a file all at once, so that a failure leaves the earlier one whole.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{FileError, paths_in};
use crate::words::whole_number;

const DRAFT_PREFIX: &str = ".cli-games-";
const DRAFT_SUFFIX: &str = ".draft";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// The write waits for the disk, so it outlasts a power cut.
    PowerCut,
    /// The write outlasts only the program, and is quick enough for every move.
    KilledProcess,
}

/// Writes a new file, or replaces one of the same `kind`, such as "a save", behind any link.
pub fn write_over(
    path: &Path,
    bytes: &[u8],
    kind: &str,
    is_of_kind: impl FnOnce(&Path) -> Result<bool, FileError>,
) -> Result<(), FileError> {
    let exists = check_replaceable(path, kind, is_of_kind)?;
    Ok(write_whole(&if exists { fs::canonicalize(path)? } else { path.to_owned() }, bytes)?)
}

/// Refuses whatever `write_over` must not replace, and otherwise tells whether the file exists.
pub(super) fn check_replaceable(
    path: &Path,
    kind: &str,
    is_of_kind: impl FnOnce(&Path) -> Result<bool, FileError>,
) -> Result<bool, FileError> {
    if fs::symlink_metadata(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
        return Ok(false);
    }
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    }
    if !metadata.is_file() || !is_of_kind(path)? {
        return Err(FileError::new(format!("that file is not {kind}, so it was left as it is")));
    }
    if metadata.permissions().readonly() {
        return Err(FileError::new(format!("that {} is read-only", kind.trim_start_matches("a "))));
    }
    Ok(true)
}

/// Replaces a file all at once, and returns when it is on the disk.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    remove_abandoned_drafts(folder_of(path));
    replace(path, bytes, Durability::PowerCut)
}

/// Writes a draft in the same folder, and renames it to `path`.
pub fn replace(path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
    let (draft, mut file) = new_draft(folder_of(path))?;
    let mut fill = || {
        if let Ok(earlier) = fs::metadata(path) {
            file.set_permissions(earlier.permissions())?;
        }
        file.write_all(bytes)?;
        if durability == Durability::PowerCut { file.sync_all() } else { Ok(()) }
    };
    fill().and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        fs::remove_file(&draft).ok();
    })
}

/// Writes a file all at once, or fails with `AlreadyExists` if anything has that name.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (draft, mut file) = new_draft(folder_of(path))?;
    let written = file.write_all(bytes).and_then(|()| match fs::hard_link(&draft, path) {
        // A file system such as FAT has no links, so there an empty file claims the name first.
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
            File::create_new(path).map(drop).and_then(|()| fs::rename(&draft, path))
        }
        linked => linked,
    });
    fs::remove_file(&draft).ok();
    written
}

/// A draft is locked while it is written. The system frees a lock however its holder ends, so an
/// unlocked draft was left by a program that was killed.
pub fn remove_abandoned_drafts(folder: &Path) {
    for path in paths_in(folder) {
        if path.file_name().and_then(|name| name.to_str()).is_some_and(is_draft_name)
            && path.symlink_metadata().is_ok_and(|file| file.is_file())
            && let Ok(draft) = File::open(&path)
            && draft.try_lock_shared().is_ok()
        {
            fs::remove_file(path).ok();
        }
    }
}

fn new_draft(folder: &Path) -> io::Result<(PathBuf, File)> {
    loop {
        let number = RandomState::new().hash_one(()) >> 32;
        let path = folder.join(format!("{DRAFT_PREFIX}{number}{DRAFT_SUFFIX}"));
        let file = File::create_new(&path)?;
        // Where the file system has no locks, no draft counts as abandoned.
        file.lock().ok();
        // Another copy of the program may have removed the draft before it was locked.
        if path.try_exists()? {
            return Ok((path, file));
        }
    }
}

fn is_draft_name(name: &str) -> bool {
    let number = name.strip_prefix(DRAFT_PREFIX).and_then(|rest| rest.strip_suffix(DRAFT_SUFFIX));
    number.and_then(whole_number).is_some()
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_is_spared_until_its_writer_is_gone() {
        let folder = tempfile::tempdir().unwrap();
        let (draft, writer) = new_draft(folder.path()).unwrap();
        write_whole(&folder.path().join("other"), b"").unwrap();
        assert!(draft.exists());
        // Dropping the file would not unlock it while another test's child process has it too.
        writer.unlock().unwrap();
        write_whole(&folder.path().join("other"), b"").unwrap();
        assert!(!draft.exists());
    }
}
