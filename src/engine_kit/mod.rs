//! Tools for engines, which know no game.

pub mod bits;
pub mod lanes;
mod learner;
pub mod memory;
pub mod processor;

pub use learner::Learner;
