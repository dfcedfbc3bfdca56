//! Reads the puzzles to play from a file or from stdin.

use std::path::Path;

use super::digits::Digits;
use super::engine::{self, Solutions};
use super::format::{self, PuzzleReader, Reading};
use crate::files::Fault;
use crate::front::{Flow, ScriptInput, Session};

const MAX_PUZZLES: usize = 1000;
const MAX_LINES: usize = 100_000;

/// A file's first puzzles. Stdin gives only one, since moves may follow it.
pub fn load(path: &Path, session: &mut Session) -> Flow<Vec<Digits>> {
    if path == Path::new("-") {
        session.console.tip("Type or paste a puzzle: 81 cells, with a dot for each empty one.")?;
    }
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
