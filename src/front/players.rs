//! Whatever plays for a side that no person does: the engine, and other programs.

use std::time::Duration;

use super::programs::{Bot, Loss};
use super::{ActionOf, Game};
use crate::model::{KeepGoing, Level, Match, Position, Rules, Seat, Side, Thinking};

pub struct Players<G: Game> {
    pub engine: <G::State as Rules>::Engine,
    /// The most threads that an engine may use.
    pub threads: usize,
    /// How long a program may take over an action.
    move_time: Duration,
    pub(super) bots: [Bot; 2],
}

impl<G: Game> Players<G> {
    pub fn new(threads: usize, move_time: Duration) -> Self {
        Self { engine: Default::default(), threads, move_time, bots: Default::default() }
    }

    pub fn begin_game(&mut self) {
        self.engine = Default::default();
        for bot in &mut self.bots {
            bot.begin_game();
        }
    }

    /// Hands them to another thread. New ones stay here, in case those never come back.
    pub fn lend(&mut self) -> Self {
        std::mem::replace(self, Self::new(self.threads, self.move_time))
    }

    /// The action of the side to act, which the engine chooses unless a program has that seat. Either
    /// may leave the game to a person. A program that loses has given the game up.
    pub fn decide(
        &mut self,
        current: &mut Match<G::State>,
        usual_level: Level,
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
            _ => usual_level,
        };
        let thinking = Thinking { threads: self.threads, ..current.thinking(level, keep_going) };
        Ok(current.ask(&mut self.engine, thinking))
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
