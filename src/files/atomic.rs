//! Replaces a file all at once, so that a failure leaves the earlier one whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::Fault;
use crate::dice::Seed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// Waits for the disk.
    PowerCut,
    /// Quick enough for every move.
    KilledProcess,
}

/// Writes a new file, or replaces one of the same `kind`, such as "a save", behind any link.
pub fn write_over(
    path: &Path,
    bytes: &[u8],
    kind: &str,
    is_of_kind: impl FnOnce(&Path) -> Result<bool, Fault>,
) -> Result<(), Fault> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(write_whole(path, bytes)?);
        }
        result => result?,
    };
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    }
    if !metadata.is_file() || !is_of_kind(path)? {
        return Err(Fault::new(format!("that file is not {kind}, so it was left as it is")));
    }
    if metadata.permissions().readonly() {
        return Err(Fault::new(format!("that {} is read-only", kind.trim_start_matches("a "))));
    }
    Ok(write_whole(&fs::canonicalize(path)?, bytes)?)
}

/// The file is on the disk when this returns.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_file_name(format!(".cli-games-{}.draft", Seed::unpredictable()));
    replace(path, &draft, bytes, Durability::PowerCut)
}

/// Writes `draft`, a new file in the same folder, and renames it to `path`.
pub fn replace(path: &Path, draft: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
    let mut file = File::create_new(draft)?;
    let mut fill = || {
        if let Ok(earlier) = fs::metadata(path) {
            file.set_permissions(earlier.permissions())?;
        }
        file.write_all(bytes)?;
        if durability == Durability::PowerCut { file.sync_all() } else { Ok(()) }
    };
    let filled = fill();
    drop(file);
    filled.and_then(|()| fs::rename(draft, path)).inspect_err(|_| {
        fs::remove_file(draft).ok();
    })
}
