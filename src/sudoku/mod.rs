//! Sudoku: its options, and how they start a game.

mod coach;
mod controls;
mod digits;
mod drawing;
mod engine;
mod explanation;
mod format;
mod narration;
mod pencil_grid;
mod position;
mod practice;
mod prompt;
mod puzzle_file;
mod scripts;
mod state;
mod themes;

use std::path::PathBuf;

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, GameNumber, Session, Stop};
use crate::midend::{Facts, Setup, set_next_level};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use crate::teaching::Exercise;
use digits::Digits;
use engine::{Difficulty, generate};
use state::State;

pub const ENTRY: Entry = Entry {
    make_exercise: Some(|grade, theme, seed, _| {
        Exercise::made(practice::puzzle(grade, theme, &mut seed.start_rng()), grade, seed)
    }),
    read_goal: Some(practice::read_goal),
    #[cfg(test)]
    samples: &["--level medium"],
    #[cfg(test)]
    sample_lines: &["a1 1", "erase b2", "mark e5 12", "mark i9 9"],
    ..Entry::new::<Args>(prompt::prompt_loop)
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games sudoku --level hard          Play a new puzzle
  cli-games sudoku puzzle.sdk            Play one from a file
  cli-games sudoku generate --count 5    Print puzzles
  cli-games sudoku solve puzzles.txt     Print their solutions
  cli-games sudoku rate puzzles.txt      Print the hardest technique of each")]
#[command(mut_arg("game", |it| it.requires("file")))]
pub struct Args {
    /// Puzzles to play, or - for one on stdin
    file: Option<PathBuf>,

    #[command(flatten)]
    number: GameNumber,

    /// How hard a new puzzle is
    #[arg(long, global = true, value_name = "L", default_value = "easy", ignore_case = true)]
    level: Difficulty,
}

impl Arguments for Args {
    type Options = Sudoku;
    type Script = scripts::Script;

    fn options(self, session: &mut Session) -> Flow<Sudoku> {
        let from_file =
            self.file.map(|file| puzzle_file::load(&file, self.number, session)).transpose()?;
        Ok(Sudoku { level: self.level, from_file: from_file.unwrap_or_default() })
    }

    fn run(self, script: Self::Script, _: Option<Level>, session: &mut Session) -> Flow {
        match self.file {
            Some(_) => Err(Stop::Misused("a puzzle to play cannot come before a command")),
            None => script.run(self.level, session),
        }
    }
}

#[derive(Clone)]
pub struct Sudoku {
    level: Difficulty,
    /// The puzzles to play first. Later ones are generated.
    from_file: Vec<Digits>,
}

impl Setup for Sudoku {
    type State = State;

    const FACTS: Facts = Facts {
        has_best_score: false,
        max_actions: 2000,
        changing_options: &["level"],
        words_in_play: &["candidates", "check", "step", "mark", "m", "erase", "e"],
        saved_seats: 0,
        ..Facts::of::<Self>("sudoku")
    };

    fn start(&mut self, seed: Seed, number: usize) -> History<State> {
        let new = || generate(self.level, &mut seed.start_rng());
        History::new(State::new(self.from_file.get(number).copied().unwrap_or_else(new)))
    }

    fn save(&self, start: &State) -> SavedStart {
        let cells = start.givens().to_string();
        let position = (0..9).map(|row| format!("{}\n", &cells[9 * row..][..9])).collect();
        SavedStart { options: vec![("level", self.level.to_string())], position }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let givens = format::read_lines(save.position())?;
        if let Some(cause) = givens.contradiction() {
            return Err(FileError::new(format!("the start is damaged: {cause}")));
        }
        Ok((Self { level: save.choice("level")?, from_file: Vec::new() }, State::new(givens)))
    }

    fn variant(&self, start: &State) -> String {
        Difficulty::of_puzzle(start.givens()).to_string()
    }

    fn set_level(&mut self, level: &str) -> Result<String, String> {
        set_next_level(level, "puzzle", |level| {
            self.level = level;
            self.from_file.clear();
        })
    }
}
