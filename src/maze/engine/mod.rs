//! Finds ways through maps, and makes new ones.

mod generator;
mod player;
mod routes;

pub use generator::{Difficulty, generate};
pub use player::Player;
pub use routes::{distances_to_exit, shortest_route};
