//! Makes the terminal's system calls on Linux and macOS.

use std::ffi::{c_int, c_long, c_ulong};
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsRawFd;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use super::display::escapes_to_leave;
use super::listener::SystemEvent;

const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
const STDIN: c_int = 0;
const STDOUT: c_int = 1;
const TCSANOW: c_int = 0;
const TIOCGWINSZ: c_ulong = if IS_LINUX { 0x5413 } else { 0x4008_7468 };

const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGABRT: c_int = 6;
const SIGCONT: c_int = if IS_LINUX { 18 } else { 19 };
const SIGTSTP: c_int = if IS_LINUX { 20 } else { 18 };
const SIGWINCH: c_int = 28;
/// HUP, ALRM, TERM, XCPU, XFSZ, USR1 and USR2 all end a process.
const OTHER_FATAL_SIGNALS: [c_int; 7] =
    if IS_LINUX { [1, 14, 15, 24, 25, 10, 12] } else { [1, 14, 15, 24, 25, 30, 31] };

/// This type has room for any system's `struct termios`, which only the C library looks into.
type Modes = [u64; 32];
/// This type is C's `fd_set`.
type Descriptors = [c_ulong; 1024 / c_ulong::BITS as usize];

// SAFETY: The `safe` functions touch no memory but the modes, for which there is room enough.
unsafe extern "C" {
    safe fn tcgetattr(descriptor: c_int, modes: &mut Modes) -> c_int;
    safe fn tcsetattr(descriptor: c_int, when: c_int, modes: &Modes) -> c_int;
    safe fn tcdrain(descriptor: c_int) -> c_int;
    safe fn cfmakeraw(modes: &mut Modes);
    safe fn tcgetpgrp(descriptor: c_int) -> c_int;
    safe fn getpgrp() -> c_int;
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    fn ioctl(descriptor: c_int, request: c_ulong, ...) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn read(descriptor: c_int, bytes: *mut u8, count: usize) -> isize;
    fn write(descriptor: c_int, bytes: *const u8, count: usize) -> isize;
    fn select(
        count: c_int,
        readable: &mut Descriptors,
        writable: Option<&mut Descriptors>,
        failed: Option<&mut Descriptors>,
        seconds_and_microseconds: Option<&mut [c_long; 2]>,
    ) -> c_int;
}

// The saved modes are atomics, since a signal handler may take no lock.
static MODES_FOUND: [AtomicU64; 32] = [const { AtomicU64::new(0) }; 32];
static IS_RAW: AtomicBool = AtomicBool::new(false);
/// Handlers send their signal's number down this pipe to the listener. A zero cancels the listener.
static SIGNAL_PIPE: OnceLock<(PipeReader, PipeWriter)> = OnceLock::new();

pub fn enable_escapes() -> bool {
    true
}

pub fn has_unicode() -> bool {
    let names = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter();
    let locale = names.filter_map(|name| std::env::var(name).ok()).find(|it| !it.is_empty());
    locale.is_some_and(|locale| locale.to_ascii_lowercase().replace('-', "").contains("utf8"))
}

pub fn window_size() -> Option<(usize, usize)> {
    let mut size = [0_u16; 4];
    // SAFETY: This request fills a `struct winsize`, which is four such numbers.
    let result = unsafe { ioctl(STDOUT, TIOCGWINSZ, size.as_mut_ptr()) };
    (result == 0).then(|| (size[0].into(), size[1].into()))
}

/// Enters raw mode, and catches signals for as long as that mode lasts.
pub fn enter_raw_mode() -> io::Result<()> {
    let check = |result| if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) };
    // After `bg`, draining stops the program until the shell has put the usual modes back.
    tcdrain(STDIN);
    let mut modes = Modes::default();
    check(tcgetattr(STDIN, &mut modes))?;
    MODES_FOUND.iter().zip(modes).for_each(|(found, word)| found.store(word, SeqCst));
    IS_RAW.store(true, SeqCst);
    set_handlers(on_signal as extern "C" fn(c_int) as usize);
    cfmakeraw(&mut modes);
    check(tcsetattr(STDIN, TCSANOW, &modes)).inspect_err(|_| leave_raw_mode())
}

pub fn leave_raw_mode() {
    if IS_RAW.swap(false, SeqCst) {
        tcsetattr(STDIN, TCSANOW, &MODES_FOUND.each_ref().map(|word| word.load(SeqCst)));
        set_handlers(SIG_DFL);
    }
}

/// Gives the terminal back with no lock or allocation. Returns whether the program had it.
pub fn restore_without_locks() -> bool {
    let had_terminal = IS_RAW.load(SeqCst);
    if had_terminal {
        escapes_to_leave().iter().for_each(|escapes| write_bytes(STDOUT, escapes.as_bytes()));
        leave_raw_mode();
    }
    had_terminal
}

