//! Pipes to another program that fail with `TimedOut` when its time is up, unlike those of `std`.

pub use system::{reader, writer};

/// Unix waits with `poll`, since a thread in between would double the cost of a quick move.
#[cfg(unix)]
mod system {
    use std::io::{self, PipeWriter, Read, Write};
    use std::os::fd::AsFd;
    use std::process::ChildStdout;
    use std::time::{Duration, Instant};

    use crate::console::{Transfer, is_ready_within};
    use crate::programs::move_clock::MoveClock;

    /// A pipe that is writable takes this much without blocking: POSIX's least `PIPE_BUF`.
    const SURE_ROOM: usize = 512;
    /// A quick answer is awaited without sleep, since waking a core takes longer than the answer.
    const TIME_AWAKE: Duration = Duration::from_micros(100);

    struct Timed<P>(P, MoveClock);

    impl<P: AsFd> Timed<P> {
        fn wait_to(&self, transfer: Transfer) -> io::Result<()> {
            let is_ready = |time| is_ready_within(self.0.as_fd(), transfer, time);
            self.1.wait_for(|time| {
                let started = Instant::now();
                while started.elapsed() < time.min(TIME_AWAKE) {
                    if is_ready(Duration::ZERO) {
                        return Some(Ok(()));
                    }
                    std::thread::yield_now();
                }
                is_ready(time).then_some(Ok(()))
            })
        }
    }

    impl Read for Timed<ChildStdout> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.wait_to(Transfer::Read).and_then(|()| self.0.read(buffer))
        }
    }

    impl Write for Timed<PipeWriter> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.wait_to(Transfer::Write)
                .and_then(|()| self.0.write(&bytes[..bytes.len().min(SURE_ROOM)]))
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    pub fn reader(pipe: ChildStdout, clock: MoveClock) -> impl Read + Send {
        Timed(pipe, clock)
    }

    pub fn writer(pipe: PipeWriter, clock: MoveClock) -> impl Write + Send {
        Timed(pipe, clock)
    }
}

/// Each pipe has a thread that blocks in the caller's place.
#[cfg(not(unix))]
mod system {
    use std::collections::VecDeque;
    use std::io::{self, PipeWriter, Read, Write};
    use std::process::ChildStdout;
    use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
    use std::thread;

    use crate::programs::move_clock::MoveClock;

    /// A thread reads ahead, so that a read with no time sees what has come already.
    struct Reader {
        chunks: Receiver<Vec<u8>>,
        unread: VecDeque<u8>,
        clock: MoveClock,
    }

    struct Writer {
        chunks: Sender<Vec<u8>>,
        results: Receiver<io::Result<usize>>,
        clock: MoveClock,
    }

    /// Gives `None` if the thread has ended.
    fn receive<T>(channel: &Receiver<T>, clock: &MoveClock) -> io::Result<Option<T>> {
        clock.wait_for(|time| match channel.recv_timeout(time) {
            Err(RecvTimeoutError::Timeout) => None,
            received => Some(Ok(received.ok())),
        })
    }

    impl Read for Reader {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            if self.unread.is_empty() {
                self.unread = receive(&self.chunks, &self.clock)?.unwrap_or_default().into();
            }
            self.unread.read(buffer)
        }
    }

    impl Write for Writer {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.chunks.send(bytes.to_vec()).map_err(io::Error::other)?;
            receive(&self.results, &self.clock)?.unwrap_or(Ok(0))
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    pub fn reader(mut pipe: ChildStdout, clock: MoveClock) -> impl Read + Send {
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = pipe.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        Reader { chunks, unread: VecDeque::new(), clock }
    }

    pub fn writer(mut pipe: PipeWriter, clock: MoveClock) -> impl Write + Send {
        let ((chunks, waiting), (done, results)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
        thread::spawn(move || waiting.iter().try_for_each(|bytes| done.send(pipe.write(&bytes))));
        Writer { chunks, results, clock }
    }
}
