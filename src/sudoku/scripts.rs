//! Sudoku's commands for scripts: `solve`, `rate` and `generate`.

use std::path::{Path, PathBuf};

use super::digits::Digits;
use super::engine::{self, Difficulty, Solutions, Technique};
use super::format::{PuzzleReader, Reading};
use crate::files::FileError;
use crate::front::{Flow, ScriptInput, Session};

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print each puzzle's solution as 81 digits, or none, or multiple
    Solve {
        /// Puzzles in any usual spelling [default: stdin]
        file: Option<PathBuf>,
    },
    /// Print the hardest technique that each puzzle needs, or none, or multiple
    Rate {
        /// Puzzles in any usual spelling [default: stdin]
        file: Option<PathBuf>,
    },
    /// Print new puzzles, as 81 characters a line
    Generate {
        /// How many
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: u64,
    },
}

impl Script {
    pub fn run(self, level: Difficulty, session: &mut Session) -> Flow {
        match self {
            Self::Solve { file } => answer_each(file.as_deref(), session, say_solution),
            Self::Rate { file } => answer_each(file.as_deref(), session, say_rating),
            Self::Generate { count } => (0..count).try_for_each(|_| {
                let puzzle = engine::generate(level, &mut session.seeds.take_next().start_rng());
                session.say(puzzle)?;
                Ok(session.console.flush()?)
            }),
        }
    }
}

/// A function that prints the answer for a puzzle, given its only solution.
type Say = fn(&Digits, Digits, &mut Session) -> Flow;

fn say_solution(_: &Digits, solution: Digits, session: &mut Session) -> Flow {
    session.say(solution)
}

fn say_rating(puzzle: &Digits, solution: Digits, session: &mut Session) -> Flow {
    match engine::hardest_technique(puzzle, Technique::LAST) {
        _ if *puzzle == solution => session.say("complete"),
        Some(technique) => session.say(technique),
        None => session.say("trial and error"),
    }
}

fn answer_each(path: Option<&Path>, session: &mut Session, say: Say) -> Flow {
    let wanted = "puzzles: 81 cells each, with a dot for each empty one";
    let (mut input, mut reader) =
        (ScriptInput::open(path, wanted, session)?, PuzzleReader::default());
    let (mut has_text, mut has_puzzle) = (false, false);
    while let Some((number, line)) = input.next_line(session)? {
        has_text |= !line.trim().is_empty() && !line.starts_with('#');
        for reading in reader.feed(number, &line) {
            has_puzzle = true;
            answer(reading, &mut input, session, say)?;
        }
    }
    for reading in reader.finish() {
        has_puzzle = true;
        answer(reading, &mut input, session, say)?;
    }
    if has_text && !has_puzzle {
        input.refuse(FileError::new("there is no puzzle"), session)?;
    }
    input.finish()
}

fn answer(reading: Reading, input: &mut ScriptInput, session: &mut Session, say: Say) -> Flow {
    let (number, puzzle) = match reading {
        Ok(read) => read,
        Err(fault) => return input.refuse(fault, session),
    };
    match engine::solve(&puzzle) {
        Solutions::One(solution) => say(&puzzle, solution, session),
        Solutions::Several(_) => session.say("multiple"),
        Solutions::None => {
            session.say("none")?;
            let warning =
                puzzle.contradiction().map(|cause| input.named(FileError::at(number, cause)));
            Ok(warning.map_or(Ok(()), |warning| {
                session.console.warn(format_args!("warning: {warning}"))
            })?)
        }
    }
}
