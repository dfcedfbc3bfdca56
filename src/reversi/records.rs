//! A game as other programs record it: a transcript such as `f5d6c3`, GGF, or an OBF position.

use super::board::Board;
use super::format::{position_text, read_position};
use super::state::{Move, State};
use crate::console::quoted;
use crate::files::Fault;
use crate::model::History;
use crate::model::colour::Colour;

pub const PASS: &str = "pa";

/// A game as it is written, before the rules are applied.
pub struct Record {
    pub board: Board,
    pub to_move: Colour,
    /// Each move's line and text.
    pub moves: Vec<(usize, String)>,
}

/// The first game or position in a file; `None` if it has none of them.
pub fn read_record(bytes: &[u8]) -> Option<Result<History<State>, Fault>> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_start_matches('\u{feff}').to_ascii_lowercase();
    let record = match text.contains("gm[othello]") {
        true => read_ggf(&text),
        false if text.trim_start().starts_with('(') => return None,
        false => read_lines(&text)?,
    };
    Some(record.and_then(|it| played(State::new(it.board, it.to_move), it.moves)))
}

/// A position, or moves, or a position and below it the moves from there.
fn read_lines(text: &str) -> Option<Result<Record, Fault>> {
    // Whatever stands above them is a title.
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with('#'));
    let starts =
        |line: &str| is_position(line) || words(line).first().is_some_and(|it| is_move(it));
    let mut lines = lines.skip_while(|(_, line)| !starts(line)).peekable();
    lines.peek()?;
    let start = match lines.next_if(|(_, line)| is_position(line)) {
        Some((number, line)) => read_position(line).map_err(|cause| Fault::at(number, cause)),
        None => Ok((Board::START, Colour::Black)),
    };
    let lines = lines.take_while(|(_, line)| !is_position(line));
    let moves = lines.flat_map(|(at, line)| words(line).into_iter().map(move |it| (at, it)));
    Some(start.map(|(board, to_move)| Record { board, to_move, moves: moves.collect() }))
}

/// It may have a slip or two in it, which should be named. A rule of dashes is no position.
fn is_position(line: &str) -> bool {
    let count = |symbols: &[char]| line.matches(symbols).count();
    let (black, white) = (count(&['x', '*']), count(&['o']));
    read_position(line).is_ok() || (black.min(white) > 0 && black + white + count(&['-', '.']) > 56)
}

fn is_move(word: &str) -> bool {
    word.parse::<Move>().is_ok()
}

/// What a line typed at the prompt means, if it starts with two moves or more: how many of the moves
/// so far it keeps, and those that follow. It goes on from here if it can, and else from the start,
/// where it may replace no more than the opening move, which the computer may have played.
pub fn read_pasted(
    line: &str,
    history: &History<State>,
) -> Option<Result<(usize, Vec<Move>), String>> {
    let words = words(&line.to_ascii_lowercase());
    words.get(..2)?.iter().all(|it| is_move(it)).then_some(())?;
    let from =
        |state: &State, count| played(*state, words.iter().take(count).map(|it| (0, it.clone())));
    let starts = [(history.played().len(), history.state()), (0, history.start())];
    // A fault is told for the reading that gets further.
    let legal =
        |state| (1..=words.len().min(130)).take_while(|&it| from(state, it).is_ok()).count();
    let (kept, state) = starts.into_iter().rev().max_by_key(|&(_, state)| legal(state))?;
    Some(from(state, words.len()).map_err(|fault| fault.cause).and_then(|pasted| {
        let (own, moves) = (&history.played()[kept..], pasted.played());
        match own.len() < 2 || moves.starts_with(own) {
            true => Ok((kept, moves.to_vec())),
            false => Err("that is another game. Type new first".to_owned()),
        }
    }))
}

/// The moves on one line, below the start if that is not the usual one.
pub fn transcript(history: &History<State>) -> String {
    let start = Some(history.start()).filter(|it| !it.is_usual_start()).map(position_text);
    let moves = String::from_iter(history.played().iter().map(Move::to_string));
    Vec::from_iter(start.into_iter().chain(Some(moves).filter(|it| !it.is_empty()))).join("\n")
}

