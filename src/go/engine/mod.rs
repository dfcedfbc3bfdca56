//! The engine: a network plays at every level, advises, and with playouts judges who owns what.
//!
//! Each file uses only those of the layers before it: the fast board, the network and the
//! playouts, the search and the judgement of life, and then the choice of a move.

mod benchmark;
mod choice;
mod evaluation;
mod forecast;
mod intuition;
mod levels;
mod life;
mod memory;
pub mod network;
mod ownership;
mod patterns;
mod player;
mod playout;
mod position;
mod puct;
mod restrictions;
mod tactics;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub mod training;
mod turn;

pub use benchmark::first_choices;
pub use choice::{choose, pass};
pub use forecast::Forecast;
pub use levels::LADDER;
pub use life::{Enclosure, dead_stones};
pub use player::Player;
pub use puct::{Puct, RatedMove};
pub use restrictions::Restriction;
pub use turn::Ending;
