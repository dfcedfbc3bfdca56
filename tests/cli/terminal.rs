//! Runs the program on a pseudo-terminal, whose output is read as text or seen through an emulator.

use std::ffi::c_int;
use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use rustix::fs::{Mode, OFlags};
use rustix::io::FdFlags;
use rustix::process::{self, Pid, Signal};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, Winsize};

/// Only a test that is failing anyway waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const DEFAULT_ACTION: usize = 0;

unsafe extern "C" {
    fn signal(signal: c_int, handler: usize) -> usize;
}

pub struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<Vec<u8>>,
    pub unread: String,
    undecoded: Vec<u8>,
    emulator: vt100::Parser,
    pub bytes_received: usize,
    modes_at_start: String,
}

impl Terminal {
    /// The program leads a session on the terminal, as in a window of 80 by 24 that speaks UTF-8.
    pub fn in_window(mut command: Command) -> Self {
        let take_control = || {
            // Tests that run in the background or under nohup would hand these on as ignored.
            for ignored in [Signal::INT, Signal::QUIT, Signal::HUP] {
                // SAFETY: The default action runs no code of ours.
                unsafe { signal(ignored.as_raw(), DEFAULT_ACTION) };
            }
            process::setsid()?;
            Ok(process::ioctl_tiocsctty(rustix::stdio::stdin())?)
        };
        // SAFETY: All are bare system calls, which are safe between fork and exec.
        unsafe { command.pre_exec(take_control) };
        if command.get_envs().all(|(name, _)| name != "LC_ALL") {
            command.env("LC_ALL", "C.UTF-8");
        }
        Self::start(command)
    }

    pub fn start(mut command: Command) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let (name, flags) =
            (pty::ptsname(&master, []).unwrap(), OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC);
        let end = || rustix::fs::open(&name, flags, Mode::empty()).unwrap();
        termios::tcsetwinsize(end(), window(24, 80)).unwrap();
        let modes_at_start = modes(&master);
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();

        let keyboard = File::from(master);
        let (mut display, (sender, screen)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = display.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        Self {
            child,
            keyboard,
            screen,
            unread: String::new(),
            undecoded: Vec::new(),
            emulator: vt100::Parser::new(length(24), length(80), 100),
            bytes_received: 0,
            modes_at_start,
        }
    }

    /// What has appeared since the last call, up to the end of `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        loop {
            if let Some(start) = self.unread.find(text) {
                return self.unread.drain(..start + text.len()).collect();
            }
            assert!(self.receive(PATIENCE), "{text:?} did not appear in:\n{}", self.unread);
        }
    }

    fn receive(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.screen.recv_timeout(patience) else { return false };
        // A read may end within a character, whose start then waits for the next.
        self.undecoded.extend(&bytes);
        let cut = str::from_utf8(&self.undecoded).err().filter(|error| error.error_len().is_none());
        let whole = cut.map_or(self.undecoded.len(), |error| error.valid_up_to());
        self.unread +=
            &String::from_utf8_lossy(self.undecoded.drain(..whole).as_slice()).replace('\r', "");
        self.bytes_received += bytes.len();
        self.emulator.process(&bytes);
        true
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn rows(&self) -> Vec<String> {
        self.screen().rows(0, self.screen().size().1.get()).collect()
    }

    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_ready(self) {
            let has_more = Instant::now() < deadline && self.receive(PATIENCE);
            assert!(has_more, "the screen stayed as:\n{}", self.text());
        }
        self
    }

    /// Whether the screen gets ready before its output has stopped for this long.
    pub fn changes_within(&mut self, silence: Duration, is_ready: impl Fn(&Self) -> bool) -> bool {
        while !is_ready(self) && self.receive(silence) {}
        is_ready(self)
    }

    /// Presses keys, and waits until the screen shows `text`.
    #[track_caller]
    pub fn see(&mut self, keys: &str, text: &str) -> &mut Self {
        self.press(keys);
        self.wait_until(|terminal| terminal.text().contains(text))
    }

    /// Presses keys, and waits until all are dealt with, which a mark on the command line shows.
    #[track_caller]
    pub fn settle(&mut self, keys: &str) -> &mut Self {
        self.press(&format!("{keys}:~"));
        self.wait_until(|it| !it.screen().hide_cursor() && it.text().contains("\n:~"));
        self.press("\x15\r");
        self.wait_until(|terminal| terminal.screen().hide_cursor())
    }

    /// The row and column where `text` first stands.
    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let found = (0..)
            .zip(self.rows())
            .find_map(|(row, line)| Some((row, line[..line.find(text)?].chars().count() as u16)));
        found.unwrap_or_else(|| panic!("{text:?} is not in:\n{}", self.text()))
    }

    pub fn resize(&mut self, rows: u16, columns: u16) {
        self.emulator.screen_mut().set_size(length(rows), length(columns));
        termios::tcsetwinsize(&self.keyboard, window(rows, columns)).unwrap();
    }

    #[cfg(target_os = "linux")]
    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, signal: Signal) {
        process::kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Whether its modes, its screen, its cursor, its mouse and its pastes are all as they were.
    pub fn is_as_found(&self) -> bool {
        let screen = self.screen();
        modes(&self.keyboard) == self.modes_at_start
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    /// Waits for the end of the program, and of its output.
    pub fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(PATIENCE) && Instant::now() < deadline {}
        assert!(Instant::now() < deadline, "the program did not end:\n{}", self.text());
        self.child.wait().unwrap()
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn answer(&mut self, prompt: &str, line: &str) -> String {
        let shown = self.wait_for(prompt);
        self.press(&format!("{line}\n"));
        shown
    }

    pub fn exit_code(mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

fn length(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).unwrap()
}

fn window(rows: u16, columns: u16) -> Winsize {
    Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 }
}

fn modes(terminal: &impl std::os::fd::AsFd) -> String {
    format!("{:?}", termios::tcgetattr(terminal).unwrap())
}

/// Kills the program without warning, as `kill -9` does.
impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
