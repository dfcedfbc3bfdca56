//! Makes the terminal's system calls on Windows, whose console is set to speak in escapes.

use std::io::{self, Write};
use std::os::windows::io::AsRawHandle;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicU32};
use std::time::Duration;

use super::display::{self, escapes_to_leave};
use super::listener::SystemEvent;

type Handle = isize;

const ENABLE_PROCESSED_OUTPUT: u32 = 0x1;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
/// These flags turn on window, mouse and virtual terminal input, and turn quick edit off.
const RAW_INPUT: u32 = 0x8 | 0x10 | 0x200 | 0x80;
const KEY_EVENT: u16 = 0x1;
const WINDOW_BUFFER_SIZE_EVENT: u16 = 0x4;
const INFINITE: u32 = u32::MAX;
const WAIT_TIMEOUT: u32 = 0x102;
const STATUS_CONTROL_C_EXIT: u32 = 0xc000_013a;

/// This is an `INPUT_RECORD`, with the fields that it has for a key.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Record {
    kind: u16,
    is_down: i32,
    _repeats_and_codes: [u16; 3],
    character: u16,
    _modifiers: u32,
}

// SAFETY: The `safe` functions refuse a bad handle, and write only to references that have room.
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetConsoleMode(console: Handle, mode: &mut u32) -> i32;
    safe fn SetConsoleMode(console: Handle, mode: u32) -> i32;
    safe fn GetConsoleScreenBufferInfo(console: Handle, info: &mut [i16; 11]) -> i32;
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, adds: i32) -> i32;
    fn CreateEventW(security: *const u8, is_manual: i32, is_set: i32, name: *const u16) -> Handle;
    safe fn SetEvent(event: Handle) -> i32;
    fn WaitForMultipleObjects(count: u32, objects: *const Handle, all: i32, time: u32) -> u32;
    fn ReadConsoleInputW(console: Handle, records: *mut Record, most: u32, read: &mut u32) -> i32;
}

static MODE_FOUND: AtomicU32 = AtomicU32::new(0);
static IS_RAW: AtomicBool = AtomicBool::new(false);
/// This event cancels the listener. It is 0 until one has been made.
static CANCEL_EVENT: AtomicIsize = AtomicIsize::new(0);

fn handle(stream: impl AsRawHandle) -> Handle {
    stream.as_raw_handle() as Handle
}

/// Turns escapes on, or returns `false` for an old console that would print them as they are. A
/// stream that has no console mode, such as mintty's pipe, needs nothing turned on.
pub fn enable_escapes() -> bool {
    let wanted = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    [handle(io::stdout()), handle(io::stderr())].into_iter().all(|console| {
        let mut mode = 0;
        GetConsoleMode(console, &mut mode) == 0 || SetConsoleMode(console, mode | wanted) != 0
    })
}

/// The standard library writes to a console in UTF-16.
pub fn has_unicode() -> bool {
    true
}

pub fn window_size() -> Option<(usize, usize)> {
    let mut info = [0; 11];
    let is_known = GetConsoleScreenBufferInfo(handle(io::stdout()), &mut info) != 0;
    let [.., left, top, right, bottom, _, _] = info;
    is_known.then(|| ((bottom - top + 1) as usize, (right - left + 1) as usize))
}

pub fn enter_raw_mode() -> io::Result<()> {
    let (console, mut mode) = (handle(io::stdin()), 0);
    if GetConsoleMode(console, &mut mode) == 0 || SetConsoleMode(console, RAW_INPUT) == 0 {
        return Err(io::Error::last_os_error());
    }
    MODE_FOUND.store(mode, SeqCst);
    IS_RAW.store(true, SeqCst);
    Ok(())
}

pub fn leave_raw_mode() {
    if IS_RAW.swap(false, SeqCst) {
        SetConsoleMode(handle(io::stdin()), MODE_FOUND.load(SeqCst));
    }
}

/// Gives the terminal back without the display's lock. Returns whether the program had it.
pub fn restore_without_locks() -> bool {
    let had_terminal = IS_RAW.load(SeqCst);
    if had_terminal {
        io::stdout()
            .write_all(escapes_to_leave().concat().as_bytes())
            .and_then(|()| io::stdout().flush())
            .ok();
        leave_raw_mode();
    }
    had_terminal
}

/// Windows calls this on Ctrl-Break or a closed window, on a new thread, and then ends the program.
extern "system" fn on_console_event(_: u32) -> i32 {
    display::restore_terminal();
    0
}

/// The only signal is Ctrl-C, which a raw console passes on as a byte.
#[derive(Clone, Copy)]
pub struct Signal;

impl Signal {
    pub fn typed(byte: u8) -> Option<Self> {
        (byte == 0x03).then_some(Self)
    }

    pub fn end_process(self) -> ! {
        std::process::exit(STATUS_CONTROL_C_EXIT as i32)
    }
}

pub struct Source {
    has_input: bool,
}

/// A canceller ends the source's wait from another thread.
pub struct Canceller;

impl Canceller {
    pub fn send(self) {
        SetEvent(CANCEL_EVENT.load(SeqCst));
    }
}

pub fn listen() -> io::Result<(Source, Canceller)> {
    if CANCEL_EVENT.load(SeqCst) == 0 {
        // SAFETY: Null asks for the usual security and no name.
        match unsafe { CreateEventW(std::ptr::null(), 0, 0, std::ptr::null()) } {
            0 => return Err(io::Error::last_os_error()),
            event => CANCEL_EVENT.store(event, SeqCst),
        }
        SetConsoleCtrlHandler(on_console_event, 1);
    }
    Ok((Source { has_input: true }, Canceller))
}

impl Source {
    pub fn wait(&mut self, timeout: Option<Duration>) -> SystemEvent {
        let objects = [CANCEL_EVENT.load(SeqCst), handle(io::stdin())];
        let time = timeout.map_or(INFINITE, |time| time.as_millis() as u32);
        // SAFETY: The count is at most the array's length.
        match unsafe {
            WaitForMultipleObjects(1 + u32::from(self.has_input), objects.as_ptr(), 0, time)
        } {
            0 => SystemEvent::Cancelled,
            WAIT_TIMEOUT => SystemEvent::Silence,
            _ => self.read_input(objects[1]),
        }
    }

    fn read_input(&mut self, console: Handle) -> SystemEvent {
        let (mut record, mut count) = (Record::default(), 0);
        // SAFETY: There is room for the one record that is asked for.
        self.has_input = unsafe { ReadConsoleInputW(console, &mut record, 1, &mut count) } != 0;
        match record.kind {
            _ if !self.has_input => SystemEvent::EndOfInput,
            WINDOW_BUFFER_SIZE_EVENT => SystemEvent::Resized,
            KEY_EVENT if record.is_down != 0 && record.character != 0 => {
                SystemEvent::Input(String::from_utf16_lossy(&[record.character]).into_bytes())
            }
            _ => SystemEvent::Input(Vec::new()),
        }
    }
}
