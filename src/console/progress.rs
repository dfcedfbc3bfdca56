//! The progress line on stderr shows that long work is going on, and leaves no trace.
//!
//! A thread draws it whenever the program has been busy for a while without a prompt or any output, so
//! no wait can be silent. Work that knows what it is, or how far it has come, gives the line its text.

use std::io::{self, IsTerminal};
use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::streams::{write_line_to_stderr, write_to_stderr};
use super::{lock, screen, visible};
use crate::words::WIDTH;

const DELAY_BEFORE_SHOWING: Duration = Duration::from_millis(500);
const TIME_BETWEEN_UPDATES: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ProgressMode {
    Never,
    /// The line is printed once, where redrawing is impossible or would be read out again and
    /// again.
    Once,
    InPlace,
}

struct Status {
    mode: ProgressMode,
    /// The line goes over the bottom row of the screen, while that is open.
    is_on_screen: bool,
    /// The program is reading or printing.
    is_idle: bool,
    /// The wait began at this time, not counting time in pipes. It is `None` until the thread
    /// starts.
    busy_since: Option<Instant>,
    text: Option<String>,
    is_drawn: bool,
    is_drawer_asleep: bool,
}

/// There is one line, as there is one stderr.
static STATUS: Mutex<Status> = Mutex::new(Status {
    mode: ProgressMode::Never,
    is_on_screen: false,
    is_idle: false,
    busy_since: None,
    text: None,
    is_drawn: false,
    is_drawer_asleep: false,
});
static WORK_RESUMED: Condvar = Condvar::new();

pub(super) fn set_mode(mode: ProgressMode) {
    let mut status = lock(&STATUS);
    status.erase();
    status.mode = mode;
    if mode != ProgressMode::Never && status.busy_since.replace(Instant::now()).is_none() {
        // Without the thread, the program only lacks its progress line.
        thread::Builder::new().spawn(draw_while_busy).ok();
    }
}

pub(super) fn set_on_screen(is_on_screen: bool) {
    let mut status = lock(&STATUS);
    status.erase();
    status.is_on_screen = is_on_screen;
}

/// Erases the progress line while the program prints or reads what is typed. The next wait is timed
/// from the end of that.
pub fn while_idle<T>(transfer: impl FnOnce() -> T) -> T {
    let mut status = lock(&STATUS);
    status.erase();
    status.busy_since = status.busy_since.map(|_| Instant::now());
    drop(status);
    while_paused(transfer)
}

/// Shows a line of another program's stderr, which may come at any time and on any thread.
pub fn relay_to_stderr(line: &str) {
    let mut status = lock(&STATUS);
    status.erase();
    if !(io::stderr().is_terminal() && screen::relay(line)) {
        write_line_to_stderr(line);
    }
}

/// Stops the wait's clock while a pipe is read. The work before and after counts as one wait.
pub(super) fn while_paused<T>(transfer: impl FnOnce() -> T) -> T {
    let mut before = lock(&STATUS);
    before.is_idle = true;
    let worked = before.busy_since.map(|since| since.elapsed());
    drop(before);
    let result = transfer();
    let mut after = lock(&STATUS);
    after.is_idle = false;
    after.busy_since = worked.map(|time| Instant::now() - time);
    if std::mem::take(&mut after.is_drawer_asleep) {
        WORK_RESUMED.notify_one();
    }
    result
}

fn draw_while_busy() {
    loop {
        thread::sleep(TIME_BETWEEN_UPDATES / 2);
        let mut status = lock(&STATUS);
        if !status.is_idle {
            status.draw();
        } else {
            status.is_drawer_asleep = true;
            drop(WORK_RESUMED.wait_while(status, |status| status.is_drawer_asleep));
        }
    }
}

impl Status {
    fn draw(&mut self) {
        let waited = self.busy_since.map_or(Duration::ZERO, |since| since.elapsed());
        let text = self.text.clone().unwrap_or_else(|| with_seconds("Working", waited));
        let line: String = visible(&text).chars().take(WIDTH).collect();
        match self.mode {
            _ if waited < DELAY_BEFORE_SHOWING => return,
            ProgressMode::InPlace if self.is_on_screen => return screen::show_progress(&line),
            ProgressMode::InPlace => write_to_stderr(&format!("\r{line}\x1b[K")),
            ProgressMode::Once if !self.is_drawn => write_line_to_stderr(&line),
            _ => return,
        }
        self.is_drawn = true;
    }

    fn erase(&mut self) {
        if std::mem::take(&mut self.is_drawn) && self.mode == ProgressMode::InPlace {
            write_to_stderr("\r\x1b[K");
        }
    }
}

/// A `Progress` gives the progress line its text, for as long as it lives.
pub struct Progress {
    /// The next update is `None` if nobody would see the text.
    next_update: Option<Instant>,
}

impl Progress {
    pub fn start() -> Self {
        Self { next_update: (lock(&STATUS).mode != ProgressMode::Never).then(Instant::now) }
    }

    /// Updates the text. This is cheap to call often, since `text` runs only when an update is due.
    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if self.next_update.is_some_and(|time| Instant::now() >= time) {
            self.next_update = Some(Instant::now() + TIME_BETWEEN_UPDATES);
            lock(&STATUS).text = Some(text());
        }
    }

    /// Makes a callback that shows an engine at work, and always tells the engine to go on.
    pub fn into_callback(mut self, work: &str) -> impl FnMut() -> bool {
        let started = Instant::now();
        move || {
            self.show(|| with_seconds(work, started.elapsed()));
            true
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        lock(&STATUS).text = None;
    }
}

/// Draws a bar such as `[#####---------------] 25%`. A line that is shown only once, as to a screen
/// reader, has the figure alone.
pub fn bar(done: u64, total: u64) -> String {
    const WIDTH: usize = 20;
    let percent = (u128::from(done.min(total)) * 100 / u128::from(total.max(1))) as usize;
    match lock(&STATUS).mode != ProgressMode::Once {
        true => format!("[{:-<WIDTH$}] {percent}%", "#".repeat(percent * WIDTH / 100)),
        false => format!("{percent}%"),
    }
}

pub fn with_seconds(work: &str, time: Duration) -> String {
    format!("{work}... {} s", time.as_secs())
}
