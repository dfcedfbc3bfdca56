//! Reads games as other programs record them: transcripts and OBF positions, GGF, PGN and WTHOR.

mod ggf;
mod pgn;
#[cfg(test)]
mod tests;
mod transcripts;
mod wthor;

use super::board::Board;
use super::state::State;
use crate::console::quoted;
use crate::files::FileError;
use crate::front::{GameNumber, Opened};
use crate::model::History;
use crate::model::colour::Colour;
pub use ggf::{properties, read_ggf};
pub use transcripts::{read_pasted, transcript};

pub const PASS: &str = "pa";

/// A record is a game as it is written, before the rules are applied.
pub struct Record {
    pub board: Board,
    pub to_move: Colour,
    /// Each move has its line number, if the format has lines, and its text in lower case.
    pub moves: Vec<(Option<usize>, String)>,
    /// The warning names something in the record that a game here cannot follow, such as a komi.
    pub warning: Option<FileError>,
}

impl Record {
    const FROM_USUAL_START: Self =
        Self { board: Board::START, to_move: Colour::Black, moves: Vec::new(), warning: None };
}

/// Reads the chosen game or position, or gives `None` if the file is in none of these formats.
pub fn read_record(
    bytes: &[u8],
    number: GameNumber,
) -> Option<Result<Opened<History<State>>, FileError>> {
    if wthor::is_wthor(bytes) {
        return Some(wthor::games(bytes).and_then(|games| open(games, number)));
    }
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_start_matches('\u{feff}');
    let lower_case = text.to_ascii_lowercase();
    if lower_case.contains("gm[othello]") {
        Some(open(ggf::games(&lower_case), number))
    } else if text.trim_start().starts_with('(') {
        None
    } else if pgn::is_pgn(text) {
        Some(open(pgn::games(text), number))
    } else {
        let mut games = transcripts::games(&lower_case).peekable();
        games.peek()?;
        Some(open(games, number))
    }
}

/// A fault in one game leaves the file's other games readable.
fn open(
    games: impl Iterator<Item = Result<Record, FileError>>,
    number: GameNumber,
) -> Result<Opened<History<State>>, FileError> {
    number.pick(games)?.read(|record, warnings| {
        let Record { board, to_move, moves, warning } = record?;
        warnings.extend(warning);
        played(State::new(board, to_move), moves)
    })
}

/// A side with no move passes by itself, so a written pass adds nothing.
fn played(
    start: State,
    moves: impl IntoIterator<Item = (Option<usize>, String)>,
) -> Result<History<State>, FileError> {
    let mut history = History::new(start);
    for (line, word) in moves.into_iter().filter(|(_, word)| word != PASS && word != "pass") {
        let number = history.played().len() + 1;
        let fault = |problem: &str| {
            let cause = format!("move {number}, {}, {problem}", quoted(&word));
            line.map_or_else(|| FileError::new(&cause), |line| FileError::at(line, &cause))
        };
        let next = word.parse().map_err(|()| fault("is not a square"))?;
        history.replay(next).map_err(|why| fault(&format!("is against the rules: {why}")))?;
    }
    Ok(history)
}
