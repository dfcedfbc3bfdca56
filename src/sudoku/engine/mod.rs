//! A fast solver, a solver that reasons as people do, and a generator built on both.

mod avx2;
mod bands;
mod candidates;
mod generator;
mod lessons;
mod neon;
mod player;
mod solver;
mod techniques;
#[cfg(test)]
mod tests;

pub use candidates::Candidates;
pub use generator::{Difficulty, generate, position_for};
pub use lessons::{digits_proved_by, hardest_technique, lesson, ruling_out};
pub use player::{Player, any_solution, fits};
pub use solver::{Solutions, solve};
pub use techniques::{
    Claim, Link, Net, Pattern, Rectangle, Rule, SIMPLEST_FIRST, Source, Step, Technique,
};
