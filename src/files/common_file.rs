//! A file that programs of several users read and add to, in place, so that its permissions hold.
//!
//! They agree by locks on single bytes far beyond its end, which the system frees however their
//! holder ends. Unix also frees them when the holder closes any descriptor of the file, so all goes
//! through one.

use std::fs::{self, File, Metadata};
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::utf16::ByteOrder;
use super::{FileError, TextFile};

const MAX_MEBIBYTES: u64 = 4;
const FIRST_LOCK: u32 = 1 << 30;
/// This lock is held while the file is read or added to.
const TURN_LOCK: u32 = 0;

/// A file's length, time and number on its disk tell whether it has changed.
type Stamp = (u64, Option<SystemTime>, u64);

pub struct CommonFile {
    pub path: PathBuf,
    pub is_writable: bool,
    file: File,
    claim: Option<u32>,
    stamp_when_read: Option<Stamp>,
    utf16: Option<ByteOrder>,
    /// The last line had its line ending when the file was read.
    pub is_ended: bool,
}

impl CommonFile {
    /// Opens the file for reading alone, if it may not be written.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        // Opening a pipe could wait for ever.
        match fs::metadata(path)? {
            kind if kind.is_dir() => return Err(io::Error::from(ErrorKind::IsADirectory).into()),
            kind if !kind.is_file() => return Err(FileError::new("that is no ordinary file")),
            _ => {}
        }
        let writable = File::options().read(true).append(true).open(path);
        let (is_writable, file) = (writable.is_ok(), writable.or_else(|_| File::open(path))?);
        Ok(Self {
            path: path.to_owned(),
            is_writable,
            file,
            claim: None,
            stamp_when_read: None,
            utf16: None,
            is_ended: true,
        })
    }

    /// Takes a numbered claim for as long as the file is open. Returns `false` if another holds it.
    pub fn claim(&mut self, number: u32) -> bool {
        self.claim =
            Some(number + 1).filter(|&lock| self.is_writable && try_lock(&self.file, lock, true));
        self.claim.is_some()
    }

    pub fn has_changed(&self) -> bool {
        fs::metadata(&self.path).ok().map(stamp) != self.stamp_when_read
    }

    /// Keeps other writers out until `end_turn`.
    pub fn take_turn(&mut self) -> Result<(), FileError> {
        // A folder that is kept in step with another machine's replaces the whole file.
        if stamp(fs::metadata(&self.path)?) != stamp(self.file.metadata()?) {
            let claim = self.claim;
            *self = Self::open(&self.path)?;
            self.claim = claim.inspect(|&lock| _ = try_lock(&self.file, lock, true));
        }
        for _ in 0..400 {
            if !self.is_writable || try_lock(&self.file, TURN_LOCK, true) {
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        Err(FileError::new("another program keeps the file locked"))
    }

    pub fn end_turn(&mut self) {
        try_lock(&self.file, TURN_LOCK, false);
    }

    /// Gives every line, trimmed.
    pub fn read(&mut self) -> Result<Vec<String>, FileError> {
        self.stamp_when_read = Some(stamp(self.file.metadata()?));
        self.file.rewind()?;
        let (mut bytes, limit) = (Vec::new(), MAX_MEBIBYTES << 20);
        if (&self.file).take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            return Err(FileError::new(format!("the file is over {MAX_MEBIBYTES} MiB")));
        }
        self.utf16 = ByteOrder::of_utf16(&bytes);
        self.is_ended =
            bytes.iter().rfind(|&&byte| byte != 0).is_none_or(|last| b"\r\n".contains(last));
        let (mut text, mut lines) = (TextFile::new(Cursor::new(bytes))?, Vec::new());
        while let Some((_, line)) = text.next_line()? {
            lines.push(line.trim().to_owned());
        }
        Ok(lines)
    }

    /// Adds a line in the file's own encoding, within the turn in which it was read.
    pub fn append(&mut self, line: &str) -> io::Result<()> {
        let text = format!("{}{line}\n", if self.is_ended { "" } else { "\n" });
        let bytes = match self.utf16 {
            Some(ByteOrder::Little) => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Some(ByteOrder::Big) => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            None => text.into_bytes(),
        };
        // A full disk may take half a line, which is taken back so that it never counts as damage.
        let length = self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(&bytes).inspect_err(|_| drop(self.file.set_len(length)))
    }
}

fn stamp(metadata: Metadata) -> Stamp {
    #[cfg(unix)]
    let inode = std::os::unix::fs::MetadataExt::ino(&metadata);
    #[cfg(not(unix))]
    let inode = 0;
    (metadata.len(), metadata.modified().ok(), inode)
}

/// Takes or frees a lock, and returns `false` only if another program holds it. On a file system
/// that has no locks, everyone gets it.
#[cfg(unix)]
fn try_lock(mut file: &File, lock: u32, is_taken: bool) -> bool {
    use std::ffi::{c_int, c_long};
    use std::os::fd::AsRawFd;

    const F_ULOCK: c_int = 0;
    const F_TLOCK: c_int = 2;
    // SAFETY: This function takes only numbers, and refuses a bad descriptor.
    unsafe extern "C" {
        safe fn lockf(descriptor: c_int, command: c_int, length: c_long) -> c_int;
    }
    file.seek(SeekFrom::Start((FIRST_LOCK + lock).into())).is_err()
        || lockf(file.as_raw_fd(), if is_taken { F_TLOCK } else { F_ULOCK }, 1) == 0
        || !matches!(
            io::Error::last_os_error().kind(),
            ErrorKind::WouldBlock | ErrorKind::PermissionDenied
        )
}

#[cfg(windows)]
fn try_lock(file: &File, lock: u32, is_taken: bool) -> bool {
    use std::os::windows::io::AsRawHandle;

    const ERROR_LOCK_VIOLATION: i32 = 33;
    // SAFETY: These functions take only numbers, and refuse a bad handle.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn LockFile(file: isize, low: u32, high: u32, length: u32, high_length: u32) -> i32;
        safe fn UnlockFile(file: isize, low: u32, high: u32, length: u32, high_length: u32) -> i32;
    }
    let call = if is_taken { LockFile } else { UnlockFile };
    call(file.as_raw_handle() as isize, FIRST_LOCK + lock, 0, 1, 0) != 0
        || io::Error::last_os_error().raw_os_error() != Some(ERROR_LOCK_VIOLATION)
}
