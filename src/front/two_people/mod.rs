//! Two people, at one terminal or at two: their options, their clocks and their shared file.

pub mod join;
mod options;
mod referee;
mod shared_game;

pub use options::TwoPeople;
pub use referee::{POLL, Referee};
