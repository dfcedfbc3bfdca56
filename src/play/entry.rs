//! A row in the table of games.

use clap::{ArgMatches, Command};

use super::{Flow, Game, Save, Session, Slot, launch};

/// A game's own command line.
pub trait Arguments: clap::Args {
    type Game: Game;

    /// Arguments for the test of every game, each with the lines that lead to the first move.
    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)];
    /// Lines from which that test makes random play.
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str];

    fn run(self, session: &mut Session) -> Flow;
}

pub struct Entry {
    pub number: u8,
    pub name: &'static str,
    pub summary: &'static str,
    add_arguments: fn(Command) -> Command,
    pub run: fn(&ArgMatches, &mut Session) -> Flow,
    pub resume: fn(&Save, Option<Slot>, &mut Session) -> Flow,
    #[cfg(test)]
    pub sample_starts: &'static [(&'static str, &'static str)],
    #[cfg(test)]
    pub sample_moves: &'static [&'static str],
}

impl Entry {
    pub const fn of<A: Arguments>(number: u8, summary: &'static str) -> Self {
        Self {
            number,
            name: A::Game::NAME,
            summary,
            add_arguments: A::augment_args,
            run: |matches, session| {
                A::from_arg_matches(matches).map_err(anyhow::Error::from)?.run(session)
            },
            resume: launch::resume::<A::Game>,
            #[cfg(test)]
            sample_starts: A::SAMPLE_STARTS,
            #[cfg(test)]
            sample_moves: A::SAMPLE_MOVES,
        }
    }

    pub fn command(&self) -> Command {
        (self.add_arguments)(Command::new(self.name)).about(self.summary)
    }
}
