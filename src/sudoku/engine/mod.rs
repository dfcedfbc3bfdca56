//! A fast solver, a solver that reasons as people do, and a generator built on both.

mod avx2;
mod bands;
mod generator;
mod player;
mod solver;
mod teaching;
mod techniques;
#[cfg(test)]
mod tests;

pub use generator::{Difficulty, generate, position_for};
pub use player::{Player, any_solution, fits};
pub use solver::{Solutions, solve};
pub use teaching::{hardest_technique, lesson};
pub use techniques::{Candidates, Step, Technique};
