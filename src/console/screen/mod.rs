//! The screen takes over the whole terminal. It shows frames, and reads keys and clicks.

mod canvas;
mod decoder;
mod diff;
mod display;
mod key;
mod key_reports;
mod listener;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
mod system;

use std::collections::VecDeque;
use std::sync::Once;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, panic, process};

use super::while_idle;
pub use canvas::{Area, Canvas, Target, TerminalFeatures};
#[cfg(test)]
pub use decoder::Decoder;
use display::display;
pub use display::{relay, show_progress};
pub use key::{Button, Key};
pub use system::{enable_escapes, has_unicode};

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    /// Only a terminal that reports releases tells a held key from one that is pressed again.
    Repeat(Key),
    Release(Key),
    /// The terminal has answered that it reports releases.
    ReportsReleases,
    Click {
        row: usize,
        column: usize,
        button: Button,
    },
    Paste(String),
    Resized,
    /// The program has been stopped for a while, as by Ctrl-Z.
    Suspended,
    /// Another program has written to its stderr, and the screen's `remark` has the last line.
    Remark,
    /// Another thread has finished its work.
    WorkDone,
    /// The input has ended, or a signal is about to end the program.
    Ended,
}

/// Dropping the screen gives the terminal back.
pub struct Screen {
    pub features: TerminalFeatures,
    /// Whatever the console is told to print waits here until a frame shows it.
    pub said: String,
    /// The remark is the last line from another program's stderr.
    pub remark: String,
    /// The terminal reports releases while it is asked to.
    pub reports_releases: bool,
    events: Receiver<Event>,
    /// Events wait here between their arrival and their handling.
    backlog: VecDeque<Event>,
    sender: Sender<Event>,
    listener: Option<(JoinHandle<()>, system::Canceller)>,
}

impl Screen {
    pub(super) fn open(features: TerminalFeatures) -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(restore_on_panic);
        let ((source, canceller), (sender, events)) = (system::listen()?, mpsc::channel());
        let to_game = sender.clone();
        display::take_over(sender.clone())?;
        let listener = thread::spawn(move || listener::listen(source, &to_game));
        Ok(Self {
            features,
            said: String::new(),
            remark: String::new(),
            reports_releases: false,
            events,
            backlog: VecDeque::new(),
            sender,
            listener: Some((listener, canceller)),
        })
    }

    /// Makes a blank frame as large as the window.
    pub fn canvas(&self) -> Canvas {
        let (height, width) = window_size();
        Canvas::new(height, width, self.features)
    }

    pub fn show(&mut self, frame: Canvas) {
        while_idle(|| display().as_mut().map(|display| display.show(frame)));
    }

    /// Asks the terminal to report the release of keys, or to stop. Most terminals ignore this.
    pub fn ask_for_releases(&mut self, is_wanted: bool) {
        display::ask_for_releases(is_wanted);
    }

    /// Sets the picture that stays in the scrollback when the screen closes.
    pub fn keep(&mut self, position: Option<Canvas>) {
        if let Some(display) = &mut *display() {
            display.last_position = position;
        }
    }

    /// A warning may flash by in a quick game, so it is printed again on leaving.
    pub(super) fn keep_warning(&mut self, line: String) {
        display().iter_mut().for_each(|display| display.warnings.push(line.clone()));
    }

    pub fn target_at(&self, row: usize, column: usize) -> Option<Target> {
        display().as_ref()?.frame()?.cell(row, column).target
    }

    /// Waits for the next event, or gives `None` if nothing happens in time.
    pub fn next_event(&mut self, timeout: Option<Duration>) -> Option<Event> {
        let event = self.backlog.pop_front().or_else(|| {
            while_idle(|| match timeout {
                Some(time) => self.events.recv_timeout(time).ok(),
                None => self.events.recv().ok(),
            })
        })?;
        if event == Event::Remark
            && let Some(line) = display().as_mut().and_then(|it| it.remark.take())
        {
            self.remark = line;
        }
        self.reports_releases |= matches!(event, Event::ReportsReleases | Event::Release(_));
        Some(event)
    }

    /// Whether an event is waiting. Remarks do not count, since a flood of them would stall the
    /// game.
    pub fn has_event(&mut self) -> bool {
        self.backlog.extend(self.events.try_iter());
        self.backlog.iter().any(|event| *event != Event::Remark)
    }

    /// Waits a moment to see whether a key comes again, as it does while it is held down.
    pub fn is_repeated(&mut self, key: Key) -> bool {
        let next = self.next_event(Some(Key::LONGEST_REPEAT));
        let is_repeated = next == Some(Event::Key(key));
        self.put_back(next.into_iter().collect());
        is_repeated
    }

    /// Puts events back, so that they are the next ones.
    pub fn put_back(&mut self, events: Vec<Event>) {
        events.into_iter().rev().for_each(|event| self.backlog.push_front(event));
    }

    /// Gives a sender by which another thread can end a wait for the next event.
    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        display::restore_terminal();
        if let Some((listener, canceller)) = self.listener.take() {
            canceller.send();
            listener.join().ok();
        }
        listener::end_if_signalled();
    }
}

/// Gives the window's rows and columns. A serial line has no size, and no real window is larger.
fn window_size() -> (usize, usize) {
    let size = system::window_size().filter(|&(height, width)| height > 0 && width > 0);
    size.map_or((24, 80), |(height, width)| (height.min(300), width.min(1000)))
}

/// Makes a panic on any thread give the terminal back, show its message, and end the program.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let had_terminal = system::restore_without_locks();
        report(panic);
        if had_terminal {
            process::abort();
        }
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::File;
    use std::io::Read;

    use rustix::pty::{self, OpenptFlags};
    use rustix::termios::tcgetattr;

    use super::*;

    /// The test runs itself on a pseudo-terminal, since nothing makes the real program panic.
    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back_before_its_message() {
        const IS_CHILD: &str = "CLI_GAMES_TEST_PANIC";
        if std::env::var_os(IS_CHILD).is_some() {
            let _screen = Screen::open(TerminalFeatures::NONE);
            let _drawing = display();
            thread::spawn(|| panic!("This is planned.")).join().ok();
            return;
        }
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, []).unwrap();
        let modes = || format!("{:?}", tcgetattr(&master).unwrap());
        let (before, test) = (modes(), thread::current().name().unwrap().to_owned());
        let status = process::Command::new("sh")
            .args(["-c", "ulimit -c 0; exec \"$0\" --nocapture --exact \"$1\" <>\"$2\" >&0 2>&0"])
            .arg(std::env::current_exe().unwrap())
            .args([&test, name.to_str().unwrap()])
            .env(IS_CHILD, "1")
            .status();
        assert!(!status.unwrap().success());
        assert_eq!(modes(), before);
        let mut shown = Vec::new();
        File::from(master).read_to_end(&mut shown).ok();
        let shown = String::from_utf8(shown).unwrap();
        assert!(
            shown
                .split_once(display::escapes_to_leave()[1])
                .unwrap()
                .1
                .contains("This is planned.")
        );
    }
}
