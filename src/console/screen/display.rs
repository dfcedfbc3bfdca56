//! The display is the terminal while the program has all of it. Any thread may draw or restore it.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard};

use super::diff::difference;
use super::key_reports::{REPORT_RELEASES, STOP_REPORTING};
use super::{Area, Canvas, Event, system};
use crate::console::streams::write_line_to_stderr;
use crate::console::{Blocking, Style, Text, lock};

/// These escapes turn on the alternate screen, SGR mouse reports and bracketed paste.
const ENTER: &str = "\x1b[?1049h\x1b[?1000h\x1b[?1006h\x1b[?2004h";
/// These escapes undo `ENTER`. They erase the frame, since the Linux console has no alternate
/// screen.
const LEAVE: &str = "\x1b[m\x1b[H\x1b[J\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?25h\x1b[?1049l";

pub struct Display {
    events: Sender<Event>,
    frame: Option<Canvas>,
    /// The last position is printed on leaving, so that it stays in the scrollback.
    pub last_position: Option<Canvas>,
    pub warnings: Vec<String>,
    /// The last line of a program's stderr waits here until the game takes it.
    pub remark: Option<String>,
}

static DISPLAY: Mutex<Option<Display>> = Mutex::new(None);

/// This flag is outside the display, since a signal handler may take no lock.
static WANTS_RELEASES: AtomicBool = AtomicBool::new(false);

/// Locks the display, which is `None` while the program deals in lines.
pub fn display() -> MutexGuard<'static, Option<Display>> {
    lock(&DISPLAY)
}

pub fn take_over(events: Sender<Event>) -> io::Result<()> {
    let mut display = display();
    system::enter_raw_mode()?;
    send(ENTER);
    *display = Some(Display {
        events,
        frame: None,
        last_position: None,
        warnings: Vec::new(),
        remark: None,
    });
    Ok(())
}

pub fn restore_terminal() {
    let mut display = display();
    if let Some(Display { last_position, warnings, .. }) = display.take() {
        leave();
        WANTS_RELEASES.store(false, SeqCst);
        let mut text = Text::new(true);
        last_position.inspect(|canvas| canvas.add_to(&mut text));
        send(text.as_str());
        warnings.iter().for_each(|warning| write_line_to_stderr(warning));
    }
}

/// Lends the terminal to the shell for as long as `stop` takes.
#[cfg(unix)]
pub fn suspend(stop: impl FnOnce()) {
    if let Some(display) = &mut *display() {
        display.events.send(Event::Suspended).ok();
        leave();
        stop();
        system::enter_raw_mode().ok();
        send(ENTER);
        if WANTS_RELEASES.load(SeqCst) {
            send(REPORT_RELEASES);
        }
        display.repaint();
    }
}

/// Lays a line of progress over the bottom row, until the next frame.
pub fn show_progress(line: &str) {
    if let Some(display) = &mut *display()
        && let Some(mut frame) = display.frame.clone()
    {
        let top = frame.height() - 1;
        frame.fill(Area { top, left: 0, height: 1, width: frame.width() }, Style::new());
        frame.write(top, 0, Style::new(), line);
        display.show(frame);
    }
}

/// Keeps a line of stderr for the screen, and tells whether one is open. The line replaces any that
/// was not shown, since a program can write far faster than frames are drawn.
pub fn relay(line: &str) -> bool {
    let Some(display) = &mut *display() else { return false };
    if display.remark.replace(line.to_owned()).is_none() {
        display.events.send(Event::Remark).ok();
    }
    true
}

impl Display {
    pub fn show(&mut self, frame: Canvas) {
        let size = |frame: &Canvas| (frame.height(), frame.width());
        send(&difference(self.frame.as_ref().filter(|old| size(old) == size(&frame)), &frame));
        self.frame = Some(frame);
    }

    pub fn frame(&self) -> Option<&Canvas> {
        self.frame.as_ref()
    }

    /// Draws the whole frame again, since the terminal may no longer show what it was sent.
    pub fn repaint(&mut self) {
        if let Some(frame) = self.frame.take()
            && (frame.height(), frame.width()) == super::window_size()
        {
            self.show(frame);
        }
        self.events.send(Event::Resized).ok();
    }
}

pub fn ask_for_releases(is_wanted: bool) {
    let display = display();
    if display.is_some() && WANTS_RELEASES.swap(is_wanted, SeqCst) != is_wanted {
        send(if is_wanted { REPORT_RELEASES } else { STOP_REPORTING });
    }
}

/// The keyboard's mode belongs to the alternate screen, so it is undone first.
pub fn escapes_to_leave() -> [&'static str; 2] {
    [if WANTS_RELEASES.load(SeqCst) { STOP_REPORTING } else { "" }, LEAVE]
}

fn leave() {
    send(&escapes_to_leave().concat());
    system::leave_raw_mode();
}

/// Writes to the terminal. A failure is ignored, since a lost terminal also ends its input.
fn send(escapes: &str) {
    let mut stdout = Blocking(io::stdout().lock());
    stdout.write_all(escapes.as_bytes()).and_then(|()| stdout.flush()).ok();
}
