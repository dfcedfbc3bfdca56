//! Battleship: its arguments.

mod advice;
mod controls;
mod drawing;
mod engine;
mod fleet;
mod moves;
mod narration;
mod picture;
mod prompt;
mod review;
mod scripts;
mod state;
mod symbols;
mod view;

use crate::files::Fault;
use crate::front::{Arguments, Flow, Session};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart, Setup};
use fleet::Fleet;
use state::State;

#[derive(Clone, clap::Args)]
#[command(after_help = "\
Examples:
  cli-games battleship                     Play the computer
  cli-games battleship --level best        Play its best
  cli-games battleship bench --games 1000  Count the shots that its best needs")]
pub struct Battleship {}

impl Arguments for Battleship {
    type Game = Self;
    type Script = scripts::Script;

    #[cfg(test)]
    const SAMPLES: &[&str] = &["--level best"];
    #[cfg(test)]
    const SAMPLE_LINES: &[&str] = &["shuffle", "place cruiser c4 down", "a1"];

    fn game(self, _: &mut Session) -> Flow<Self> {
        Ok(self)
    }

    fn run(self, script: Self::Script, level: Option<Level>, session: &mut Session) -> Flow {
        script.run(level, session)
    }
}

impl Setup for Battleship {
    type State = State;

    const NAME: &str = "battleship";

    fn start(&mut self, seed: Seed, _: usize) -> History<State> {
        let mut rng = seed.start_rng();
        History::new(State::new([(); 2].map(|()| Fleet::random(&mut rng))))
    }

    fn save(&self, start: &State) -> SavedStart {
        let position = start.fleets.map(|fleet| format!("{fleet}\n")).concat();
        SavedStart { position, ..SavedStart::default() }
    }

    fn restore(save: &Save) -> Result<(Self, State), Fault> {
        let fleets = save.position().map(|(number, line)| {
            line.parse().map_err(|()| Fault::at(number, "that is no valid fleet"))
        });
        let fleets = fleets.collect::<Result<Vec<Fleet>, _>>()?.try_into();
        Ok((Self {}, State::new(fleets.map_err(|_| Fault::new("the start must have two fleets"))?)))
    }
}
