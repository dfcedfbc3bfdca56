//! Reads WTHOR, the binary format of the French Othello federation's archive.
//!
//! The header has the day that the file was made, its number of games and their kind. Each game then
//! has eight bytes about its players and result, and a byte for each move: ten times the row, plus
//! the column. Zeros fill what is left.

use super::Record;
use crate::files::FileError;
use crate::words::counted;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const FIRST_MOVE: usize = 8;

/// WTHOR has no signature, but starts with a century, a year, a month and a day, as no text does.
pub fn is_wthor(bytes: &[u8]) -> bool {
    matches!(bytes, [19..=21, 0..=99, 0..=12, 0..=31, ..])
}

pub fn games(bytes: &[u8]) -> Result<impl Iterator<Item = Result<Record, FileError>>, FileError> {
    let (header, body) = bytes
        .split_first_chunk::<HEADER_BYTES>()
        .ok_or_else(|| FileError::new("the WTHOR file is cut off in its header"))?;
    let game_count = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    let (has_names, board_size, has_puzzles) =
        (header[8..10] != [0, 0], header[12], header[13] == 1);
    let games = body.chunks_exact(GAME_BYTES);
    let cause = if has_puzzles {
        "this WTHOR file has endgame puzzles (solitaires), and only games can be read".to_owned()
    } else if has_names && game_count == 0 {
        "this WTHOR file lists players or tournaments; the games are in the .wtb files".to_owned()
    } else if ![0, 8].contains(&board_size) {
        format!("this WTHOR file is for a board of {board_size} by {board_size}, not 8 by 8")
    } else if games.len() != game_count {
        let promised = counted(game_count, "game");
        format!("the WTHOR file is damaged: it should have {promised}, but has {}", games.len())
    } else {
        return Ok(games.map(|game| Ok(read_game(game))));
    };
    Err(FileError::new(cause))
}

fn read_game(game: &[u8]) -> Record {
    let square = |byte: u8| match (byte % 10, byte / 10) {
        (column @ 1..=8, row @ 1..=8) => format!("{}{row}", char::from(b'a' + column - 1)),
        _ => byte.to_string(),
    };
    let moves = game[FIRST_MOVE..].iter().filter(|&&byte| byte != 0);
    Record { moves: moves.map(|&byte| (None, square(byte))).collect(), ..Record::FROM_USUAL_START }
}
