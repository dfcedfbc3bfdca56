//! The tests that every game gets, and what the games' own tests share.

mod every_game;
mod every_game_in_json;
mod lessons;
mod positions;
pub mod public_data;
mod reasons;
mod samples;

pub use every_game_in_json::all_that_is_told;
pub use samples::{Transcript, started};
