//! Hands a target to libFuzzer, which the script `run` links in.

use std::ffi::{CString, c_char, c_int};
use std::sync::OnceLock;
use std::{env, ptr, slice};

use super::Target;

type Callback = extern "C" fn(*const u8, usize) -> c_int;

unsafe extern "C" {
    fn LLVMFuzzerRunDriver(count: &mut c_int, words: &mut *mut *mut c_char, run: Callback)
    -> c_int;
}

static CHOSEN: OnceLock<&Target> = OnceLock::new();

/// A panic cannot leave this function, so it aborts, and libFuzzer keeps the input.
extern "C" fn take_input(bytes: *const u8, length: usize) -> c_int {
    // SAFETY: libFuzzer passes an allocation of this length, which outlasts the call.
    (CHOSEN.wait().run)(unsafe { slice::from_raw_parts(bytes, length) });
    0
}

/// The options are the lines of `CLI_GAMES_FUZZ_OPTIONS`, since the test harness has the arguments.
pub fn drive(target: &'static Target) {
    CHOSEN.get_or_init(|| target);
    let options = env::var("CLI_GAMES_FUZZ_OPTIONS").unwrap();
    let seeds = target.seed_folders().into_iter().map(|folder| folder.display().to_string());
    let words = [target.name].into_iter().chain(options.lines()).map(String::from).chain(seeds);
    let mut words = Vec::from_iter(words.map(|word| CString::new(word).unwrap().into_raw()));
    let mut count = words.len() as c_int;
    words.push(ptr::null_mut());
    // SAFETY: The words are laid out as `main` gets them in C, and are never freed.
    unsafe { LLVMFuzzerRunDriver(&mut count, &mut words.as_mut_ptr(), take_input) };
}