/// A signal that is ignored, as under `nohup`, stays so.
fn set_handlers(handler: usize) {
    let own = [SIGINT, SIGQUIT, SIGABRT, SIGCONT, SIGTSTP, SIGWINCH];
    for number in own.into_iter().chain(OTHER_FATAL_SIGNALS) {
        // SAFETY: The only handler is `on_signal`, all of whose calls are safe in a signal.
        unsafe {
            if signal(number, handler) == SIG_IGN {
                signal(number, SIG_IGN);
            }
        }
    }
}

extern "C" fn on_signal(number: c_int) {
    if number == SIGABRT {
        // An abort, as when memory runs out, waits for no other thread.
        restore_without_locks();
        raise(SIGABRT);
    } else if let Some((_, pipe)) = SIGNAL_PIPE.get() {
        write_bytes(pipe.as_raw_fd(), &[number as u8]);
    }
}

fn write_bytes(descriptor: c_int, bytes: &[u8]) {
    // SAFETY: The pointer and the count are those of a live slice.
    unsafe { write(descriptor, bytes.as_ptr(), bytes.len()) };
}

#[derive(Clone, Copy)]
pub struct Signal {
    number: c_int,
    was_typed: bool,
}

impl Signal {
    /// Recognises Ctrl-C, Ctrl-Z and Ctrl-\, which a raw terminal passes on as bytes.
    pub fn typed(byte: u8) -> Option<Self> {
        let keys = [(0x03, SIGINT), (0x1a, SIGTSTP), (0x1c, SIGQUIT)];
        let (_, number) = keys.into_iter().find(|&(key, _)| key == byte)?;
        Some(Self { number, was_typed: true })
    }

    pub fn suspends(self) -> bool {
        self.number == SIGTSTP
    }

    pub fn end_process(self) -> ! {
        self.send();
        std::process::exit(128 + self.number)
    }

    /// A typed signal goes to the whole foreground job, as it does when the terminal sends it.
    pub fn send(self) {
        // SAFETY: `SIG_IGN` is no function, and what is put back is what was installed before.
        unsafe {
            let usual = signal(self.number, SIG_IGN);
            if self.was_typed && tcgetpgrp(STDIN) == getpgrp() {
                kill(0, self.number);
            }
            signal(self.number, usual);
        }
        // Only `raise` is sure to take effect before it returns.
        raise(self.number);
    }
}

pub struct Source {
    signals: &'static PipeReader,
    has_input: bool,
}

/// A canceller ends the source's wait from another thread.
pub struct Canceller(&'static PipeWriter);

impl Canceller {
    pub fn send(mut self) {
        self.0.write_all(&[0]).ok();
    }
}

pub fn listen() -> io::Result<(Source, Canceller)> {
    let pipe = io::pipe()?;
    let (signals, writer) = SIGNAL_PIPE.get_or_init(|| pipe);
    Ok((Source { signals, has_input: true }, Canceller(writer)))
}

impl Source {
    /// Waits for input or a signal with `select`, since macOS cannot `poll` a terminal.
    pub fn wait(&mut self, timeout: Option<Duration>) -> SystemEvent {
        let (pipe, bits) = (self.signals.as_raw_fd() as usize, c_ulong::BITS as usize);
        let mut ready = Descriptors::default();
        ready[0] = self.has_input.into();
        ready[pipe / bits] |= 1 << (pipe % bits);
        let mut limit = timeout.map(|time| [time.as_secs() as _, time.subsec_micros() as _]);
        // SAFETY: The set is large enough for the count, as indexing it has just shown.
        match unsafe { select(pipe as c_int + 1, &mut ready, None, None, limit.as_mut()) } {
            ..0 => SystemEvent::Input(Vec::new()),
            0 => SystemEvent::Silence,
            _ if ready[pipe / bits] >> (pipe % bits) & 1 == 1 => self.read_signal(),
            _ => self.read_input(),
        }
    }

    fn read_signal(&mut self) -> SystemEvent {
        let mut number = [0];
        self.signals.read_exact(&mut number).ok();
        match number[0].into() {
            0 => SystemEvent::Cancelled,
            SIGWINCH => SystemEvent::Resized,
            SIGCONT => SystemEvent::Continued,
            number => SystemEvent::Signal(Signal { number, was_typed: false }),
        }
    }

    /// The standard library's stdin would keep bytes where `select` cannot see them.
    fn read_input(&mut self) -> SystemEvent {
        let mut bytes = vec![0; 4096];
        // SAFETY: The pointer and the count are those of a live buffer.
        let count = unsafe { read(STDIN, bytes.as_mut_ptr(), bytes.len()) };
        // A terminal that was left non-blocking has nothing, if another reader came first.
        let is_passing = |kind| matches!(kind, ErrorKind::WouldBlock | ErrorKind::Interrupted);
        self.has_input = count > 0 || (count < 0 && is_passing(io::Error::last_os_error().kind()));
        bytes.truncate(count.max(0) as usize);
        if self.has_input { SystemEvent::Input(bytes) } else { SystemEvent::EndOfInput }
    }
}
