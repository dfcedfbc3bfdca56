//! Battleship: its options, and how they start a game.

mod coach;
mod controls;
mod drawing;
mod engine;
mod fleet;
mod moves;
mod narration;
mod position;
mod prompt;
mod scripts;
mod state;
mod view;

use std::time::Duration;

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, Session};
use crate::midend::{Facts, Setup};
use crate::model::{History, Level, Seed, Side};
use crate::records::{Save, SavedStart};
use fleet::Fleet;
use state::{Placing, State};

pub const ENTRY: Entry = Entry {
    open: prompt::open,
    #[cfg(test)]
    samples: &["--level best"],
    #[cfg(test)]
    sample_lines: &["shuffle", "place cruiser c4 down", "a1"],
    ..Entry::new::<Battleship>(prompt::prompt_loop)
};

#[derive(Clone, Default, clap::Args)]
#[command(after_help = "\
Examples:
  cli-games battleship                     Play the computer
  cli-games battleship --level best        Play its best
  cli-games battleship --names Ann,Bob     Play a friend at this terminal
  cli-games battleship bench --games 1000  Count the shots that its best needs")]
pub struct Battleship {
    /// Give each side a turn for placing ships, which it ends with ready
    #[arg(long)]
    placing: bool,
}

impl Battleship {
    fn start_with(&self, fleets: [Fleet; 2]) -> State {
        let placing =
            if self.placing { Placing::TurnOf(Side::First) } else { Placing::AtFirstTurn };
        State { placing, ..State::new(fleets) }
    }
}

impl Arguments for Battleship {
    type Options = Self;
    type Script = scripts::Script;

    fn options(self, _: &mut Session) -> Flow<Self> {
        Ok(self)
    }

    fn run(self, script: Self::Script, level: Option<Level>, session: &mut Session) -> Flow {
        script.run(level, session)
    }
}

impl Setup for Battleship {
    type State = State;

    const FACTS: Facts = Facts {
        usual_opponent: Some(Level::Medium),
        max_actions: 1000,
        watching_delay: Duration::from_millis(400),
        words_in_play: &["shuffle", "place"],
        ..Facts::of::<Self>("battleship")
    };

    fn start(&mut self, seed: Seed, _: usize) -> History<State> {
        let mut rng = seed.start_rng();
        History::new(self.start_with([(); 2].map(|()| Fleet::random(&mut rng))))
    }

    fn save(&self, start: &State) -> SavedStart {
        let position = start.fleets.map(|fleet| format!("{fleet}\n")).concat();
        let placing =
            (start.placing != Placing::AtFirstTurn).then(|| ("placing", "yes".to_owned()));
        SavedStart { position, options: placing.into_iter().collect() }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let fleets = save.position().map(|(number, line)| {
            line.parse().map_err(|()| FileError::at(number, "that is no valid fleet"))
        });
        let fleets = fleets.collect::<Result<Vec<Fleet>, _>>()?.try_into();
        let options = Self { placing: save.is_yes("placing")? };
        let start = options
            .start_with(fleets.map_err(|_| FileError::new("the start must have two fleets"))?);
        Ok((options, start))
    }
}
