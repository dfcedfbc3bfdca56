//! `cli-games practice`: a player's own mistakes, and then made positions with proved answers.

mod drill;
pub mod learn;

use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum};

use super::entry::Entry;
use super::game_number::GameNumber;
use super::scripting::within;
use super::session::Session;
use super::stop::{Flow, Stop};
use crate::files;
use crate::records::{Day, Mistake, STEPS_PER_LEVEL};
use crate::teaching::{Exercise, Grade};
use drill::{Drill, Source};

const MAX_MEBIBYTES: u64 = 16;

#[derive(Args)]
#[command(after_help = "\
Examples:
  cli-games practice                     Your own mistakes, and then five games in turn
  cli-games practice go                  Go, starting from its rules
  cli-games practice go problems.sgf     The problems in a file
  cli-games practice sudoku --level hard Pairs and triples")]
pub struct Request {
    /// Only this game
    #[arg(index = 1, ignore_case = true)]
    game: Option<String>,
    /// For Go, an SGF file whose problems are set in place of made ones
    #[arg(index = 2, conflicts_with = "level")]
    file: Option<PathBuf>,
    /// Which of the file's problems to start from [default: 1]
    #[arg(long = "game", value_name = "N", requires = "file", value_parser = within(1..=1_000_000))]
    number: Option<usize>,
    /// How hard the made positions are [default: as hard as you have come]
    #[arg(long, value_name = "L", ignore_case = true)]
    level: Option<Grade>,
    /// Read an action a line, and print a JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Each game reads its own options from these.
    #[arg(skip)]
    matches: ArgMatches,
}

impl Request {
    /// Adds the shared options to the command, and then each game's own under its name.
    pub fn add_options(command: Command, games: &[Entry]) -> Command {
        let command = games.iter().fold(Self::augment_args(command), |command, entry| {
            (entry.add_practice_options)(command.next_help_heading(entry.name))
        });
        command.next_help_heading(None)
    }

    pub fn read(matches: ArgMatches) -> Result<Self, clap::Error> {
        let shared = Self::from_arg_matches(&matches)?;
        Ok(Self { matches, ..shared })
    }

    fn has_options_of(&self, entry: &Entry) -> bool {
        (entry.add_practice_options)(Command::new(entry.name)).get_arguments().any(|option| {
            self.matches.value_source(option.get_id().as_str()) == Some(ValueSource::CommandLine)
        })
    }

    pub fn run(&self, games: &[Entry], session: &mut Session) -> Flow {
        let is_wanted =
            |name: &str| self.game.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(name));
        if games.iter().any(|entry| !is_wanted(entry.name) && self.has_options_of(entry)) {
            return Err(Stop::Misused("that option is for another game's practice"));
        }
        let mut drill = Drill::new(self.json, session)?;
        if let Some(file) = &self.file {
            let entry = games.iter().find(|entry| is_wanted(entry.name));
            return self.set_file(
                file,
                entry.expect("a game comes before the file"),
                drill,
                session,
            );
        }
        let (due, is_recorded) = (drill.schedule.due(Day::today()), drill.is_recorded);
        for mistake in due.into_iter().filter(|it| is_wanted(&it.save.game)) {
            match exercise_for(&mistake, games) {
                Ok(Some((entry, exercise))) => {
                    drill.set(entry, exercise, Source::Mistake(mistake), session)?
                }
                Ok(None) => {}
                Err(error) => session.console.warn(format_args!("warning: {error}"))?,
            }
        }
        let wanted = games.iter().filter(|entry| is_wanted(entry.name));
        let makers = Vec::from_iter(wanted.filter_map(|entry| Some((entry, entry.make_exercise?))));
        if makers.is_empty() && self.json {
            return Err(Stop::Misused("this game has no ready-made puzzles"));
        } else if makers.is_empty() {
            return session.say(
                "This game has no ready-made puzzles, and none of your own mistakes is due.\n\
                 Play it on a terminal, and type review at the end, to add some.",
            );
        }
        for (count, (entry, make)) in makers.iter().cycle().enumerate() {
            let steps = drill.schedule.steps(entry.name);
            let (grade, theme) = match self.level {
                Some(grade) => (grade, count / makers.len()),
                None => (Grade::value_variants()[steps / STEPS_PER_LEVEL], steps % STEPS_PER_LEVEL),
            };
            drill.is_recorded = is_recorded && self.level.is_none();
            let exercise = make(grade, theme, session.seeds.take_next(), &self.matches);
            drill.set(entry, exercise, Source::Made, session)?;
        }
        Ok(())
    }

    fn set_file(
        &self,
        file: &Path,
        entry: &Entry,
        mut drill: Drill,
        session: &mut Session,
    ) -> Flow {
        let read =
            entry.read_problems.ok_or(Stop::Misused("this game has no files of problems"))?;
        if file == Path::new("-") {
            return Err(Stop::Misused("stdin is for the answers, so the problems need a file"));
        }
        let (source, name) = files::open_or_stdin(file);
        let bytes = source.and_then(|source| files::read_whole(source, MAX_MEBIBYTES));
        let opened = bytes.and_then(|bytes| read(&bytes, GameNumber::new(self.number)));
        let problems = opened.map_err(|fault| fault.in_file(&name))?.announce(&name, session)?;
        let count = problems.len();
        for (number, exercise) in (1..).zip(problems) {
            drill.set(entry, exercise, Source::File { is_last: number == count }, session)?;
        }
        drill.finish(Source::File { is_last: true }, session)
    }
}

/// Makes an exercise of a player's mistake, or gives `None` if its save has been erased.
fn exercise_for<'a>(
    mistake: &Mistake,
    games: &'a [Entry],
) -> anyhow::Result<Option<(&'a Entry, Exercise)>> {
    let Ok(save) = mistake.save.open() else { return Ok(None) };
    let ((entry, game), number) = (Entry::restore_from(games, &save)?, mistake.number);
    let missing = || anyhow::anyhow!("{}: it has no move {number}", save.name());
    Ok(Some((entry, Exercise::own_mistake(game, number).ok_or_else(missing)?)))
}
