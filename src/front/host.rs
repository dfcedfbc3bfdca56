//! What lasts from one match to the next, and whatever plays for a side that no person does.

use std::thread;

use super::{ActionOf, Game};
use crate::model::{KeepGoing, Level, Match, Rules, Seats, Seed, Thinking};

/// More threads than this gain an engine little.
const MAX_THREADS: usize = 4;

pub struct Host<G: Game> {
    pub game: G,
    /// Who sits down to the next match.
    pub seats: Seats,
    pub engine: <G::State as Rules>::Engine,
    /// The most threads that an engine may use.
    pub threads: usize,
}

impl<G: Game> Host<G> {
    pub fn new(game: G, seats: Seats) -> Self {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        Self { game, seats, engine: Default::default(), threads }
    }

    pub fn start(&mut self, seed: Seed, number: usize) -> Match<G::State> {
        self.engine = Default::default();
        Match::new(self.game.start(seed, number), seed, self.seats.clone())
    }

    /// `None` if the engine leaves the game to a person.
    pub fn think(
        &mut self,
        current: &Match<G::State>,
        level: Level,
        keep_going: KeepGoing,
    ) -> Option<ActionOf<G>> {
        let thinking = Thinking { threads: self.threads, ..current.thinking(level, keep_going) };
        current.ask(&mut self.engine, thinking)
    }
}
