//! Review, analysis, practice and lessons. All are uses of a game from the midend, and none reads or
//! prints.

mod analysis;
mod chart;
mod diagram;
mod exercise;
mod goal;
mod hint;
mod judgement;
mod key_moves;
mod lesson;
mod marks;
mod puzzle;
mod review;
mod reviewed_move;
mod summary;

pub use analysis::{ANALYSIS_HELP, Analysis, AnalysisStep};
pub use chart::Chart;
pub use diagram::Diagram;
pub use exercise::{Exercise, Judged, PRACTICE_HELP, Step};
pub use goal::{AnyGoal, Goal, Response};
pub use hint::stages_of;
pub use lesson::{Lesson, Problem};
pub use marks::Marks;
pub use puzzle::{Grade, Puzzle};
pub use review::{Review, Tracker};
