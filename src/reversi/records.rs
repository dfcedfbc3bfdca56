//! Reads a game as other programs record it: a transcript such as `f5d6c3`, or GGF.

use super::board::Board;
use super::format::read_board;
use super::state::{Move, State};
use crate::console::quoted;
use crate::files::Fault;
use crate::model::History;

/// `None` for a file that is neither.
pub fn read_record(bytes: &[u8]) -> Option<Result<History<State>, Fault>> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_start_matches('\u{feff}').to_ascii_lowercase();
    if text.trim_start().starts_with('(') {
        return text.contains("gm[othello]").then(|| ggf_moves(&text).and_then(played));
    }
    // Whatever stands above the first line of moves is a title.
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with('#'));
    let is_move = |word: &String| word.parse::<Move>().is_ok();
    let starts = |line: &str| words(line).first().is_some_and(is_move);
    let moves = lines.skip_while(|(_, line)| !starts(line));
    let moves =
        moves.flat_map(|(number, line)| words(line).into_iter().map(move |it| (number, it)));
    let mut moves = moves.peekable();
    moves.peek().is_some().then(|| played(moves))
}

/// A line's moves, which need no space between them. Numbers such as `12.` are left out.
fn words(line: &str) -> Vec<String> {
    let words = line.split(|symbol: char| symbol.is_whitespace() || ",;.-\"".contains(symbol));
    let words = words.filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
    let pieces = words.flat_map(|word| {
        let symbols = Vec::from_iter(word.replace("pass", "pa").chars());
        let pairs = Vec::from_iter(symbols.chunks(2).map(String::from_iter));
        let is_known = |pair: &String| pair == "pa" || pair.parse::<Move>().is_ok();
        if is_known(&pairs[0]) { pairs } else { vec![word.to_owned()] }
    });
    pieces.collect()
}

/// The moves of a file's first game, each with its line.
fn ggf_moves(text: &str) -> Result<Vec<(usize, String)>, Fault> {
    let (mut moves, mut line) = (Vec::new(), 1);
    for property in text.split_inclusive(']') {
        let (name, value) = property.split_once('[').unwrap_or((property, ""));
        line += name.matches('\n').count();
        let value = value.trim_end_matches(']');
        match name.trim_matches(|symbol: char| !symbol.is_ascii_alphabetic()) {
            _ if name.contains(";)") => return Ok(moves),
            "b" | "w" => {
                moves.push((line, value.split('/').next().unwrap_or_default().trim().into()))
            }
            "ty" if value.trim() != "8" => {
                return Err(Fault::at(
                    line,
                    format!("the type {} is not the usual game", quoted(value)),
                ));
            }
            "bo" if read_board(&value.trim().trim_start_matches('8').replace('\n', " "))
                != Ok(Board::START) =>
            {
                return Err(Fault::at(line, "the game does not start from the usual position"));
            }
            _ => {}
        }
        line += value.matches('\n').count();
    }
    Err(Fault::new("the game is cut off: it does not end with ;)"))
}

/// A side with no move passes by itself, so a written pass adds nothing.
fn played(moves: impl IntoIterator<Item = (usize, String)>) -> Result<History<State>, Fault> {
    let mut history = History::new(State::START);
    for (line, word) in moves.into_iter().filter(|(_, word)| word != "pa" && word != "pass") {
        let number = history.played().len() + 1;
        let fault =
            |cause: &str| Fault::at(line, format!("move {number}, {}, {cause}", quoted(&word)));
        let next = word.parse().map_err(|()| fault("is not a square"))?;
        history.replay(next).map_err(|why| fault(&format!("is against the rules: {why}")))?;
    }
    Ok(history)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<Result<[u32; 2], String>> {
        let read = read_record(text.as_bytes())?;
        Some(read.map(|history| history.state().counts()).map_err(|fault| fault.to_string()))
    }

    #[test]
    fn every_spelling_gives_the_same_game() {
        let start = format!("8 {0}O*------*O{0} *", "-".repeat(27));
        let ggf = format!(
            "(;GM[Othello]PB[a]TY[8]BO[{start}]\nB[F5//0.01]W[d6/-2]B[c3]W[d3]B[c4]W[f4]B[f6]W[f3]\
             B[e6]W[e7];)(;GM[Othello]B[a1];)"
        );
        for text in [
            "f5d6c3d3c4f4f6f3e6e7",
            "\u{feff}My game\r\n\r\nF5 d6 C3 d3 C4\r\nf4,f6,f3,e6,e7\r\n",
            "1. f5 d6\n2. c3 d3\n3. c4 f4\n4. f6 f3\n5. e6-e7",
            &ggf,
        ] {
            assert_eq!(read(text), Some(Ok([6, 8])), "{text}");
        }
    }

    #[test]
    fn a_fault_is_named_with_its_place() {
        let fault = |text| read(text).unwrap().unwrap_err();
        assert_eq!(fault("f5d6\nz9"), "line 2: move 3, 'z9', is not a square");
        assert!(fault("f5a1").starts_with("line 1: move 2, 'a1', is against the rules"));
        assert!(fault("(;GM[Othello]B[f5]").contains("cut off"));
        assert!(fault("(;GM[Othello]TY[10]B[f5];)").contains("'10' is not the usual game"));
        assert_eq!([read("(;GM[1];B[aa])"), read("some words")], [None, None]);
    }
}
