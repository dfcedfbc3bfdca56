//! A game as data, with no console.

pub mod colour;
mod engine;
pub mod grid;
mod seed;

pub use engine::{KeepGoing, Level};
pub use seed::{Seed, SeededRng};
