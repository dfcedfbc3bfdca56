//! Reads and writes OBF, the format that gives a Reversi position on one line.

use super::board::Board;
use super::state::State;
use crate::console::quoted_char;
use crate::model::colour::Colour;

/// A position to solve has at most this many empty squares. Each one more multiplies the time.
const MAX_EMPTY: u32 = 36;

/// Parses a position, and ignores what follows the side to move.
pub fn read_position(line: &str) -> Result<(Board, Colour), String> {
    let position = line.split([';', '%', '#']).next().unwrap_or_default();
    let (mut squares, mut words) = (Vec::new(), position.split([' ', '\t', ',']));
    while squares.len() <= 64
        && let Some(word) = words.next()
    {
        for symbol in word.chars() {
            squares.push(match symbol.to_ascii_uppercase() {
                'X' | '*' | 'B' => Some(true),
                'O' | '0' | 'W' => Some(false),
                '-' | '.' => None,
                _ => return Err(format!("{} is not X, O or -", quoted_char(symbol))),
            });
        }
    }
    if squares.len() != 65 {
        let count = squares.len();
        return Err(format!("64 squares and the side to move make 65 symbols, not {count}"));
    }
    let mover = squares[64].ok_or("the side to move must be X or O")?;
    let discs = |side| {
        (0..64).filter(|&square| squares[square] == Some(side)).map(|square| 1 << square).sum()
    };
    Ok((Board { own: discs(mover), other: discs(!mover) }, Colour::BOTH[usize::from(!mover)]))
}

pub fn position_text(state: &State) -> String {
    let squares =
        String::from_iter((0..64).map(|square| state.at(square).map_or('-', Colour::symbol)));
    format!("{squares} {};", state.to_move().symbol())
}

/// Parses a position, and refuses one that has too many empty squares to be solved.
pub fn read_obf(line: &str) -> Result<Board, String> {
    let (board, _) = read_position(line)?;
    match board.empty_count() {
        count if count > MAX_EMPTY && board.moves() | board.passed().moves() != 0 => {
            Err(format!("{count} squares are empty, and at most {MAX_EMPTY} can be solved"))
        }
        _ => Ok(board),
    }
}
