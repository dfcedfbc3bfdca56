//! A row in the table of games.

use clap::{ArgMatches, Command, FromArgMatches, Subcommand};

use super::{Flow, Host, Prompt, Session, lines, seating};
use crate::model::Level;
use crate::records::{Save, Setup, Slot};

/// A game's own options on the command line.
pub trait Arguments: clap::Args {
    type Game: Prompt;
    /// Its commands for scripts, or `()` for none.
    type Script: Subcommand;

    /// Options for the tests that every game gets.
    #[cfg(test)]
    const SAMPLES: &[&str] = &[""];
    /// The lines that lead to the first move in those tests.
    #[cfg(test)]
    const SAMPLE_OPENING: &str = "";
    /// Lines for them to play besides the listed actions.
    #[cfg(test)]
    const SAMPLE_LINES: &[&str] = &[];

    fn game(self, session: &mut Session) -> Flow<Self::Game>;

    /// `level` is an opponent's, if one was given before the command.
    fn run(self, _script: Self::Script, _level: Option<Level>, _session: &mut Session) -> Flow {
        Ok(())
    }
}

pub struct Entry {
    pub number: u8,
    pub name: &'static str,
    pub summary: &'static str,
    add_arguments: fn(Command) -> Command,
    pub run: fn(&ArgMatches, &mut Session) -> Flow,
    pub resume: fn(&Save, Option<Slot>, &mut Session) -> Flow,
    #[cfg(test)]
    pub samples: fn() -> Vec<crate::testing::Sample>,
}

impl Entry {
    pub const fn of<A: Arguments>(number: u8, summary: &'static str) -> Self {
        Self {
            number,
            name: A::Game::NAME,
            summary,
            add_arguments: |command| {
                let command = A::augment_args(command).args(seating::arguments::<A::Game>());
                A::Script::augment_subcommands(command)
            },
            run: run::<A>,
            resume: lines::resume::<A::Game>,
            #[cfg(test)]
            samples: crate::testing::samples_of::<A>,
        }
    }

    pub fn command(&self) -> Command {
        (self.add_arguments)(Command::new(self.name)).about(self.summary)
    }
}

fn run<A: Arguments>(matches: &ArgMatches, session: &mut Session) -> Flow {
    if matches.subcommand().is_some() {
        let level = seating::opponent_level::<A::Game>(matches);
        return parsed::<A>(matches)?.run(parsed(matches)?, level, session);
    }
    lines::launch(host_for::<A>(matches, session)?, session)
}

pub fn host_for<A: Arguments>(matches: &ArgMatches, session: &mut Session) -> Flow<Host<A::Game>> {
    let game = parsed::<A>(matches)?.game(session)?;
    let seats = seating::seats(&game, matches)?;
    Ok(Host::new(game, seats))
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> anyhow::Result<T> {
    Ok(T::from_arg_matches(matches)?)
}
