//! Writes a command's result to a path, which may stand for a stream that must not be replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::atomic::{folder_of, write_whole};
use crate::console::{stream_writing_to, while_idle};

/// The most links that Linux follows.
const MAX_LINKS: usize = 40;

/// An ordinary file is replaced all at once. A device, a pipe or an open stream is added to.
pub fn write_output(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(mut stream) = stream_writing_to(path) {
        while_idle(|| stream.write_all(bytes))
    } else if names_descriptor(path) || path.metadata().is_ok_and(|file| !file.is_file()) {
        while_idle(|| File::options().append(true).open(path)?.write_all(bytes))
    } else {
        write_whole(&path.canonicalize().unwrap_or(path.to_owned()), bytes)
    }
}

/// Such as `/dev/fd/3`, or a link to it.
fn names_descriptor(path: &Path) -> bool {
    let Ok(descriptors) = fs::canonicalize("/dev/fd") else { return false };
    let target = |link: &std::path::PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), target)
        .take(MAX_LINKS)
        .any(|link| folder_of(&link).canonicalize().is_ok_and(|folder| folder == descriptors))
}
