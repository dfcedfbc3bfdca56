//! Waits for a stream that another program has left non-blocking.
//!
//! That mode is shared by all who have the stream, so it is not this program's to change.

use std::io::{self, Read, Write};
use std::time::Duration;

#[cfg(unix)]
pub use system::is_ready_within;
use system::{Stream, wait_to};

/// A stream is tried this often where the system cannot say when it is ready.
const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub enum Transfer {
    Read,
    Write,
}

/// Reads and writes through this stream never fail with `WouldBlock`.
pub struct Blocking<S>(pub S);

impl<S: Stream> Blocking<S> {
    fn retry<T>(
        &mut self,
        transfer: Transfer,
        mut attempt: impl FnMut(&mut S) -> io::Result<T>,
    ) -> io::Result<T> {
        loop {
            match attempt(&mut self.0) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    wait_to(transfer, &self.0)
                }
                result => return result,
            }
        }
    }
}

impl<S: Stream + Read> Read for Blocking<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.retry(Transfer::Read, |stream| stream.read(buffer))
    }
}

impl<S: Stream + Write> Write for Blocking<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(Transfer::Write, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.retry(Transfer::Write, S::flush)
    }
}

#[cfg(unix)]
mod system {
    use std::ffi::{c_int, c_short, c_ulong};
    pub use std::os::fd::AsFd as Stream;
    use std::os::fd::{AsRawFd, BorrowedFd};

    use super::{Duration, TIME_BETWEEN_TRIES, Transfer};

    const POLLIN: c_short = 1;
    const POLLOUT: c_short = 4;
    const POLLNVAL: c_short = 0x20;

    /// This is C's `struct pollfd`.
    #[repr(C)]
    struct PollRequest {
        descriptor: c_int,
        wanted: c_short,
        found: c_short,
    }

    unsafe extern "C" {
        fn poll(requests: *mut PollRequest, count: c_ulong, milliseconds: c_int) -> c_int;
    }

    /// Waits for a stream to be ready or to end. A signal may end the wait early.
    pub fn is_ready_within(stream: BorrowedFd, transfer: Transfer, time: Duration) -> bool {
        let wanted = match transfer {
            Transfer::Read => POLLIN,
            Transfer::Write => POLLOUT,
        };
        let mut request = PollRequest { descriptor: stream.as_raw_fd(), wanted, found: 0 };
        let milliseconds = time.as_micros().div_ceil(1000).try_into().unwrap_or(c_int::MAX);
        // SAFETY: The pointer is to one live request.
        let ready_count = unsafe { poll(&mut request, 1, milliseconds) };
        ready_count > 0 && request.found & POLLNVAL == 0
    }

    pub fn wait_to(transfer: Transfer, stream: &impl Stream) {
        // On macOS, `poll` refuses a terminal.
        if !is_ready_within(stream.as_fd(), transfer, Duration::MAX) {
            std::thread::sleep(TIME_BETWEEN_TRIES);
        }
    }
}

#[cfg(windows)]
mod system {
    pub use std::os::windows::io::AsHandle as Stream;

    pub fn wait_to(_: super::Transfer, _: &impl Stream) {
        std::thread::sleep(super::TIME_BETWEEN_TRIES);
    }
}
