//! A game's moves together with its seed, from which all its chance comes.

use super::{Chance, Engine, History, KeepGoing, Level, Position, Rules, Seed, Thinking};

#[derive(Clone)]
pub struct SeededGame<P: Position> {
    pub history: History<P>,
    pub seed: Seed,
}

impl<P: Position> SeededGame<P> {
    pub fn new(history: History<P>, seed: Seed) -> Self {
        Self { history, seed }
    }

    pub fn state(&self) -> &P {
        self.history.state()
    }

    /// Gives what an engine may use for the coming move.
    pub fn thinking<'a>(&self, level: Level, keep_going: KeepGoing<'a>) -> Thinking<'a> {
        let rng = self.seed.engine_rng(self.history.played().len() as u64);
        let mood = self.seed.engine_rng(0).below(1 << 31) as u32;
        Thinking { level, rng, mood, threads: 1, keep_going }
    }

    /// Plays what `choose` gives until it or the game stops, and returns the last position.
    pub fn play_out_with(
        start: P,
        seed: Seed,
        mut choose: impl FnMut(&Self) -> Option<P::Move>,
    ) -> P {
        /// A benchmark's game may run to millions of moves, so its past is forgotten this often.
        const MOST_MOVES_KEPT: usize = 1 << 14;
        let mut game = Self::new(History::new(start), seed);
        while !game.state().is_over()
            && let Some(next) = choose(&game)
        {
            assert!(game.history.play(next).is_ok(), "engines play legal moves");
            if game.history.played().len() == MOST_MOVES_KEPT {
                game.history = History::new(game.state().clone());
            }
        }
        game.state().clone()
    }
}

impl<R: Rules> SeededGame<R> {
    pub fn resolve(&self, action: R::Action) -> Result<R::Move, R::Illegal> {
        let chance = Chance { seed: self.seed, turn: self.history.played().len() as u64 };
        self.state().resolve(action, chance)
    }

    pub fn act(&mut self, action: R::Action) -> Result<(), R::Illegal> {
        self.history.play(self.resolve(action)?)
    }

    /// Lets the engine play every side from `start`, and returns the last position.
    pub fn play_out(start: R, seed: Seed, level: Level) -> R {
        let mut engine = R::Engine::default();
        Self::play_out_with(start, seed, |game| {
            let view = game.state().view(game.state().side_to_move());
            let action = engine.choose(&view, game.thinking(level, &mut || true))?;
            Some(game.resolve(action).ok().expect("engines play legal moves"))
        })
    }
}
