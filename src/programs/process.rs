//! A conversation with another program, in lines and within its time for a move.

use std::io::{self, Write};
use std::process::{ChildStderr, ExitStatus};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::move_clock::MoveClock;
use super::pipes;
use super::process_tree::ProcessTree;
use crate::console::{Line, LineReader, MAX_LINE_BYTES, relay_to_stderr};

/// How long a program that has done no wrong gets to finish once its input has ended.
const TIME_TO_LEAVE: Duration = Duration::from_secs(1);
/// A program's exit, and the last of its stderr, may lag this long behind its pipes' closing.
const TIME_TO_SETTLE: Duration = Duration::from_millis(200);

pub enum Failure {
    Silent,
    /// The program's stdin is full.
    NotReading,
    /// The program has closed the stream of this name.
    Closed(&'static str),
    Other(String),
}

impl Failure {
    fn of(stream: &'static str, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::TimedOut if stream == "stdin" => Self::NotReading,
            io::ErrorKind::TimedOut => Self::Silent,
            _ => Self::Closed(stream),
        }
    }
}

/// The fields are dropped in this order: the program is ended, and then its stderr is waited for.
pub struct Process {
    tree: ProcessTree,
    _relay: Relay,
    stdin: Box<dyn Write + Send>,
    stdout: LineReader,
    clock: MoveClock,
    move_time: Duration,
    time_to_leave: Duration,
}

impl Process {
    pub fn start(command: &str, move_time: Duration) -> io::Result<Self> {
        let (mut tree, clock) = (ProcessTree::start(command)?, MoveClock::default());
        let shell = &mut tree.shell;
        let streams = shell.stdin.take().zip(shell.stdout.take()).zip(shell.stderr.take());
        let ((stdin, stdout), stderr) = streams.expect("all three streams are piped");
        Ok(Self {
            tree,
            _relay: Relay::start(stderr)?,
            stdin: Box::new(pipes::writer(stdin, clock.clone())),
            stdout: LineReader::new(pipes::reader(stdout, clock.clone())),
            clock,
            move_time,
            time_to_leave: TIME_TO_LEAVE,
        })
    }

    /// Gives the program the time for one move, which all reads and writes then draw on.
    pub fn start_clock(&mut self) {
        self.clock.set(self.move_time);
    }

    pub fn move_time(&self) -> Duration {
        self.move_time
    }

    pub fn time_left(&self) -> Duration {
        self.clock.time_left()
    }

    /// Reads a line only if it has come already. Any failure is left for the next read to find.
    pub fn waiting_line(&mut self) -> Option<String> {
        let left = self.time_left();
        self.clock.set(Duration::ZERO);
        let line = self.stdout.next_line();
        self.clock.set(left);
        let (Line::Text(line) | Line::NotUtf8(line) | Line::TooLong(line)) = line.ok()??;
        Some(line.trim().to_owned())
    }

    pub fn write_line(&mut self, line: &str) -> Result<(), Failure> {
        self.stdin
            .write_all(format!("{line}\n").as_bytes())
            .map_err(|error| Failure::of("stdin", &error))
    }

    pub fn read_line(&mut self) -> Result<String, Failure> {
        let cause = match self.stdout.next_line().map_err(|error| Failure::of("stdout", &error))? {
            Some(Line::Text(line)) => return Ok(line.trim().to_owned()),
            Some(Line::NotUtf8(_)) => "it sent a line that is not UTF-8".to_owned(),
            Some(Line::TooLong(_)) => {
                format!("it sent a line of over {} KiB", MAX_LINE_BYTES >> 10)
            }
            None => return Err(Failure::Closed("stdout")),
        };
        Err(Failure::Other(cause))
    }

    /// Ends a program that has failed, and gives the cause in words.
    pub fn stop(mut self, failure: Failure) -> String {
        self.time_to_leave = Duration::ZERO;
        match failure {
            Failure::Silent => {
                format!("it gave no answer within {} ms", self.move_time.as_millis())
            }
            Failure::Closed(stream) => {
                match self.exit_within(TIME_TO_SETTLE).map(|exit| exit.code()) {
                    Some(Some(code)) => format!("it exited with code {code}"),
                    Some(None) => "it was killed by a signal".to_owned(),
                    None => format!("it closed its {stream}"),
                }
            }
            Failure::NotReading => "it does not read its input".to_owned(),
            Failure::Other(cause) => cause,
        }
    }

    fn exit_within(&mut self, time: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + time;
        loop {
            match self.tree.shell.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                exit => return exit.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.time_to_leave.is_zero() {
            self.stdin = Box::new(io::sink());
            self.exit_within(self.time_to_leave);
        }
    }
}

/// A thread that passes a program's stderr on as visible text. The channel closes when it ends.
struct Relay(Receiver<()>);

impl Relay {
    fn start(stderr: ChildStderr) -> io::Result<Self> {
        let (running, ended): (Sender<()>, _) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut lines = LineReader::with_any_endings(stderr);
            while let Ok(Some((line, _))) = lines.next_piece() {
                relay_to_stderr(&line.replace('\t', "    "));
            }
            drop(running);
        })?;
        Ok(Self(ended))
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.0.recv_timeout(TIME_TO_SETTLE).ok();
    }
}
