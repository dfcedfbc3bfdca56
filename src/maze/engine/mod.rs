//! Finds ways through maps, and makes new ones.

mod exploring;
mod generator;
mod passages;
mod player;
mod routes;

pub use exploring::{Aim, Plan, plan};
pub use generator::{Difficulty, generate};
pub use player::{Player, moves_to_explore};
pub use routes::{distances_to_exit, shortest_route};
