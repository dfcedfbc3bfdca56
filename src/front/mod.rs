//! The ways into a game. Each turns its input into the midend's commands and shows its events, and
//! none knows one game from another.

mod analysis;
mod autosaver;
mod bench;
pub mod check_bot;
mod dialogs;
mod entry;
mod game_number;
pub mod gtp;
pub mod history;
mod intervals;
mod json;
mod keymap;
mod keys;
pub mod launch;
mod lines;
mod live_game;
pub mod matches;
mod parallel;
pub mod player_options;
pub mod practice;
mod preferences;
mod questions;
mod recorder;
mod results;
pub mod review;
mod scripting;
mod seeds;
mod session;
pub mod settings;
pub mod statistics;
mod stop;
#[cfg(feature = "training")]
pub mod training;
pub mod two_people;
pub mod unfinished;

pub use bench::{Bench, cost_per_game};
pub use dialogs::MenuItem;
pub use entry::{Arguments, Entry, Opening};
pub use game_number::{GameNumber, Opened};
pub use intervals::{mean, share};
pub use lines::Prompt;
pub use live_game::help_with_seed;
pub use player_options::numbers_up_to;
pub use preferences::Options;
pub use questions::{ask_between_games, ask_yes_or_no};
pub use scripting::{ScriptInput, Threads, answer_lines, within};
pub use session::{Audience, Session};
pub use stop::{Flow, Stop};
