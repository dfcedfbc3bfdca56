//! Waits for a line, for ever or for a while.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::lines::{Line, LineReader, Source};
use super::lock;

type ReadResult = io::Result<Option<Line>>;

pub struct Input {
    reader: Arc<Mutex<LineReader>>,
    /// `std` has no read with a timeout, so a timed read runs on a thread. One that timed out
    /// goes on, and answers the next read.
    unfinished_read: Option<Receiver<ReadResult>>,
    has_begun: bool,
    is_reading_file: bool,
    put_back: Option<ReadResult>,
}

impl Input {
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let reader = Arc::new(Mutex::new(LineReader::new(source)));
        Self {
            reader,
            unfinished_read: None,
            has_begun: false,
            is_reading_file: false,
            put_back: None,
        }
    }

    /// Lets `open` choose how to read the source. This does nothing once reading has begun, since
    /// only a stream's start tells its encoding.
    pub fn reopen<E>(
        &mut self,
        open: impl FnOnce(Source) -> Result<LineReader, E>,
    ) -> Result<(), E> {
        if !std::mem::replace(&mut self.has_begun, true) {
            let mut reader = lock(&self.reader);
            *reader = open(reader.take_source())?;
            self.is_reading_file = true;
        }
        Ok(())
    }

    pub fn begin_prompts(&mut self) {
        if std::mem::take(&mut self.is_reading_file) {
            lock(&self.reader).prefer_line_feeds();
        }
    }

    pub fn put_back(&mut self, line: Line) {
        self.put_back = Some(Ok(Some(line)));
    }

    pub fn would_wait(&self) -> bool {
        self.unfinished_read.is_some() || !lock(&self.reader).has_line_ready()
    }

    pub fn read(&mut self) -> ReadResult {
        self.has_begun = true;
        if let Some(reading) = self.put_back.take() {
            return reading;
        }
        match self.unfinished_read.take() {
            Some(receiver) => receiver.recv().map_err(io::Error::other)?,
            None => lock(&self.reader).next_line(),
        }
    }

    /// Reads an empty line if one is there. Anything else is kept for the next read.
    pub fn takes_empty_line(&mut self) -> bool {
        self.put_back = self.read_within(Duration::ZERO);
        let is_empty = |it: &mut ReadResult| matches!(it, Ok(Some(Line::Text(text))) if text.trim().is_empty());
        self.put_back.take_if(is_empty).is_some()
    }

    /// Gives what is kept for the next read, if there is one.
    pub fn kept_line(&self) -> Option<&ReadResult> {
        self.put_back.as_ref()
    }

    /// Whether a line or the end of input comes in time. The line is kept for the next read.
    pub fn is_ready_within(&mut self, time: Duration) -> bool {
        self.put_back = self.read_within(time);
        self.put_back.is_some()
    }

    /// Reads a line, or gives `None` if nothing comes in time.
    pub fn read_within(&mut self, time: Duration) -> Option<ReadResult> {
        self.has_begun = true;
        if self.put_back.is_some() {
            return self.put_back.take();
        }
        let receiver = self.unfinished_read.take().unwrap_or_else(|| {
            let (sender, receiver) = mpsc::channel();
            let reader = Arc::clone(&self.reader);
            thread::spawn(move || {
                let reading = lock(&reader).next_line();
                sender.send(reading).ok();
            });
            receiver
        });
        let reading = receiver.recv_timeout(time).ok();
        if reading.is_none() {
            self.unfinished_read = Some(receiver);
        }
        reading
    }
}
