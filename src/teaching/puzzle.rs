//! What a game gives practice: made positions whose answers are proved.

use std::fmt::{self, Display};

use crate::midend::{ActionOf, Decision, Setup};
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

type Objection<S> = Box<dyn Fn(&Decision<S>) -> Option<String>>;

pub struct Puzzle<K: Setup> {
    pub options: K,
    /// The history ends at the puzzle's position.
    pub history: History<K::State>,
    pub task: Message,
    /// The right answers are all equally good.
    pub answers: Vec<ActionOf<K>>,
    /// The reason why the first of the answers is right.
    pub why: String,
    /// Tells why another action is wrong, or gives `None` for one that is right after all.
    pub objection: Objection<K::State>,
}
