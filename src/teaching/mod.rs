//! Review and practice. Both are uses of a game from the midend, and neither reads or prints.

mod chart;
mod exercise;
mod key_moves;
mod lesson;
mod marks;
mod puzzle;
mod review;
mod summary;

pub use exercise::{Exercise, Judged, PRACTICE_HELP, Step};
pub use lesson::Lesson;
pub use puzzle::{Grade, Puzzle};
pub use review::{Review, Tracker};
