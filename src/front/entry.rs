//! A row in the table of games: all that the command line and the menu know of a game.

use std::fmt::{self, Display};

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::dialogs::MenuItem;
use super::game_number::{GameNumber, Opened};
use super::lines::PromptLoop;
use super::player_options;
use super::session::Session;
use super::stop::Flow;
use super::two_people::TwoPeople;
use crate::files::FileError;
use crate::midend::{Facts, Game, Midend, Setup, Words};
use crate::model::{Level, Seed};
use crate::records::Save;
use crate::teaching::{AnyGoal, Exercise, Grade};
use crate::words::split_word;

/// A game's own options on the command line.
pub trait Arguments: clap::Args {
    type Options: Words;
    /// The game's commands for scripts, or `()` for none.
    type Script: Subcommand;

    fn options(self, session: &mut Session) -> Flow<Self::Options>;

    /// Runs a command for scripts. `level` is any `--level` that came before the command.
    fn run(self, _script: Self::Script, _level: Option<Level>, _session: &mut Session) -> Flow {
        Ok(())
    }
}

/// How a person's new game begins.
#[derive(PartialEq, Eq)]
pub enum Opening {
    Plain,
    /// The player has asked to watch the AI play this one.
    Watched,
    /// The player gave up at the question.
    Declined,
}

/// A reader opens another program's record of a game, or gives `None` for another kind of file.
type RecordReader = fn(&[u8], GameNumber, Seed) -> Option<Result<Opened<Game>, FileError>>;

/// A maker gives a position for practice. The number picks one of the grade's themes, and wraps. The
/// matches hold the options from `add_practice_options`.
type ExerciseMaker = fn(Grade, usize, Seed, &ArgMatches) -> Exercise;

/// A reader gives the problems in a file, from the one that is chosen on.
type ProblemReader = fn(&[u8], GameNumber) -> Result<Opened<Vec<Exercise>>, FileError>;

pub struct Entry {
    pub number: u8,
    pub name: &'static str,
    pub summary: &'static str,
    pub facts: &'static Facts,
    pub add_options: fn(Command) -> Command,
    pub add_scripts: fn(Command) -> Command,
    pub set_up: fn(&ArgMatches, &mut Session) -> Flow<Game>,
    pub run_script: fn(&ArgMatches, Option<Level>, &mut Session) -> Flow,
    pub restore: fn(&Save) -> Result<Game, FileError>,
    pub prompt_loop: PromptLoop,
    // The remaining fields have defaults, and a game sets only those that it needs.
    /// The menu on the screen shows this summary, if the usual one is true only at the prompt.
    pub summary_by_keys: Option<&'static str>,
    /// The menu on the screen offers these too. Each has a flag and then some of its usual values.
    pub menu_options: &'static [&'static str],
    /// Asks a person any question that comes before a new game.
    pub open: fn(&mut Midend, &mut Session) -> Flow<Opening>,
    pub make_exercise: Option<ExerciseMaker>,
    /// Adds the game's own options to `practice`. No two games may add the same one.
    pub add_practice_options: fn(Command) -> Command,
    pub read_record: Option<RecordReader>,
    pub read_problems: Option<ProblemReader>,
    /// Makes the goal that a lesson's words ask for, in a game that stands at its position.
    pub read_goal: Option<fn(&str, &mut Game) -> AnyGoal>,
    /// The tests that every game gets start it with these options. Any further lines in a sample
    /// answer the questions before the first move.
    #[cfg(test)]
    pub samples: &'static [&'static str],
    /// The same tests play these lines besides the listed actions.
    #[cfg(test)]
    pub sample_lines: &'static [&'static str],
}

impl Entry {
    pub const fn new<A: Arguments>(prompt_loop: PromptLoop) -> Self {
        Self {
            number: 0,
            name: A::Options::FACTS.name,
            summary: "",
            facts: &A::Options::FACTS,
            add_options: A::augment_args,
            add_scripts: A::Script::augment_subcommands,
            set_up: |matches, session| Ok(Game::unstarted(parsed::<A>(matches)?.options(session)?)),
            run_script: |matches, level, session| {
                parsed::<A>(matches)?.run(parsed(matches)?, level, session)
            },
            restore: Game::restore::<A::Options>,
            prompt_loop,
            summary_by_keys: None,
            menu_options: &[],
            open: |_, _| Ok(Opening::Plain),
            make_exercise: None,
            add_practice_options: |command| command,
            read_record: None,
            read_problems: None,
            read_goal: None,
            #[cfg(test)]
            samples: &[""],
            #[cfg(test)]
            sample_lines: &[],
        }
    }

