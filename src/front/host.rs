//! What lasts from one match to the next, and whatever plays for a side that no person does.

use std::thread;
use std::time::Duration;

use super::programs::{Bot, Loss};
use super::{ActionOf, Game};
use crate::model::{KeepGoing, Match, Position, Rules, Seat, Seats, Seed, Side, Thinking};

/// More threads than this gain an engine little.
const MAX_THREADS: usize = 4;

pub struct Host<G: Game> {
    pub game: G,
    /// Who sits down to the next match.
    pub seats: Seats,
    pub engine: <G::State as Rules>::Engine,
    /// The most threads that an engine may use.
    pub threads: usize,
    /// How long a program may take over an action.
    pub move_time: Duration,
    bots: [Bot; 2],
}

impl<G: Game> Host<G> {
    pub fn new(game: G, seats: Seats, move_time: Duration) -> Self {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        Self {
            game,
            seats,
            engine: Default::default(),
            threads,
            move_time,
            bots: Default::default(),
        }
    }

    pub fn start(&mut self, seed: Seed, number: usize) -> Match<G::State> {
        self.engine = Default::default();
        self.bots.iter_mut().for_each(Bot::begin_game);
        Match::new(self.game.start(seed, number), seed, self.seats.clone())
    }

    pub fn swap_sides(&mut self) {
        self.seats.reverse();
        self.bots.reverse();
    }

    /// For every new position, whether a move or undo led to it.
    pub fn note_position(&mut self, current: &Match<G::State>, high_score: &mut u32) {
        self.game.observe(current.state(), high_score);
        self.bots.iter_mut().for_each(|bot| bot.forget_after(current.history.played().len()));
    }

    /// The action of the side to act, which the engine chooses unless a program has that seat. Either
    /// may leave the game to a person. A program that loses has given the game up.
    pub fn decide(
        &mut self,
        current: &mut Match<G::State>,
        keep_going: KeepGoing,
    ) -> Result<Option<ActionOf<G>>, Loss> {
        let side = current.side_to_act();
        let level = match &current.seats[side] {
            // A program is never asked to agree on a count.
            Seat::Program(program) if !current.state().either_may_move() => {
                return match self.bots[side].choose::<G>(program, current, self.move_time) {
                    Err(Loss::TooLong(_)) if !G::HAS_GOAL => Ok(None),
                    action => action.map(Some).inspect_err(|_| current.give_up()),
                };
            }
            Seat::Computer(level) => *level,
            _ => self.game.ai_level(),
        };
        let thinking = Thinking { threads: self.threads, ..current.thinking(level, keep_going) };
        Ok(current.ask(&mut self.engine, thinking))
    }

    /// Decides and plays. Where the engine will not go on, its seat becomes a person's.
    pub fn play_turn(&mut self, current: &mut Match<G::State>) -> Result<(), Loss> {
        let side = current.side_to_act();
        match self.decide(current, &mut || true)?.map(|action| current.act(action)) {
            Some(Ok(())) => return Ok(()),
            Some(Err(_)) => assert!(G::State::HAS_SLOW_MOVES, "engines play legal moves"),
            None => {}
        }
        current.seats[side] = Seat::Human;
        Ok(())
    }

    /// Tells the programs how a finished match has ended.
    pub fn announce_end(&mut self, current: &Match<G::State>) {
        for side in Side::BOTH {
            if let Seat::Program(program) = &current.seats[side] {
                self.bots[side].announce_end::<G>(program, current, side, self.move_time);
            }
        }
    }
}
