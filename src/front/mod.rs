//! The ways into a game. Each drives a `Match`, and none knows one game from another.

mod asking;
mod bench;
mod board;
mod command;
mod entry;
mod game;
mod game_number;
pub mod gtp;
pub mod history;
mod host;
mod intervals;
pub mod json;
pub mod keys;
mod lines;
mod parallel;
mod players;
pub mod practice;
mod profile;
mod programs;
mod resuming;
pub mod review;
mod round;
mod scripting;
pub mod seating;
mod series;
mod session;
pub mod settings;
mod starting;
pub mod statistics;
mod stop;
#[cfg(feature = "training")]
pub mod training;

pub use asking::Choice;
pub use bench::{Bench, cost_per_game};
pub use board::{Board, Place, rows_as_json};
pub use command::{NO_MOVES, NoCommand, first_word, set_next_level, split_word};
pub use entry::{Arguments, Entry};
pub use game::{ActionOf, Game};
pub use game_number::{GameNumber, Opened};
use host::Host;
pub use intervals::{mean, share};
pub use lines::reading::in_words;
pub use lines::{Advice, AfterGame, Drawing, Narration, Opening, Prompt};
use parallel::all_cores;
pub use profile::Profile;
pub use resuming::{
    Listing, find_unfinished, list_unfinished, pick_unfinished, resume_named, resume_unfinished,
    unfinished_row,
};
pub use round::Round;
pub use scripting::{ScriptInput, Threads, answer_lines};
use session::NO_GAME;
pub use session::{Options, Session};
#[cfg(test)]
pub use starting::host_for;
pub use stop::{Flow, Stop};
