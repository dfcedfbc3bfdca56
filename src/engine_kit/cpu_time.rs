//! CPU time, which leaves out any waiting.

use std::ffi::c_long;
use std::time::Duration;

// SAFETY: The function takes nothing, and only reads a counter.
unsafe extern "C" {
    safe fn clock() -> c_long;
}

/// The CPU time of all threads. On Windows it is the time on the clock instead.
pub fn cpu_time() -> Duration {
    let ticks = clock().max(0) as u64;
    if cfg!(windows) { Duration::from_millis(ticks) } else { Duration::from_micros(ticks) }
}
