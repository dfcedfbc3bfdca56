//! A game as data, with no console.

mod clocks;
pub mod colour;
mod engine;
pub mod grid;
mod history;
pub mod komi;
mod level;
mod names;
mod rules;
mod seats;
mod seed;
mod seeded_game;
mod skill;

pub use clocks::{Clocks, TimeControl};
pub use engine::{Engine, KeepGoing, Query, Rating, Thinking};
pub use history::{History, Turn};
pub use level::{Ladder, Level};
pub use names::Names;
pub use rules::{Chance, GameOver, Play, Position, Rules};
pub use seats::{Player, Program, Protocol, Seat, Seats, Side};
pub use seed::{Seed, SeededRng};
pub use seeded_game::SeededGame;
pub use skill::Skill;
