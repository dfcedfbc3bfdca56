//! What a game gives practice: made positions whose answers are proved.

use std::fmt::{self, Display};

use super::goal::Goal;
use crate::midend::Setup;
use crate::model::History;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Grade {
    #[value(alias = "beginner")]
    Easy,
    #[value(alias = "intermediate")]
    Medium,
    Hard,
    #[value(alias = "best")]
    Expert,
}

impl Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::words::write_choice(self, formatter)
    }
}

pub struct Puzzle<K: Setup> {
    pub options: K,
    /// The history ends at the puzzle's position.
    pub history: History<K::State>,
    pub task: Message,
    /// The reason why the first of the goal's answers is right.
    pub why: String,
    pub goal: Box<dyn Goal<K::State>>,
}
