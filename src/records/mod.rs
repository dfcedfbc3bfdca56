//! Records outlast the program. They are saves, and all that is kept of play on a terminal.

mod autosave;
mod calendar;
mod folders;
mod history;
mod journal;
mod local_date;
mod match_folder;
mod name;
mod notes;
mod repeats;
pub mod save;
mod schedule;
mod settings;
pub mod shared_log;
mod statistics;

pub use autosave::{AutosaveFile, AutosaveStore, Unfinished};
pub use calendar::{Date, Day};
pub use history::{FinishedGame, GameHistory, GameResult, SaveName};
pub use match_folder::MatchFolder;
pub use name::Name;
pub use notes::{Help, Notes};
pub use repeats::SavedGame;
pub use save::{MatchNotes, Save, SavedStart};
pub use schedule::{Mistake, STEPS_PER_LEVEL, Schedule};
pub use settings::{SettingsFile, words_of};
pub use statistics::{Bests, Level, Statistics};
