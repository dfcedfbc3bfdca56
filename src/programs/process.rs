//! A conversation with another program, in lines and within its time for a move.

use std::io::{self, PipeReader, Write};
use std::process::{ChildStderr, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::fault::{Fault, Wanted};
use super::move_clock::MoveClock;
use super::pipes;
use super::process_tree::ProcessTree;
use crate::console::{Line, LineReader, MAX_LINE_BYTES, relay_to_stderr};

/// How long a program that has done no wrong gets to finish once its input has ended.
const TIME_TO_LEAVE: Duration = Duration::from_secs(1);
/// A program's exit, and the last of its stderr, may lag this long behind its pipes' closing.
const TIME_TO_SETTLE: Duration = Duration::from_millis(200);
/// Every system's pipes hold a line of this length, even if nobody reads it.
const PIPE_ROOM: usize = 4096;

/// The time that a program has for one action.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub action: Duration,
    /// A program has this much more until its first action.
    pub start: Duration,
    /// If the action's time is what is left on a clock, that clock began with this.
    pub bank: Option<Duration>,
}

pub enum Failure {
    Silent,
    /// The program's stdin is full.
    NotReading,
    /// The program has closed the stream of this name.
    Closed(&'static str),
    Other(String, Wanted),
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
    relay: Relay,
    stdin: Box<dyn Write + Send>,
    stdout: LineReader,
    clock: MoveClock,
    pub allowance: Allowance,
    has_acted: bool,
    /// The command sends its stderr elsewhere, so a complaint would not be heard.
    hides_stderr: bool,
    /// Until the program answers, this end of its stdin can show that it has read nothing.
    unread: Option<PipeReader>,
    sent: String,
    received: Option<String>,
    time_to_leave: Duration,
}

impl Process {
    pub fn start(command: &str) -> io::Result<Self> {
        let ((unread, stdin), clock) = (io::pipe()?, MoveClock::default());
        let mut tree = ProcessTree::start(command, unread.try_clone()?)?;
        let streams = tree.shell.stdout.take().zip(tree.shell.stderr.take());
        let (stdout, stderr) = streams.expect("both streams are piped");
        Ok(Self {
            tree,
            relay: Relay::start(stderr)?,
            stdin: Box::new(pipes::writer(stdin, clock.clone())),
            stdout: LineReader::new(pipes::reader(stdout, clock.clone())),
            clock,
            allowance: Allowance::default(),
            has_acted: false,
            hides_stderr: command.contains("2>"),
            unread: Some(unread),
            sent: String::new(),
            received: None,
            time_to_leave: TIME_TO_LEAVE,
        })
    }

    /// Gives the program the time for one action, which all reads and writes then draw on.
    pub fn start_clock(&mut self, allowance: Allowance) {
        let start = if self.has_acted { Duration::ZERO } else { allowance.start };
        self.allowance = Allowance { start, ..allowance };
        self.clock.set(allowance.action.saturating_add(start));
    }

    /// The time for starting is used up first.
    pub fn time_left(&self) -> Duration {
        self.clock.time_left().min(self.allowance.action)
    }

    pub fn note_action(&mut self) {
        self.has_acted = true;
    }

    /// Reads a line only if it comes within `time`. Any failure is left for the next read to find.
    pub fn line_within(&mut self, time: Duration) -> Option<String> {
        let left = self.clock.time_left();
        self.clock.set(time);
        let line = self.stdout.next_line();
        self.clock.set(left);
        Some(line.ok()??.into_text().trim().to_owned())
    }

    pub fn write_line(&mut self, line: &str) -> Result<(), Failure> {
        (self.sent, self.received) = (format!("{line}\n"), None);
        // While this end is open, a write to a program that has exited would wait and not fail.
        self.unread.take_if(|_| self.sent.len() > PIPE_ROOM);
        self.stdin.write_all(self.sent.as_bytes()).map_err(|error| Failure::of("stdin", &error))
    }

    pub fn read_line(&mut self) -> Result<String, Failure> {
        let line = self.stdout.next_line().map_err(|error| Failure::of("stdout", &error))?;
        let (text, fault) = match line.ok_or(Failure::Closed("stdout"))? {
            Line::Text(text) => (text, None),
            Line::NotUtf8(text) => (text, Some("it sent a line that is not UTF-8".to_owned())),
            Line::TooLong(text) => {
                (text, Some(format!("it sent a line of over {} KiB", MAX_LINE_BYTES >> 10)))
            }
        };
        self.unread = None;
        self.received.get_or_insert_with(|| text.clone());
        fault.map_or(Ok(text.trim().to_owned()), |cause| Err(Failure::Other(cause, Wanted::Text)))
    }

    /// Ends a program that has failed, and tells what it did wrong.
    pub fn stop(mut self, failure: Failure) -> Fault {
        self.time_to_leave = Duration::ZERO;
        let Allowance { action, start, bank } = self.allowance;
        let (cause, wanted) = match failure {
            Failure::Silent if bank.is_some() => ("it ran out of time".to_owned(), Wanted::Answer),
            Failure::Silent => {
                let limit = (action + start).as_millis();
                (format!("it gave no answer within {limit} ms"), Wanted::Answer)
            }
            Failure::Closed(stream) => match self.exit_within(TIME_TO_SETTLE).map(|it| it.code()) {
                Some(Some(code)) => {
                    let wanted = if self.has_failed_to_start(code) {
                        Wanted::Start
                    } else {
                        Wanted::Running
                    };
                    (format!("it exited with code {code}"), wanted)
                }
                Some(None) => ("it was killed by a signal".to_owned(), Wanted::Running),
                None => (format!("it closed its {stream}"), Wanted::Running),
            },
            Failure::NotReading => ("it does not read its input".to_owned(), Wanted::Reading),
            Failure::Other(cause, wanted) => (cause, wanted),
        };
        Fault {
            cause,
            sent: self.sent.trim_end().to_owned(),
            received: self.received.take(),
            wanted,
        }
    }

    /// A shell gives 126 or 127 for a command that it cannot run. An interpreter that cannot load a
    /// script has no such code, but it complains and fails without reading anything.
    fn has_failed_to_start(&mut self, code: i32) -> bool {
        self.stdin = Box::new(io::sink());
        let unread = self.unread.take().and_then(|pipe| io::read_to_string(pipe).ok());
        let has_read =
            unread.map_or(self.sent.len() <= PIPE_ROOM, |text| !text.ends_with(&self.sent));
        let is_first = !self.has_acted && self.received.is_none();
        let complains =
            || matches!(code, 126 | 127) || self.hides_stderr || self.relay.has_spoken();
        is_first && !has_read && code != 0 && complains()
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

/// A thread that passes a program's stderr on as visible text. As it ends, it says if there was any.
struct Relay(Receiver<bool>);

impl Relay {
    fn start(stderr: ChildStderr) -> io::Result<Self> {
        let (report, ended) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let (mut lines, mut has_spoken) = (LineReader::with_any_endings(stderr), false);
            while let Ok(Some((line, _))) = lines.next_piece() {
                relay_to_stderr(&line.replace('\t', "    "));
                has_spoken = true;
            }
            report.send(has_spoken).ok();
        })?;
        Ok(Self(ended))
    }

    /// Waits a moment for the stream to end.
    fn has_spoken(&self) -> bool {
        self.0.recv_timeout(TIME_TO_SETTLE) == Ok(true)
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.has_spoken();
    }
}
