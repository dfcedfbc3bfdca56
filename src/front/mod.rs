//! The ways into a game. Each drives a `Match`, and none knows one game from another.

mod bench;
mod board;
mod command;
mod entry;
mod game;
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
mod programs;
mod resuming;
pub mod review;
mod round;
mod scripting;
pub mod seating;
mod series;
mod session;
pub mod settings;
pub mod statistics;
mod stop;
mod training;

pub use bench::{Bench, cost_per_game, cpu_time};
pub use board::{Board, rows_as_json};
pub use command::{NoCommand, first_word, split_word, yes_or_no};
#[cfg(test)]
pub use entry::host_for;
pub use entry::{Arguments, Entry};
pub use game::{ActionOf, Game};
use host::Host;
pub use intervals::{mean, share};
pub use lines::{Advice, AfterGame, Drawing, Narration, Opening, Prompt};
use parallel::all_cores;
pub use resuming::{
    Listing, list_unfinished, offer_unfinished, pick_unfinished, resume_file, resume_unfinished,
};
pub use round::Round;
pub use scripting::{ScriptInput, Threads, answer_lines};
use session::NO_GAME;
pub use session::{Choice, Options, Session};
pub use stop::{Flow, Stop};
pub use training::train;