    /// Gives the game its place in the menu.
    pub const fn listed(self, number: u8, summary: &'static str) -> Self {
        Self { number, summary, ..self }
    }

    /// Finds the game that a save belongs to, and opens the save.
    pub fn restore_from<'a>(games: &'a [Self], save: &Save) -> anyhow::Result<(&'a Self, Game)> {
        let entry = save.field_with("game", |name| games.iter().find(|entry| entry.name == name));
        let restored = entry.and_then(|entry| Ok((entry, (entry.restore)(save)?)));
        restored.map_err(|fault| fault.in_file(save.name()))
    }

    /// The game as a command with its own options and those that say who plays.
    pub fn options(&self) -> Command {
        (self.add_options)(Command::new(self.name)).args(player_options::arguments_of(self.facts))
    }

    pub fn command(&self) -> Command {
        let from = Arg::new("from").long("from").value_name("POSITION").allow_hyphen_values(true);
        let from =
            from.help("Start after these moves, or from a board: a file, or rows with / between");
        let options = self.options().args(self.facts.has_goal.then_some(from));
        let options =
            if self.facts.sides == 2 { TwoPeople::augment_args(options) } else { options };
        let describe = Arg::new("describe").long("describe").action(ArgAction::SetTrue);
        let describe = describe.help("Print every action and the board's shape, as JSON");
        let options = options.args(player_options::switches()).arg(describe);
        (self.add_scripts)(options).about(self.summary)
    }

    /// The item offers each option that has a list of values, and then the game's `menu_options`.
    pub fn menu_item(&self) -> MenuItem {
        let command = self.options();
        let listed = command
            .get_arguments()
            .filter(|it| it.get_action().takes_values())
            .filter_map(|option| {
                let values = Vec::from_iter(
                    option.get_possible_values().iter().map(|it| it.get_name().to_owned()),
                );
                Some((format!("--{}", option.get_long()?), values)).filter(|it| !it.1.is_empty())
            });
        let others = self.menu_options.iter().map(|words| {
            let (flag, values) = split_word(words);
            (flag.to_owned(), values.split(' ').map(String::from).collect())
        });
        let mut options = Vec::from_iter(listed.chain(others));
        // `human` belongs among the opponents, and clap lets only one of these two options be given.
        for (flag, values) in
            options.iter_mut().filter(|it| it.0 == "--level" && self.facts.usual_opponent.is_some())
        {
            "--player2".clone_into(flag);
            values.insert(0, "human".to_owned());
        }
        let label = self.row(self.summary_by_keys.unwrap_or(self.summary));
        MenuItem { options, ..MenuItem::new(label, self.name) }
    }

    /// The values of the game's `--level`, if it has one.
    pub fn levels(&self) -> Vec<PossibleValue> {
        let command = self.options();
        let level = command.get_arguments().find(|option| option.get_id() == "level");
        level.map_or(Vec::new(), Arg::get_possible_values)
    }

    /// Gives a level's rank, which grows from the easiest up.
    pub fn rank_of(&self, level: &str) -> Option<usize> {
        match (self.facts.ladder, level.parse()) {
            (Some(ladder), Ok(level)) => Some(ladder.number(level).into()),
            _ => self.levels().iter().position(|known| known.matches(level, true)),
        }
    }

    fn row(&self, summary: &str) -> String {
        format!("{:>2}  {:<12} {summary}", self.number, self.name)
    }
}

impl Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.row(self.summary))
    }
}

pub fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> anyhow::Result<T> {
    Ok(T::from_arg_matches(matches)?)
}

/// Gives an option's value, if the command has that option and it was given.
pub fn value<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Option<T> {
    matches.try_get_one(name).ok().flatten().cloned()
}
