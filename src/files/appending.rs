//! Adds a line to a file that several programs share, without touching the lines before it.

use std::fs::{DirBuilder, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::atomic::folder_of;
use super::utf16::ByteOrder;
use super::{FileError, open_with, read_whole, write_whole};

const MAX_MEBIBYTES: u64 = 1024;

/// Makes a file's missing folders, which only their owner may enter, as the XDG specification says.
pub fn make_folders_for(path: &Path) -> io::Result<()> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders.recursive(true).create(folder_of(path))
}

/// Locks a file against other writers for as long as the result lives. The lock is on a file beside
/// it, since the file itself may be replaced.
pub fn lock_file(path: &Path) -> io::Result<File> {
    make_folders_for(path)?;
    let lock = File::create(path.with_extension("lock"))?;
    // Where the file system has no locks, each write is still whole.
    lock.lock().ok();
    Ok(lock)
}

/// Adds a line, below `heading` if the file is new. A last line that was cut off is ended first.
pub fn append_line(path: &Path, heading: &str, line: &str) -> Result<(), FileError> {
    let _turn = lock_file(path)?;
    let open = || open_with(File::options().read(true).append(true).create(true), path);
    let (mut file, mut first, mut last) = (open()?, Vec::new(), [b'\n']);
    (&file).take(2).read_to_end(&mut first)?;
    // An editor may have saved the file as UTF-16, to which UTF-8 cannot be added.
    if ByteOrder::of_utf16(&first).is_some() {
        write_whole(path, &read_whole(File::open(path)?, MAX_MEBIBYTES)?)?;
        file = open()?;
    }
    let length = file.metadata()?.len();
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let lead = match last {
        _ if length == 0 => format!("{heading}\n"),
        [b'\n' | b'\r'] => String::new(),
        _ => "\n".to_owned(),
    };
    // A full disk may take half a line, which is taken back so that it never counts as damage.
    Ok(file
        .write_all(format!("{lead}{line}\n").as_bytes())
        .and_then(|()| file.sync_data())
        .inspect_err(|_| drop(file.set_len(length)))?)
}
