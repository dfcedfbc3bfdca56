//! The finding of routes through maps, and the generator of new maps.

mod generator;
mod passages;
mod plans;
mod player;
mod routes;

pub use generator::{Difficulty, generate};
pub use plans::{Aim, Plan, plan};
pub use player::{Player, moves_to_explore};
pub use routes::{distances_to_exit, shortest_route};
