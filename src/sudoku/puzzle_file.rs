//! Reads the puzzles to play from a file or from stdin.

use std::collections::VecDeque;
use std::path::Path;

use super::digits::Digits;
use super::engine::{self, Solutions};
use super::format::{self, PuzzleReader, Reading};
use crate::files::FileError;
use crate::front::{Flow, GameNumber, ScriptInput, Session, Stop};

/// At most this many puzzles are played in turn, or remembered to spot their listed solutions.
const MAX_PUZZLES: usize = 1000;
/// Input ends after this many lines with no puzzle, since it may be endless.
const MAX_LINES_BETWEEN_PUZZLES: usize = 100_000;

/// Loads a file's puzzles from the chosen one on. Stdin gives only one, since moves may follow.
pub fn load(path: &Path, number: GameNumber, session: &mut Session) -> Flow<Vec<Digits>> {
    let wanted = "a puzzle: 81 cells, with a dot for each empty one";
    let input = ScriptInput::open(Some(path), wanted, session)?;
    let is_stdin = input.is_stdin();
    let mut file = PuzzleFile::new(input, session);
    let first = file.next();
    let has_puzzle = first.is_some();
    // A stream may never end, so its puzzles are not counted.
    let number = if is_stdin || !path.is_file() { number.or_first() } else { number };
    let most = if is_stdin { 1 } else { MAX_PUZZLES };
    let opened = number.pick_several(first.into_iter().chain(&mut file), most);
    let PuzzleFile { input, failure, .. } = file;
    if let Some(failure) = failure {
        return Err(failure);
    } else if !has_puzzle {
        return Err(input.named(FileError::new("there is no puzzle")).into());
    }
    let opened = opened.and_then(|it| it.read(|read, _| read.into_iter().map(playable).collect()));
    if is_stdin {
        session.console.skip_blank_lines();
    }
    opened.map_err(|fault| input.named(fault))?.announce(&path.display().to_string(), session)
}

fn playable(reading: Reading) -> Result<Digits, FileError> {
    let (line, grid) = reading?;
    if matches!(engine::solve(&grid), Solutions::None) {
        let cause = grid.contradiction().unwrap_or("the puzzle has no solution".into());
        return Err(FileError::at(line, cause));
    }
    Ok(grid)
}

/// This iterator gives a file's puzzles one by one, and reads no further than each needs.
struct PuzzleFile<'a> {
    input: ScriptInput,
    session: &'a mut Session,
    reader: PuzzleReader,
    ready: VecDeque<Reading>,
    latest_puzzles: VecDeque<Digits>,
    has_ended: bool,
    /// Why the input could not be read to its end.
    failure: Option<Stop>,
}

impl<'a> PuzzleFile<'a> {
    fn new(input: ScriptInput, session: &'a mut Session) -> Self {
        let (reader, ready, latest_puzzles) = Default::default();
        Self { input, session, reader, ready, latest_puzzles, has_ended: false, failure: None }
    }

    fn read_until_ready(&mut self) -> Flow {
        for _ in 0..MAX_LINES_BETWEEN_PUZZLES {
            let Some((number, line)) = self.input.next_line_or_stop(self.session)? else { break };
            let was_undecided = self.reader.is_undecided();
            self.ready.extend(self.reader.feed(number, &line));
            if self.ready.is_empty() {
                continue;
            }
            // The line that showed the puzzle's end is no part of it, and may be the first move.
            if self.input.is_stdin() && was_undecided && !format::is_row(&line) {
                self.session.console.put_back(line);
                self.reader = PuzzleReader::default();
                self.ready.truncate(1);
            }
            return Ok(());
        }
        self.ready.extend(self.reader.finish());
        self.has_ended = true;
        Ok(())
    }

    /// Many collections list a puzzle's solution after it.
    fn is_earlier_solution(&self, grid: &Digits) -> bool {
        let completes = |puzzle: &Digits| {
            puzzle.0.iter().zip(grid.0).all(|(&given, digit)| given == 0 || given == digit)
        };
        grid.empty_count() == 0 && self.latest_puzzles.iter().rev().any(completes)
    }
}

impl Iterator for PuzzleFile<'_> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        loop {
            match self.ready.pop_front() {
                Some(Ok((_, grid))) if self.is_earlier_solution(&grid) => {}
                Some(reading) => {
                    if self.latest_puzzles.len() == MAX_PUZZLES {
                        self.latest_puzzles.pop_front();
                    }
                    self.latest_puzzles.extend(reading.iter().map(|&(_, grid)| grid));
                    return Some(reading);
                }
                None if self.has_ended || self.failure.is_some() => return None,
                None => self.failure = self.read_until_ready().err(),
            }
        }
    }
}
