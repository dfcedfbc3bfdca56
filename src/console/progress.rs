//! A line on stderr that shows long work going on, and leaves no trace.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::visible;
use crate::words::WIDTH;

const QUIET_AT_FIRST: Duration = Duration::from_millis(400);
const TIME_BETWEEN_UPDATES: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    Never,
    /// As an ordinary line, where redrawing is impossible or would be read out again and again.
    Once,
    InPlace,
}

pub struct Progress {
    showing: Showing,
    next_update: Instant,
    is_on_screen: bool,
}

impl Progress {
    pub(super) fn new(showing: Showing) -> Self {
        Self { showing, next_update: Instant::now() + QUIET_AT_FIRST, is_on_screen: false }
    }

    /// Cheap enough to call often: `text` is asked for only when it is time to show it.
    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if self.showing == Showing::Never || Instant::now() < self.next_update {
            return;
        }
        self.next_update = Instant::now() + TIME_BETWEEN_UPDATES;
        let line: String = visible(&text()).chars().take(WIDTH).collect();
        if self.showing == Showing::Once {
            self.showing = Showing::Never;
            write(&format!("{line}\n"));
        } else {
            self.is_on_screen = true;
            write(&format!("\r{line}\x1b[K"));
        }
    }

    /// Watches an engine, to show that it is at work, and always tells it to go on.
    pub fn telling(mut self, work: &str) -> impl FnMut() -> bool {
        let started = Instant::now();
        move || {
            self.show(|| format!("{work}... {} s", started.elapsed().as_secs()));
            true
        }
    }
}

/// `[#####---------------] 25%`
pub fn bar(done: u64, total: u64) -> String {
    const WIDTH: usize = 20;
    let percent = (u128::from(done.min(total)) * 100 / u128::from(total.max(1))) as usize;
    format!("[{:-<WIDTH$}] {percent}%", "#".repeat(percent * WIDTH / 100))
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_on_screen {
            write("\r\x1b[K");
        }
    }
}

fn write(text: &str) {
    io::stderr().write_all(text.as_bytes()).ok();
}
