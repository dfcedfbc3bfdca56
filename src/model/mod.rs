//! A game as data, with no console.

pub mod colour;
mod engine;
pub mod grid;
mod history;
pub mod komi;
mod level;
mod r#match;
mod rules;
mod seats;
mod seed;
mod skill;

pub use engine::{Engine, KeepGoing, Rating, Thinking};
pub use history::{History, Turn};
pub use level::{Ladder, Level};
pub use r#match::{Match, Outcome};
pub use rules::{Chance, GameOver, PerfectInformation, Play, Position, Rules, Visible};
pub use seats::{Program, Protocol, Seat, Seats, Side};
pub use seed::{Seed, SeededRng};
pub use skill::Skill;
