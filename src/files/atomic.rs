//! Replaces a file all at once, so that a failure leaves the earlier one whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::dice::Seed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// Waits for the disk.
    PowerCut,
    /// Quick enough for every move.
    KilledProcess,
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
