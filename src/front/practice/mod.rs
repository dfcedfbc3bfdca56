//! `cli-games practice`: a player's own mistakes first, and then made positions with proved answers.

mod exercise;
mod json;
mod puzzle;

use clap::ValueEnum;

use super::{Entry, Flow, Session, Stop};
use crate::model::Seed;
use crate::records::{Day, Mistake, STEPS_PER_LEVEL, Save, Schedule};
pub use exercise::practise;
pub use puzzle::{Grade, Puzzle, PuzzleMaker};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games practice                     Your own mistakes, and then five games in turn
  cli-games practice go                  Go, starting from its rules
  cli-games practice sudoku --level hard Pairs and triples")]
pub struct Request {
    /// Only this game
    #[arg(ignore_case = true)]
    game: Option<String>,
    /// How hard the made positions are [default: as hard as you have come]
    #[arg(long, value_name = "L", ignore_case = true)]
    level: Option<Grade>,
    /// Read an action a line, and print a JSON object a line
    #[arg(long)]
    pub json: bool,
}

/// One position to set.
pub enum Assignment<'a> {
    /// `theme` chooses among the kinds of position at that grade.
    Made { grade: Grade, theme: usize, seed: Seed },
    /// The position before a move, by its number, in a game that the player has reviewed.
    Own { save: &'a Save, number: usize },
}

/// What lasts from one position to the next.
pub struct Drill {
    is_json: bool,
    schedule: Schedule,
    is_recorded: bool,
    /// The mistake that is set, if the position is one.
    mistake: Option<Mistake>,
    answered: usize,
    right: usize,
    /// For a program: what the next object tells of the last line.
    news: super::json::Fields,
}

impl Request {
    pub fn run(&self, games: &[Entry], session: &mut Session) -> Flow {
        let is_wanted =
            |name: &str| self.game.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(name));
        let is_recorded = session.console.is_terminal() && !self.json;
        let schedule = match is_recorded.then(Schedule::read) {
            Some(Ok(schedule)) => schedule,
            Some(Err(error)) => session
                .console
                .warn(format_args!("warning: {error}"))
                .map(|()| Schedule::default())?,
            None => Schedule::default(),
        };
        schedule.warnings.iter().try_for_each(|warning| session.console.warn(warning))?;
        let due = schedule.due(Day::today());
        let mut drill = Drill {
            is_json: self.json,
            schedule,
            is_recorded,
            mistake: None,
            answered: 0,
            right: 0,
            news: Vec::new(),
        };
        for mistake in due.into_iter().filter(|it| is_wanted(&it.save.game)) {
            // A game whose save has been erased is not to be practised any more.
            let entry = games.iter().find(|entry| *entry.name == *mistake.save.game);
            if let Some((entry, save)) = entry.zip(mistake.save.open().ok()) {
                let assignment = Assignment::Own { save: &save, number: mistake.number };
                drill.mistake = Some(mistake);
                (entry.practise)(assignment, &mut drill, session)?;
            }
        }
        drill.mistake = None;
        let makers = Vec::from_iter(games.iter().filter(|it| it.has_puzzles && is_wanted(it.name)));
        if makers.is_empty() && self.json {
            return Err(Stop::Misused("this game has no made positions"));
        } else if makers.is_empty() {
            return session.say(
                "This game has no made positions, and none of your own mistakes is due.\n\
                 Play it on a terminal, and type review at the end, to add some.",
            );
        }
        for (count, entry) in makers.iter().cycle().enumerate() {
            let steps = drill.schedule.steps(entry.name);
            let (grade, theme) = match self.level {
                Some(grade) => (grade, count / makers.len()),
                None => (Grade::value_variants()[steps / STEPS_PER_LEVEL], steps % STEPS_PER_LEVEL),
            };
            drill.is_recorded = is_recorded && self.level.is_none();
            (entry.practise)(
                Assignment::Made { grade, theme, seed: session.take_next_seed() },
                &mut drill,
                session,
            )?;
        }
        Ok(())
    }
}

impl Drill {
    fn note_answer(&mut self, game: &str, is_right: bool, session: &mut Session) -> Flow {
        (self.answered, self.right) = (self.answered + 1, self.right + usize::from(is_right));
        if self.mistake.is_none() {
            self.schedule.note_answer(game, is_right);
        }
        let kept = match &self.mistake {
            _ if !self.is_recorded => Ok(()),
            Some(mistake) => mistake.keep_answer(is_right, Day::today()),
            None => Schedule::keep_answer(game, is_right),
        };
        kept.or_else(|error| {
            Ok(session.console.warn(format_args!("warning: cannot record this answer: {error}"))?)
        })
    }
}