/// A line's moves, which need no space between them. Numbers such as `12.` are left out.
fn words(line: &str) -> Vec<String> {
    let words = line.split(|symbol: char| symbol.is_whitespace() || ",;.-\"".contains(symbol));
    let words = words.filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
    let pieces = words.flat_map(|word| {
        let symbols = Vec::from_iter(word.replace("pass", PASS).chars());
        let pairs = Vec::from_iter(symbols.chunks(2).map(String::from_iter));
        let is_known = |pair: &String| pair == PASS || is_move(pair);
        if is_known(&pairs[0]) { pairs } else { vec![word.to_owned()] }
    });
    pieces.collect()
}

/// The first game of a text in lower case.
pub fn read_ggf(text: &str) -> Result<Record, Fault> {
    let (mut moves, mut line) = (Vec::new(), 1);
    let (mut board, mut to_move) = (Board::START, Colour::Black);
    for property in text.split_inclusive(']') {
        let (name, value) = property.split_once('[').unwrap_or((property, ""));
        line += name.matches('\n').count();
        let value = value.trim_end_matches(']');
        match name.trim_matches(|symbol: char| !symbol.is_ascii_alphabetic()) {
            _ if name.contains(";)") => return Ok(Record { board, to_move, moves }),
            "b" | "w" => {
                moves.push((line, value.split('/').next().unwrap_or_default().trim().into()))
            }
            // Games on GGS may be timed to run in step, or start from random discs.
            "ty" if value.trim().trim_start_matches('s').split('r').next() != Some("8")
                || value.contains('a') =>
            {
                return Err(Fault::at(
                    line,
                    format!("the type {} is not the usual game", quoted(value)),
                ));
            }
            "bo" => {
                let position = value.trim().trim_start_matches('8').replace('\n', " ");
                (board, to_move) = read_position(&position).map_err(|it| Fault::at(line, it))?;
            }
            _ => {}
        }
        line += value.matches('\n').count();
    }
    Err(Fault::new("the game is cut off: it does not end with ;)"))
}

/// A side with no move passes by itself, so a written pass adds nothing.
fn played(
    start: State,
    moves: impl IntoIterator<Item = (usize, String)>,
) -> Result<History<State>, Fault> {
    let mut history = History::new(start);
    for (line, word) in moves.into_iter().filter(|(_, word)| word != PASS && word != "pass") {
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
    fn a_position_is_a_start_and_its_transcript_reads_back() {
        let squares = format!("{0}OX------XXX-----O{1}", "-".repeat(27), "-".repeat(20));
        for text in [
            format!("{squares} O; F6:+0;\nf6\n{squares} X;"),
            format!("Problem 1\n{}\n{squares} o\n1. F6", "-".repeat(64)),
            format!("(;GM[Othello]TY[s8r20]BO[8 {} O]W[f6];)", squares.replace('X', "*")),
        ] {
            let history = read_record(text.as_bytes()).unwrap().unwrap();
            assert_eq!(transcript(&history), format!("{squares} O;\nf6"));
            assert_eq!(read(&transcript(&history)), Some(Ok([3, 4])));
        }
        let cause = "line 1: 64 squares and the side to move make 65 symbols, not 64";
        assert_eq!(read(&squares), Some(Err(cause.to_owned())));
    }

    #[test]
    fn a_pasted_line_goes_on_from_here_or_else_from_the_start() {
        let history = read_record(b"f5d6").unwrap().unwrap();
        let read = |line| Some(read_pasted(line, &history)?.map(|it| (it.0, it.1.len())));
        assert_eq!([read("c3 D3"), read("f5d6c3")], [Some(Ok((2, 2))), Some(Ok((0, 3)))]);
        assert!(read("f5f6e6").unwrap().unwrap_err().contains("another game"));
        assert!(read("f5d6c3a1").unwrap().unwrap_err().starts_with("move 4, 'a1', is against"));
        assert_eq!([read("c3"), read("c3 now")], [None, None]);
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
