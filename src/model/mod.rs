//! A game as data, with no console.

pub mod colour;
mod engine;
pub mod grid;
mod history;
mod level;
mod r#match;
mod rules;
mod seats;
mod seed;

pub use engine::{Engine, KeepGoing, Rating, Thinking};
pub use history::History;
pub use level::{Ladder, Level, Skill};
pub use r#match::{Match, Outcome};
pub use rules::{Chance, GameOver, PerfectInformation, Position, Rules, Visible};
pub use seats::{Program, Protocol, Seat, Seats, Side};
pub use seed::{Seed, SeededRng};
