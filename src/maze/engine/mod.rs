//! Finds ways through maps, and makes new ones.

mod generator;
mod routes;

pub use generator::{Difficulty, generate};
pub use routes::shortest_route;
