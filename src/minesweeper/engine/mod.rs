//! Deduction, exact odds, guesses and the generator. Only the generator knows where the mines are.

mod bot;
mod count;
mod deduction;
mod endgame;
mod frontier;
mod generator;
mod guesses;
mod layout;
mod odds;
mod player;
mod problem;
mod proofs;
#[cfg(test)]
mod tests;

pub use bot::{NextMove, advise};
pub use deduction::{Deducer, Reason};
pub use frontier::Failure;
pub use generator::{opening, scatter, suits_no_guess, without_guessing};
pub use layout::fitting_layout;
pub use odds::{Odds, chance_of_any_mine};
pub use player::Player;
pub use proofs::{Grounds, Proof, proofs, witnesses};
