//! A row in the table of games.

use std::fmt::{self, Display};

use clap::builder::PossibleValue;
use clap::{Arg, ArgMatches, Args, Command, Subcommand};

use super::practice::{self, Assignment, Drill};
use super::resuming::Origin;
use super::review::Coach;
use super::seating::{self, Seating};
use super::series::Series;
use super::{Choice, Flow, Game, Profile, Prompt, Session, review, starting};
use crate::model::{Ladder, Level, Rules};
use crate::records::{Save, Setup};

/// A game's own options on the command line.
pub trait Arguments: clap::Args {
    type Game: Prompt;
    /// Its commands for scripts, or `()` for none.
    type Script: Subcommand;

    /// Options for the tests that every game gets. Below them stand any lines that lead to the first
    /// move.
    #[cfg(test)]
    const SAMPLES: &[&str] = &[""];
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
    summary_by_keys: &'static str,
    pub has_goal: bool,
    has_gtp: bool,
    ladder: Option<Ladder>,
    add_options: fn(Command) -> Command,
    add_scripts: fn(Command) -> Command,
    pub run: fn(&ArgMatches, &mut Session) -> Flow,
    pub run_series: fn(&ArgMatches, &mut Session) -> Flow,
    pub resume: fn(&Save, Origin, &Seating, &mut Session) -> Flow,
    pub loss_unit: &'static str,
    pub has_puzzles: bool,
    pub practise: fn(Assignment, &mut Drill, &mut Session) -> Flow,
    pub review_save: fn(&Save, &review::Request, &mut Session) -> Flow,
    pub review_record: fn(&[u8], &str, &review::Request, &mut Session) -> Option<Flow>,
    #[cfg(test)]
    pub samples: fn() -> Vec<crate::testing::Sample>,
}

impl Entry {
    pub const fn of<A: Arguments>(number: u8, summary: &'static str) -> Self {
        Self {
            number,
            name: A::Game::NAME,
            summary,
            summary_by_keys: summary,
            has_goal: A::Game::HAS_GOAL,
            has_gtp: A::Game::GTP_SET_UP.is_some(),
            ladder: <A::Game as Setup>::State::LADDER,
            add_options: |command| {
                A::augment_args(command).args(seating::arguments_of(&Profile::of::<A::Game>()))
            },
            add_scripts: A::Script::augment_subcommands,
            run: starting::run::<A>,
            run_series: starting::run_series::<A>,
            resume: starting::resume::<A::Game>,
            loss_unit: <A::Game as Game>::Coach::LOSS_UNIT,
            has_puzzles: A::Game::MAKE_PUZZLE.is_some(),
            practise: practice::practise::<A::Game>,
            review_save: review::review_save::<A::Game>,
            review_record: review::review_record::<A::Game>,
            #[cfg(test)]
            samples: crate::testing::samples_of::<A>,
        }
    }

    /// For a game whose summary holds only at the prompt.
    pub const fn by_keys(self, summary_by_keys: &'static str) -> Self {
        Self { summary_by_keys, ..self }
    }

    pub fn command(&self) -> Command {
        let command = (self.add_options)(Command::new(self.name)).args(seating::switches());
        (self.add_scripts)(command).about(self.summary)
    }

    /// Its row in the menu. The first option that has a list of values gives its variants.
    pub fn choice(&self) -> Choice {
        let command = (self.add_options)(Command::new(self.name));
        let listed =
            command.get_arguments().find(|option| !option.get_possible_values().is_empty());
        let variants = listed.into_iter().flat_map(|option| {
            let (long, values) =
                (option.get_long().unwrap_or_default(), option.get_possible_values());
            values.into_iter().map(move |value| format!("--{long} {}", value.get_name()))
        });
        Choice {
            variants: variants.collect(),
            ..Choice::new(self.row(self.summary_by_keys), self.name)
        }
    }

    /// The values of its `--level`, if it has one.
    pub fn levels(&self) -> Vec<PossibleValue> {
        let command = (self.add_options)(Command::new(self.name));
        let level = command.get_arguments().find(|option| option.get_id() == "level");
        level.map_or(Vec::new(), Arg::get_possible_values)
    }

    /// A level's place from the easiest up.
    pub fn rank_of(&self, level: &str) -> Option<usize> {
        match (self.ladder, level.parse()) {
            (Some(ladder), Ok(level)) => Some(ladder.number(level).into()),
            _ => self.levels().iter().position(|known| known.matches(level, true)),
        }
    }

    fn row(&self, summary: &str) -> String {
        format!("{:>2}  {:<12} {summary}", self.number, self.name)
    }

    /// The game as a subcommand of `match`.
    pub fn series_command(&self) -> Command {
        let command = Series::augment_args((self.add_options)(Command::new(self.name)));
        let players = seating::other_players(self.has_gtp);
        let command = command.mut_args(|argument| match argument.get_id().as_str() {
            "player1" => {
                argument.required(self.has_goal).help(format!("The player to measure: {players}"))
            }
            "player2" => argument.help("Its opponent [default: medium]"),
            _ => argument,
        });
        command.about(self.summary).after_help(None).hide(!self.has_goal)
    }
}

impl Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.row(self.summary))
    }
}
