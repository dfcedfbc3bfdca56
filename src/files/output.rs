//! Writes a command's result to a path, which may stand for a stream that must not be replaced.

use std::fs::{self, File};
use std::io::Write;
use std::path::{self, Component, Path, PathBuf, Prefix};

use super::FileError;
use super::atomic::{check_replaceable, folder_of, write_over};
use crate::console::{Blocking, stream_writing_to, while_idle};

/// Linux follows at most this many links.
const MAX_LINKS: usize = 40;

/// An output is the path for a result, with the only kind of file that the result may replace.
pub struct Output<'a> {
    pub path: &'a Path,
    /// Messages name the kind with these words, such as "a Life pattern".
    pub kind: &'static str,
    pub is_of_kind: fn(&Path) -> Result<bool, FileError>,
}

impl Output<'_> {
    /// Refuses now whatever `write` would not replace, so that no long work is done in vain.
    pub fn check(&self) -> Result<(), FileError> {
        if !self.is_stream() {
            check_replaceable(self.path, self.kind, |path| self.may_replace(path))?;
        }
        Ok(())
    }

    /// An ordinary file is replaced all at once. A device, a pipe or an open stream is added to.
    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        if !self.is_stream() {
            return write_over(self.path, bytes, self.kind, |path| self.may_replace(path));
        }
        // A device on Windows cannot be opened for appending.
        let open = || File::options().write(true).append(cfg!(unix)).open(self.path);
        let write = |stream| Blocking(stream).write_all(bytes);
        Ok(while_idle(|| stream_writing_to(self.path).map_or_else(open, Ok).and_then(write))?)
    }

    /// An empty file, such as one from `mktemp`, has nothing to lose.
    fn may_replace(&self, path: &Path) -> Result<bool, FileError> {
        Ok(path.metadata()?.len() == 0 || (self.is_of_kind)(path)?)
    }

    fn is_stream(&self) -> bool {
        names_windows_device(self.path)
            || names_descriptor(self.path)
            || stream_writing_to(self.path).is_some()
            || self.path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir())
    }
}

/// A device such as `NUL` has no metadata, but its full path starts with `\\.\`, as a pipe's does.
fn names_windows_device(path: &Path) -> bool {
    path::absolute(path).is_ok_and(|path| match path.components().next() {
        // `\\.\C:\` starts the path of an ordinary file.
        Some(Component::Prefix(prefix)) => {
            matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
        }
        _ => false,
    })
}

/// Whether the path names an open descriptor, as `/dev/fd/3` does, or is a link to one.
fn names_descriptor(path: &Path) -> bool {
    let Ok(descriptors) = fs::canonicalize("/dev/fd") else { return false };
    let target = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), target)
        .take(MAX_LINKS)
        .any(|link| folder_of(&link).canonicalize().is_ok_and(|folder| folder == descriptors))
}
