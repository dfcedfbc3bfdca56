//! What outlasts the program: saves, and the unfinished games that are kept on a terminal.

mod autosave;
pub mod save;

pub use autosave::{AutosaveStore, Slot, Unfinished};
pub use save::{Save, SavedStart, Setup};
