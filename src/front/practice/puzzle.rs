//! What a game gives practice: made positions whose answers are proved.

use std::fmt::{self, Display};

use crate::front::review::Decision;
use crate::front::{ActionOf, Game};
use crate::model::{History, SeededRng};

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

/// Makes a position of a grade. The number counts up through that grade's themes, and then wraps.
pub type PuzzleMaker<G> = fn(Grade, usize, &mut SeededRng) -> Puzzle<G>;

type Objection<S> = Box<dyn Fn(&Decision<S>) -> Option<String>>;

pub struct Puzzle<G: Game> {
    pub game: G,
    /// It stands at the position.
    pub history: History<G::State>,
    pub task: String,
    /// The right answers, which are all equally good.
    pub answers: Vec<ActionOf<G>>,
    /// Why the first of them is right.
    pub why: String,
    /// Why another action is wrong. It gives `None` for one that is right after all.
    pub objection: Objection<G::State>,
}
