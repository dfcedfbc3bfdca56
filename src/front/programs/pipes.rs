//! Pipes to another program that fail with `TimedOut` at a deadline, which `std` does not offer.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

pub use system::{reader, writer};

/// The moment at which both of a program's pipes stop waiting.
#[derive(Clone)]
pub struct Deadline(Arc<Mutex<Instant>>);

impl Deadline {
    pub fn now() -> Self {
        Self(Arc::new(Mutex::new(Instant::now())))
    }

    pub fn set_after(&self, time: Duration) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now() + time;
    }

    fn time_left(&self) -> Duration {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .saturating_duration_since(Instant::now())
    }
}

/// Waits with `poll`. A thread in between would double the cost of a quick program's move.
#[cfg(unix)]
mod system {
    use std::ffi::{c_int, c_short, c_ulong};
    use std::io::{Read, Write};
    use std::os::fd::AsRawFd;
    use std::process::{ChildStdin, ChildStdout};

    use super::{Deadline, io};

    const READABLE: c_short = 1;
    const WRITABLE: c_short = 4;
    /// A pipe that is writable takes this much without blocking: POSIX's least `PIPE_BUF`.
    const SURE_ROOM: usize = 512;

    #[repr(C)]
    struct PollRequest(c_int, c_short, c_short);

    unsafe extern "C" {
        fn poll(requests: *mut PollRequest, count: c_ulong, milliseconds: c_int) -> c_int;
    }

    struct Timed<P>(P, Deadline);

    impl<P: AsRawFd> Timed<P> {
        fn wait_until(&self, event: c_short) -> io::Result<()> {
            let milliseconds = self.1.time_left().as_micros().div_ceil(1000);
            let request = &mut PollRequest(self.0.as_raw_fd(), event, 0);
            // SAFETY: The pointer is to one live request, laid out as `struct pollfd`.
            match unsafe { poll(request, 1, milliseconds.try_into().unwrap_or(c_int::MAX)) } {
                ..0 => Err(io::Error::last_os_error()),
                0 => Err(io::ErrorKind::TimedOut.into()),
                _ => Ok(()),
            }
        }
    }

    impl Read for Timed<ChildStdout> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.wait_until(READABLE).and_then(|()| self.0.read(buffer))
        }
    }

    impl Write for Timed<ChildStdin> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.wait_until(WRITABLE)
                .and_then(|()| self.0.write(&bytes[..bytes.len().min(SURE_ROOM)]))
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    pub fn reader(pipe: ChildStdout, deadline: Deadline) -> impl Read + Send {
        Timed(pipe, deadline)
    }

    pub fn writer(pipe: ChildStdin, deadline: Deadline) -> impl Write + Send {
        Timed(pipe, deadline)
    }
}

/// Each pipe has a thread that blocks in the caller's place.
#[cfg(not(unix))]
mod system {
    use std::io::{Read, Write};
    use std::process::{ChildStdin, ChildStdout};
    use std::sync::mpsc::{self, Receiver, Sender};

    use super::{Deadline, io};

    /// Sends a buffer to the thread, which sends back the part of it that was read or written.
    struct Timed(Sender<Vec<u8>>, Receiver<io::Result<Vec<u8>>>, Deadline);

    impl Timed {
        fn new(
            deadline: Deadline,
            mut transfer: impl FnMut(&mut [u8]) -> io::Result<usize> + Send + 'static,
        ) -> Self {
            let ((requests, waiting), (done, results)) =
                (mpsc::channel::<Vec<u8>>(), mpsc::channel());
            std::thread::spawn(move || {
                for mut bytes in waiting {
                    done.send(transfer(&mut bytes).map(|count| bytes[..count].to_vec())).ok();
                }
            });
            Self(requests, results, deadline)
        }

        fn transfer(&self, bytes: &[u8]) -> io::Result<Vec<u8>> {
            self.0.send(bytes.to_vec()).map_err(io::Error::other)?;
            self.1.recv_timeout(self.2.time_left()).map_err(|_| io::ErrorKind::TimedOut)?
        }
    }

    impl Read for Timed {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.transfer(buffer)?.as_slice().read(buffer)
        }
    }

    impl Write for Timed {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            Ok(self.transfer(bytes)?.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    pub fn reader(mut pipe: ChildStdout, deadline: Deadline) -> impl Read + Send {
        Timed::new(deadline, move |buffer| pipe.read(buffer))
    }

    pub fn writer(mut pipe: ChildStdin, deadline: Deadline) -> impl Write + Send {
        Timed::new(deadline, move |bytes| pipe.write(bytes))
    }
}
