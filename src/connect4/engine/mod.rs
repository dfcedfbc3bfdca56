//! The solver, its book, and the opponents and advice built on them.

mod analysis;
mod beginner;
pub mod book;
#[cfg(feature = "training")]
pub mod book_maker;
mod children;
mod claimeven;
mod geometry;
mod lookahead;
mod opponents;
mod player;
mod position;
mod rated_columns;
mod search;
mod shape;
mod solver;
#[cfg(test)]
mod tests;
mod transposition_table;

pub use analysis::{Outlook, best_line, quickest_wins, rate_columns};
pub use book::Book;
pub use opponents::{LADDER, choose};
pub use player::Player;
pub use position::Position;
pub use solver::Solver;
pub use transposition_table::Bounds;

pub const TABLE_MEGABYTES: usize = 64;
