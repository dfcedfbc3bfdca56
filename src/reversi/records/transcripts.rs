//! Reads and writes transcripts such as `f5d6c3`. Each is from the usual start, or from an OBF
//! position above it.

use super::{PASS, Record, played};
use crate::files::FileError;
use crate::model::{History, Position};
use crate::reversi::format::{position_text, read_position};
use crate::reversi::state::{Move, State};

/// Reads each game of a text in lower case. One game may take several lines, so the rules decide
/// where the next begins. A game has the start of the one above, unless it gives its own.
pub fn games(text: &str) -> impl Iterator<Item = Result<Record, FileError>> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with('#'));
    let starts_game =
        |line: &str| is_position(line) || words(line).first().is_some_and(|it| is_move(it));
    // Whatever stands above the first game is a title.
    let mut lines = lines.skip_while(move |(_, line)| !starts_game(line)).peekable();
    let mut start = State::START;
    std::iter::from_fn(move || {
        lines.peek()?;
        let position = lines.next_if(|(_, line)| is_position(line)).map(|(number, line)| {
            read_position(line).map_err(|cause| FileError::at(number, cause))
        });
        if let Some(Ok((board, to_move))) = position {
            start = State::new(board, to_move);
        }
        let (mut moves, mut state, mut follows_gap) = (Vec::new(), start, false);
        while let Some(&(number, line)) = lines.peek().filter(|(_, line)| !is_position(line)) {
            let words = without_remark(words(line));
            let (legal_here, after) = legal_moves(state, &words);
            // A single move is more likely a slip than a new game, unless a gap sets it apart.
            let fewest = if follows_gap || state.is_over() { 1 } else { 2 };
            if !moves.is_empty() && legal_moves(start, &words).0 >= fewest.max(legal_here + 1) {
                break;
            }
            (state, follows_gap) = (after, words.is_empty());
            moves.extend(words.into_iter().map(|word| (Some(number), word)));
            lines.next();
        }
        let (board, to_move) = (start.board(), start.to_move());
        Some(position.transpose().map(|_| Record { board, to_move, moves, warning: None }))
    })
}

/// Counts the words that can be played in a row from `state`, and gives the position after them.
fn legal_moves(mut state: State, words: &[String]) -> (usize, State) {
    let squares = words.iter().filter(|word| *word != PASS);
    let count =
        squares.take_while(|it| it.parse().is_ok_and(|next| state.play(next).is_ok())).count();
    (count, state)
}

/// Drops a title, or an opening's name after the moves. Anything that could be a mistyped move stays,
/// so that it gets an error.
fn without_remark(mut words: Vec<String>) -> Vec<String> {
    let end = words.iter().take_while(|word| is_move_or_pass(word)).count();
    let rest = words[end..].join(" ");
    let first_word = rest.split(|it: char| !it.is_alphanumeric()).find(|word| !word.is_empty());
    let is_word = |word: &str| word.chars().count() > 2 && word.chars().all(char::is_alphabetic);
    let has_square = rest.as_bytes().windows(2).any(|it| matches!(it, [b'a'..=b'z', b'0'..=b'9']));
    if first_word.is_none_or(is_word) && !has_square {
        words.truncate(end);
    }
    words
}

/// A position may have a slip or two, which should be named. A rule of dashes is no position.
fn is_position(line: &str) -> bool {
    let count = |symbols: &[char]| line.matches(symbols).count();
    let (black, white) = (count(&['x', '*']), count(&['o']));
    read_position(line).is_ok() || (black.min(white) > 0 && black + white + count(&['-', '.']) > 56)
}

pub fn is_move(word: &str) -> bool {
    word.parse::<Move>().is_ok()
}

fn is_move_or_pass(word: &str) -> bool {
    word == PASS || is_move(word)
}

/// Splits a line into moves, which need no spaces. Numbers such as `12.` and `+4` are left out.
pub fn words(line: &str) -> Vec<String> {
    let words = line.split(|symbol: char| symbol.is_whitespace() || ",;.-+\"".contains(symbol));
    let words = words.filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
    let pieces = words.flat_map(|word| {
        let symbols = Vec::from_iter(word.replace("pass", PASS).chars());
        let pairs = Vec::from_iter(symbols.chunks(2).map(String::from_iter));
        // A word such as "parallel" only looks as if it started with a pass.
        let has_moves = pairs.iter().find(|pair| *pair != PASS).is_none_or(|pair| is_move(pair));
        if has_moves { pairs } else { vec![word.to_owned()] }
    });
    pieces.collect()
}

/// Reads a typed line that starts with two moves or more. The result is how many moves of the game
/// stay, and the moves that follow them. The line goes on from the present position if it can.
/// Otherwise it goes from the start, and may replace only the computer's opening move.
pub fn read_pasted(
    line: &str,
    history: &History<State>,
) -> Option<Result<(usize, Vec<Move>), String>> {
    let words = words(&line.to_ascii_lowercase());
    words.get(..2)?.iter().all(|it| is_move(it)).then_some(())?;
    let starts = [(0, *history.start()), (history.played().len(), *history.state())];
    // A fault is reported for the start from which more of the moves are legal.
    let (kept, state) =
        starts.into_iter().max_by_key(|&(_, state)| legal_moves(state, &words).0)?;
    let pasted = played(state, words.into_iter().map(|word| (None, word)));
    Some(pasted.map_err(|fault| fault.cause).and_then(|pasted| {
        let (own, moves) = (&history.played()[kept..], pasted.played());
        match own.len() < 2 || moves.starts_with(own) {
            true => Ok((kept, moves.to_vec())),
            false => Err("that is another game. Type new first".to_owned()),
        }
    }))
}

/// Writes the moves on one line, below the start if that is not the usual one.
pub fn transcript(history: &History<State>) -> String {
    let start = Some(history.start()).filter(|it| !it.is_usual_start()).map(position_text);
    let moves = String::from_iter(history.played().iter().map(Move::to_string));
    Vec::from_iter(start.into_iter().chain(Some(moves).filter(|it| !it.is_empty()))).join("\n")
}
