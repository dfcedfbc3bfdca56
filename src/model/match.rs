//! One game in play: its history, its seed and its seats. Every front end drives one of these.

use super::history::Turn;
use super::{
    Chance, Engine, History, KeepGoing, Level, Position, Rules, Seat, Seats, Seed, Side, Thinking,
};

pub struct Match<P: Position> {
    pub history: History<P>,
    pub seed: Seed,
    pub seats: Seats,
    /// The side that has left the game before its end.
    pub given_up: Option<Side>,
}

impl<P: Position> Match<P> {
    pub fn new(history: History<P>, seed: Seed, seats: Seats) -> Self {
        Self { history, seed, seats, given_up: None }
    }

    pub fn state(&self) -> &P {
        self.history.state()
    }

    pub fn is_finished(&self) -> bool {
        self.given_up.is_some() || self.state().is_over()
    }

    /// The side that must act. Where either may, a person does rather than the computer.
    pub fn side_to_act(&self) -> Side {
        let side = self.state().side_to_move();
        let gives_way = self.state().either_may_move() && self.seats[side] != Seat::Human;
        if gives_way { side.other() } else { side }
    }

    /// What an engine may use for the coming move.
    pub fn thinking<'a>(&self, level: Level, keep_going: KeepGoing<'a>) -> Thinking<'a> {
        let rng = self.seed.engine_rng(self.history.played().len() as u64);
        Thinking { level, rng, threads: 1, keep_going }
    }

    /// Plays what `choose` gives until the game ends or it gives nothing. Returns the last position.
    pub fn play_out_with(
        start: P,
        seed: Seed,
        mut choose: impl FnMut(&Self) -> Option<P::Move>,
    ) -> P {
        /// A benchmark's game may run to millions of moves, so its past is forgotten this often.
        const MOST_MOVES_KEPT: usize = 1 << 14;
        let mut game = Self::new(History::new(start), seed, Seats::default());
        while !game.is_finished()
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

impl<R: Rules> Match<R> {
    pub fn resolve(&self, action: R::Action) -> Result<R::Move, R::Illegal> {
        let chance = Chance { seed: self.seed, turn: self.history.played().len() as u64 };
        self.state().resolve(action, chance)
    }

    pub fn act(&mut self, action: R::Action) -> Result<(), R::Illegal> {
        self.history.play(self.resolve(action)?)
    }

    /// The engine is shown only what the side to act may see.
    pub fn ask(&self, engine: &mut R::Engine, thinking: Thinking) -> Option<R::Action> {
        engine.choose(&self.state().view(self.side_to_act()), thinking)
    }

    /// Lets the engine play every side from `start`, and returns the last position.
    pub fn play_out(start: R, seed: Seed, level: Level) -> R {
        let mut engine = R::Engine::default();
        Self::play_out_with(start, seed, |game| {
            let action = game.ask(&mut engine, game.thinking(level, &mut || true))?;
            Some(game.resolve(action).ok().expect("engines play legal moves"))
        })
    }

    /// Whether no person plays.
    pub fn is_watched(&self) -> bool {
        !self.seats[..R::SIDES].contains(&Seat::Human)
    }

    /// Whether a watcher may step in for a side, which must not give its secrets away.
    pub fn is_open(&self, side: Side) -> bool {
        !R::HAS_SECRETS || side == Side::First || self.seats[side] == Seat::Human
    }

    /// Takes back `count` decisions, with the replies to them. Returns the moves undone.
    pub fn undo(&mut self, count: usize) -> usize {
        self.history.undo(count, self.is_decision())
    }

    pub fn redo(&mut self, count: usize) -> usize {
        self.history.redo(count, self.is_decision())
    }

    /// Undo and redo stop at a person's turn, or at every turn if no person plays.
    fn is_decision(&self) -> impl Fn(Turn) -> bool + use<R> {
        let stops = Side::BOTH.map(|side| {
            self.is_open(side) && (self.is_watched() || self.seats[side] == Seat::Human)
        });
        move |turn| !turn.is_over && (turn.either_may_move || stops[turn.side])
    }
}
