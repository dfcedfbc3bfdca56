//! The time that a program has left for its move, which stops while `cli-games` is suspended.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::console::is_interrupted;

/// Time is counted in waits of this length.
const STEP: Duration = Duration::from_millis(25);
/// A longer wait means a suspension, as by Ctrl-Z, which is not charged to the program.
const LONGEST_STEP: Duration = Duration::from_millis(50);

/// Both of a program's pipes draw on the same time.
#[derive(Clone, Default)]
pub struct MoveClock(Arc<Mutex<Duration>>);

impl MoveClock {
    pub fn set(&self, time: Duration) {
        *self.lock() = time;
    }

    pub fn time_left(&self) -> Duration {
        *self.lock()
    }

    /// Repeats an `attempt`, which may wait as long as it is told, until it gives a result. It is
    /// made at least once, and the error is `TimedOut` when the time is up, or after Ctrl-C.
    pub fn wait_for<T>(
        &self,
        mut attempt: impl FnMut(Duration) -> Option<io::Result<T>>,
    ) -> io::Result<T> {
        loop {
            let (left, started) = (self.time_left(), Instant::now());
            let result = attempt(left.min(STEP));
            self.set(left.saturating_sub(started.elapsed().min(LONGEST_STEP)));
            match result {
                Some(result) => return result,
                None if left.is_zero() || is_interrupted() => {
                    return Err(io::ErrorKind::TimedOut.into());
                }
                None => {}
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, Duration> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
