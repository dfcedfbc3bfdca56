//! Reads GGF, the Generic Game Format of the game server GGS.

use super::Record;
use crate::console::{quoted, quoted_char};
use crate::files::FileError;
use crate::reversi::format::read_position;

/// Reads each game of a text, which must be in lower case.
pub fn games(text: &str) -> impl Iterator<Item = Result<Record, FileError>> {
    let (mut is_in_value, mut previous, mut line) = (false, ' ', 1);
    let ends_game = move |symbol| {
        is_in_value = symbol == '[' || (is_in_value && symbol != ']');
        std::mem::replace(&mut previous, symbol) == ';' && symbol == ')' && !is_in_value
    };
    text.split_inclusive(ends_game).filter_map(move |game| {
        let first_line = line;
        line += game.matches('\n').count();
        (game.contains("(;") || game.contains("gm[")).then(|| read_game(game, first_line))
    })
}

/// Reads the first game of a text, which must be in lower case.
pub fn read_ggf(text: &str) -> Result<Record, FileError> {
    read_game(text, 1)
}

/// Lists a game's properties, each as its line number, its name and its value.
pub fn properties(text: &str, mut line: usize) -> Result<Vec<(usize, &str, &str)>, FileError> {
    let mut properties = Vec::new();
    for property in text.split_inclusive(']') {
        let (before, value) = property.split_once('[').unwrap_or((property, ""));
        if before.contains(";)") {
            return Ok(properties);
        }
        let mut words = before.rsplit(|symbol: char| !symbol.is_ascii_alphabetic());
        let name = words.find(|word| !word.is_empty()).unwrap_or_default();
        line += before.matches('\n').count();
        properties.push((line, name, value.trim_end_matches(']').trim()));
        line += value.matches('\n').count();
    }
    Err(FileError::new("the game is cut off: it does not end with ;)"))
}

fn read_game(text: &str, first_line: usize) -> Result<Record, FileError> {
    let mut record = Record::FROM_USUAL_START;
    for (line, name, value) in properties(text, first_line)? {
        let at_line = |cause| FileError::at(line, cause);
        match name {
            "b" | "w" => {
                let square = value.split('/').next().unwrap_or_default().trim();
                record.moves.push((Some(line), square.to_owned()));
            }
            "gm" if value != "othello" => {
                return Err(at_line(format!("the game {} is not Othello", quoted(value))));
            }
            "ty" => check_type(value).map_err(at_line)?,
            "km" if value.parse::<f64>().is_ok_and(|komi| komi != 0.0) => {
                let cause = format!("the game has a komi of {value}, but only discs count here");
                record.warning = Some(at_line(cause));
            }
            "bo" => {
                let position = value.trim_start_matches('8').replace('\n', " ");
                (record.board, record.to_move) = read_position(&position).map_err(at_line)?;
            }
            _ => {}
        }
    }
    Ok(record)
}

/// A type is the board's size and some letters. Most of them leave the moves as they are: `b`, `w`
/// and `k` say how the colours were given out, `s` that two games ran in step, and `r` and a number
/// that the start had so many random discs.
fn check_type(name: &str) -> Result<(), String> {
    let refusal =
        |why: &str| Err(format!("the type {} is not the usual game: {why}", quoted(name)));
    let mut rest = name;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let after_digits = after.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        rest = match first {
            'b' | 'w' | 'k' | 's' | ' ' => after,
            'r' => after_digits,
            '8' if after_digits == after => after,
            '0'..='9' => return refusal("its board is not 8 by 8"),
            'a' => return refusal("it is anti-Othello, in which the fewest discs win"),
            _ => return refusal(&format!("{} names no known variant", quoted_char(first))),
        };
    }
    Ok(())
}
