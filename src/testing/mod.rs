//! The tests that every game gets, and what the games' own tests share.

mod every_game;
pub mod public_data;
mod samples;

pub use samples::{Sample, samples_of};
