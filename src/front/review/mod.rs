//! The review of a game: what each move cost, and the few that mattered.

mod chart;
mod coach;
mod file;
mod findings;
mod judging;
mod lesson;
mod marking;
mod numbering;
mod picking;
mod wording;

pub use chart::Chart;
pub use coach::{Coach, Decision, PlainCoach, Role, Verdict};
pub use file::{RecordReader, Request, review_file, review_record, review_save, with_progress};
pub use findings::Findings;
pub use judging::{Review, Tracker};
pub use lesson::{Lesson, Lessons, judgement};
pub use marking::Marks;
pub use numbering::checked_number;
