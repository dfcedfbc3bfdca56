//! Sudoku: its arguments.

mod advice;
mod digits;
mod drawing;
mod engine;
mod format;
mod narration;
mod prompt;
mod scripts;
mod state;

use std::path::{Path, PathBuf};

use crate::files::Fault;
use crate::play::{Arguments, Flow, Players, ScriptInput, Session, Stop, launch};
use digits::Digits;
use engine::{Difficulty, Solutions};
use format::{PuzzleReader, Reading};
use prompt::Sudoku;

const MAX_PUZZLES: usize = 1000;
const MAX_LINES: usize = 100_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games sudoku --level hard          Play a new puzzle
  cli-games sudoku puzzle.sdk            Play one from a file
  cli-games sudoku generate --count 5    Print puzzles
  cli-games sudoku solve puzzles.txt     Print their solutions")]
pub struct Args {
    /// Puzzles to play, or - for one on stdin
    file: Option<PathBuf>,

    /// How hard a new puzzle is
    #[arg(long, global = true, value_name = "L", default_value = "easy", ignore_case = true)]
    level: Difficulty,

    #[command(subcommand)]
    script: Option<scripts::Script>,
}

impl Arguments for Args {
    type Game = Sudoku;

    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)] = &[("--level medium", "")];
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str] = &[
        "a1 1",
        "b2 2",
        "c3 3",
        "e5 5",
        "erase b2",
        "mark e5 12",
        "mark i9 9",
        "mark h2 3",
        "mark a7 4",
        "mark d1 5",
        "mark f6 6",
        "mark g8 7",
        "mark c9 8",
    ];

    fn run(self, session: &mut Session) -> Flow {
        let from_file = match (self.script, self.file) {
            (Some(_), Some(_)) => {
                return Err(Stop::Misused("a puzzle to play cannot come before a command"));
            }
            (Some(script), None) => return script.run(self.level, session),
            (None, Some(file)) => load(&file, session)?,
            (None, None) => Vec::new(),
        };
        launch(Sudoku { level: self.level, from_file }, Players::HUMAN, session)
    }
}

/// A file's first puzzles, last first. Stdin gives only one, since moves may follow it.
fn load(path: &Path, session: &mut Session) -> Flow<Vec<Digits>> {
    let (mut input, mut reader, mut puzzles) =
        (ScriptInput::open(Some(path), session)?, PuzzleReader::default(), Vec::new());
    let wanted = if input.is_stdin() { 1 } else { MAX_PUZZLES };
    while puzzles.len() < wanted
        && let Some((number @ ..=MAX_LINES, line)) = input.next_line_or_stop(session)?
    {
        let was_undecided = reader.is_undecided();
        let readings = Vec::from_iter(reader.feed(number, &line));
        // The line that showed where the puzzle ends is no part of it, and may be the first move.
        if input.is_stdin() && was_undecided && !readings.is_empty() && !format::is_row(&line) {
            session.console.put_back(line);
            reader = PuzzleReader::default();
        }
        for reading in readings.into_iter().take(wanted) {
            add(reading, &mut puzzles).map_err(|fault| input.named(fault))?;
        }
    }
    for reading in reader.finish() {
        add(reading, &mut puzzles).map_err(|fault| input.named(fault))?;
    }
    if puzzles.is_empty() {
        return Err(input.named(Fault::new("there is no puzzle")).into());
    }
    if input.is_stdin() {
        session.console.skip_blank_lines();
    }
    puzzles.reverse();
    Ok(puzzles)
}

/// Passes over the solution of an earlier puzzle, which many collections list after it.
fn add(reading: Reading, puzzles: &mut Vec<Digits>) -> Result<(), Fault> {
    let (line, grid) = reading?;
    if matches!(engine::solve(&grid), Solutions::None) {
        let cause = grid.contradiction().unwrap_or("the puzzle has no solution".into());
        return Err(Fault::at(line, cause));
    }
    let completes = |puzzle: &Digits| {
        puzzle.0.iter().zip(grid.0).all(|(&given, digit)| given == 0 || given == digit)
    };
    if grid.empty_count() > 0 || !puzzles.iter().any(completes) {
        puzzles.push(grid);
    }
    Ok(())
}
