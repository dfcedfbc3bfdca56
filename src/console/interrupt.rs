//! Lets long work notice Ctrl-C, so that it can report before the program ends.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(SeqCst)
}

/// Runs `work`, during which a first Ctrl-C only makes `is_interrupted` true. The program then ends
/// after it, just as Ctrl-C would have ended it, so that a shell's loop stops too.
pub fn deferring_interrupt<T>(work: impl FnOnce() -> T) -> T {
    system::catch(true);
    let result = work();
    system::catch(false);
    if is_interrupted() {
        system::end_process();
    }
    result
}

#[cfg(unix)]
mod system {
    use std::ffi::c_int;

    use super::{IS_INTERRUPTED, SeqCst};

    const SIG_DFL: usize = 0;
    const SIG_IGN: usize = 1;
    const SIGINT: c_int = 2;

    // SAFETY: `raise` touches no memory.
    unsafe extern "C" {
        fn signal(signal: c_int, handler: usize) -> usize;
        safe fn raise(signal: c_int) -> c_int;
    }

    /// A signal that is ignored, as in a script's background job, stays so.
    pub fn catch(is_on: bool) {
        let handler = if is_on { on_signal as extern "C" fn(c_int) as usize } else { SIG_DFL };
        // SAFETY: The only handler is `on_signal`, all of whose calls are safe in a signal.
        unsafe {
            if signal(SIGINT, handler) == SIG_IGN {
                signal(SIGINT, SIG_IGN);
            }
        }
    }

    extern "C" fn on_signal(_: c_int) {
        IS_INTERRUPTED.store(true, SeqCst);
        catch(false);
    }

    pub fn end_process() {
        raise(SIGINT);
    }
}

#[cfg(windows)]
mod system {
    use super::{IS_INTERRUPTED, SeqCst};

    const CTRL_C_EVENT: u32 = 0;
    const STATUS_CONTROL_C_EXIT: u32 = 0xc000_013a;

    // SAFETY: The handler is a function that lives as long as the program.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, adds: i32) -> i32;
    }

    pub fn catch(is_on: bool) {
        SetConsoleCtrlHandler(on_event, is_on.into());
    }

    extern "system" fn on_event(event: u32) -> i32 {
        (event == CTRL_C_EVENT && !IS_INTERRUPTED.swap(true, SeqCst)).into()
    }

    pub fn end_process() {
        std::process::exit(STATUS_CONTROL_C_EXIT as i32);
    }
}
