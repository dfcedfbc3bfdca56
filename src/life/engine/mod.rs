//! The plane, the ways to run it, and the choice between them.

mod bounded;
mod fate;
mod hashlife;
mod kernel;
mod plane;
mod player;
mod run;
#[cfg(test)]
mod tests;
mod tiles;
mod universe;

pub use fate::{Fate, Forecast};
pub use plane::{EMPTY, LEAF_LEVEL, NodeId, Plane};
pub use player::Player;
pub use run::{Failure, MAX_GENERATION, advance};
pub use universe::Universe;
