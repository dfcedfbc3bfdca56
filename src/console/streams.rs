//! Wraps the standard streams, so that they tell the progress line when the program is not at work.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::LazyLock;

use super::progress::{while_idle, while_paused};
use super::{Blocking, Source, visible};

// A regular file never keeps the program waiting, and nobody sees what is written to it.
static STDIN_IS_FILE: LazyLock<bool> =
    LazyLock::new(|| as_file(io::stdin()).is_some_and(|file| is_regular(&file)));
static STDOUT_IS_FILE: LazyLock<bool> =
    LazyLock::new(|| as_file(io::stdout()).is_some_and(|file| is_regular(&file)));

/// Time spent waiting on a pipe or a terminal does not count as the program's work.
struct PipeOrTerminal<S>(Blocking<S>);

impl<S: IsTerminal> Read for PipeOrTerminal<S>
where
    Blocking<S>: Read,
{
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(stream) = self;
        waiting(stream.0.is_terminal(), || stream.read(buffer))
    }
}

/// Output to a pipe may come out on the same terminal, so it too erases the progress line.
impl Write for PipeOrTerminal<io::Stdout> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        while_idle(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        while_idle(|| self.0.flush())
    }
}

pub fn file_source(file: File) -> Source {
    if is_regular(&file) { Box::new(file) } else { Box::new(PipeOrTerminal(Blocking(file))) }
}

pub fn stdin_source() -> Source {
    if *STDIN_IS_FILE {
        Box::new(io::stdin())
    } else {
        Box::new(PipeOrTerminal(Blocking(io::stdin())))
    }
}

pub(super) fn stdout() -> Box<dyn Write> {
    if *STDOUT_IS_FILE {
        Box::new(io::stdout())
    } else {
        Box::new(PipeOrTerminal(Blocking(io::stdout())))
    }
}

/// A failure is ignored, since there is nowhere left to report it.
pub(super) fn write_to_stderr(text: &str) {
    Blocking(io::stderr().lock()).write_all(text.as_bytes()).ok();
}

pub(super) fn write_line_to_stderr(line: &str) {
    write_to_stderr(&format!("{}\n", visible(line)));
}

/// Marks a wait for the console's own reader, which may go on reading on a thread afterwards.
pub(super) fn waiting_for_stdin<T>(is_terminal: bool, wait: impl FnOnce() -> T) -> T {
    if *STDIN_IS_FILE { wait() } else { waiting(is_terminal, wait) }
}

fn waiting<T>(is_terminal: bool, wait: impl FnOnce() -> T) -> T {
    if is_terminal { while_idle(wait) } else { while_paused(wait) }
}

fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// Gives stdout or stderr, if `path` leads to one of them.
pub fn stream_writing_to(path: &Path) -> Option<File> {
    let target = identity(path.metadata().ok()?)?;
    let mut streams = [as_file(io::stdout()), as_file(io::stderr())].into_iter().flatten();
    streams.find(|stream| stream.metadata().ok().and_then(identity) == Some(target))
}

#[cfg(unix)]
fn as_file(stream: impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(unix)]
fn identity(file: Metadata) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    Some((file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn as_file<S>(_: S) -> Option<File> {
    None
}

#[cfg(not(unix))]
fn identity(_: Metadata) -> Option<(u64, u64)> {
    None
}
