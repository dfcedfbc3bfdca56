//! Sudoku: its arguments.

mod advice;
mod controls;
mod digits;
mod drawing;
mod engine;
mod explaining;
mod format;
mod loading;
mod narration;
mod picture;
mod practice;
mod prompt;
mod review;
mod scripts;
mod state;
mod symbols;

use std::path::PathBuf;

use crate::files::Fault;
use crate::front::{Arguments, Flow, GameNumber, Session, Stop};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart, Setup};
use digits::Digits;
use engine::{Difficulty, generate};
use state::State;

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
    type Game = Sudoku;
    type Script = scripts::Script;

    #[cfg(test)]
    const SAMPLES: &[&str] = &["--level medium"];
    #[cfg(test)]
    const SAMPLE_LINES: &[&str] = &["a1 1", "erase b2", "mark e5 12", "mark i9 9"];

    fn game(self, session: &mut Session) -> Flow<Sudoku> {
        let from_file =
            self.file.map(|file| loading::load(&file, self.number, session)).transpose()?;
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

    const NAME: &str = "sudoku";
    const CHANGING_OPTIONS: &[&str] = &["level"];
    const SAVED_SEATS: usize = 0;

    fn start(&mut self, seed: Seed, number: usize) -> History<State> {
        let new = || generate(self.level, &mut seed.start_rng());
        History::new(State::new(self.from_file.get(number).copied().unwrap_or_else(new)))
    }

    fn save(&self, start: &State) -> SavedStart {
        let cells = start.givens().to_string();
        let position = (0..9).map(|row| format!("{}\n", &cells[9 * row..][..9])).collect();
        SavedStart { options: vec![("level", self.level.to_string())], position }
    }

    fn restore(save: &Save) -> Result<(Self, State), Fault> {
        let givens = format::read_lines(save.position())?;
        if let Some(cause) = givens.contradiction() {
            return Err(Fault::new(format!("the start is damaged: {cause}")));
        }
        Ok((Self { level: save.choice("level")?, from_file: Vec::new() }, State::new(givens)))
    }
}
