//! What all games share: commands, seeds, history, the computer's turn, playing again and saves.

mod bench;
mod command;
mod entry;
mod game;
mod history;
mod launch;
mod players;
mod resuming;
mod round;
mod save;
mod scripting;
mod session;
mod stop;
mod training;
mod unfinished;

pub use crate::engine_kit::Learner;
pub use crate::model::{KeepGoing, Level};
pub use bench::{Bench, cost_per_game, cpu_time, mean, share};
pub use command::yes_or_no;
pub use entry::{Arguments, Entry};
pub use game::{AfterGame, Game, Rules};
pub use launch::launch;
pub use players::{Players, TwoPlayerArgs, Who};
pub use resuming::{
    Listing, list_unfinished, offer_unfinished, pick_unfinished, resume_file, resume_unfinished,
};
pub use round::{Round, Turn};
pub use save::{Save, SavedStart};
pub use scripting::{ScriptInput, Threads, answer_lines};
use session::NO_GAME;
pub use session::{Options, Session};
pub use stop::{Flow, Stop};
pub use training::train;
pub use unfinished::{Slot, Unfinished};
