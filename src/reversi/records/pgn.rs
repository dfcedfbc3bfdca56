//! Reads PGN, the Portable Game Notation that Othello borrows from chess. Each game has lines of
//! tags, such as `[Event "Final"]`, and then its moves.

use super::Record;
use super::transcripts::{is_move, words};
use crate::console::{quoted, quoted_char};
use crate::files::FileError;
use crate::model::colour::Colour;
use crate::reversi::board::Board;
use crate::reversi::format::read_position;

const USUAL_VARIANTS: [&str; 7] =
    ["", "othello", "reversi", "flipello", "standard", "normal", "from position"];

pub fn is_pgn(text: &str) -> bool {
    text.lines().any(|line| tag(line).is_some())
}

pub fn games(text: &str) -> impl Iterator<Item = Result<Record, FileError>> {
    let mut lines = (1..).zip(text.lines()).skip_while(|(_, line)| tag(line).is_none()).peekable();
    std::iter::from_fn(move || {
        let &(_, first_line) = lines.peek()?;
        let mut game = Game::default();
        while let Some((number, line)) =
            lines.next_if(|(_, line)| !game.has_started || !game.ends_before(line, first_line))
        {
            game.read_line(number, line);
        }
        Some(game.finish())
    })
}

#[derive(Default)]
struct Game {
    start: Option<(Board, Colour)>,
    moves: Vec<(Option<usize>, String)>,
    fault: Option<FileError>,
    has_started: bool,
    has_result: bool,
    /// An open comment is known by the line number of its `{`.
    open_comment: Option<usize>,
    /// Each open variation is known by the line number of its `(`.
    open_variations: Vec<usize>,
}

impl Game {
    /// A game with no moves ends where its first tag comes again.
    fn ends_before(&self, line: &str, first_line: &str) -> bool {
        let name = |line| tag(line).map(|(name, _)| name);
        match name(line) {
            Some(next) if Some(next) == name(first_line) => true,
            _ if self.open_comment.is_some() => false,
            Some(_) => self.has_result || !self.moves.is_empty(),
            None => {
                self.has_result
                    && words(&line.to_ascii_lowercase()).first().is_some_and(|it| is_move(it))
            }
        }
    }

    fn read_line(&mut self, number: usize, line: &str) {
        self.has_started = true;
        if self.open_comment.is_some() || !line.trim_start().starts_with(['[', '%', '#']) {
            return self.read_moves(number, line);
        }
        let mut rest = line;
        while let Some((name, value)) = tag(rest) {
            // Real archives leave quotes inside a value unescaped, so only a bracket ends one.
            let (value, after) = value.split_once("\"]").unwrap_or((value, ""));
            if let Err(cause) = self.read_tag(name, value.trim_end_matches([' ', '"', ']']).trim())
            {
                self.fault.get_or_insert(FileError::at(number, cause));
            }
            rest = after;
        }
        if rest.len() < line.len() {
            self.read_moves(number, rest);
        }
    }

    fn read_tag(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name.to_ascii_lowercase().as_str() {
            "fen" if !value.is_empty() => {
                let cause = |why| format!("the FEN tag is no Othello position: {why}");
                self.start = Some(read_fen(value).map_err(cause)?);
            }
            "variant" if !USUAL_VARIANTS.contains(&value.to_ascii_lowercase().as_str()) => {
                return Err(format!("the variant {} is not the usual game", quoted(value)));
            }
            _ => {}
        }
        Ok(())
    }

    fn read_moves(&mut self, number: usize, line: &str) {
        for word in self.main_line(number, line).to_ascii_lowercase().split_whitespace() {
            let word = word.trim_matches([',', '"']);
            if is_result(word) {
                self.has_result = true;
            } else if !word.starts_with('$') {
                let moves = words(word).into_iter().filter(|it| !self.has_result || is_move(it));
                self.moves.extend(moves.map(|it| (Some(number), it)));
            }
        }
    }

    /// Strips a line of its comments, variations and marks such as `!?`.
    fn main_line(&mut self, number: usize, line: &str) -> String {
        let mut kept = String::new();
        for symbol in line.chars() {
            match symbol {
                '}' if self.open_comment.is_some() => self.open_comment = None,
                _ if self.open_comment.is_some() => {}
                ';' => break,
                '{' => self.open_comment = Some(number),
                '(' => self.open_variations.push(number),
                ')' if self.open_variations.pop().is_some() => {}
                '!' | '?' => {}
                _ if self.open_variations.is_empty() => {
                    kept.push(symbol);
                    continue;
                }
                _ => {}
            }
            kept.push(' ');
        }
        kept
    }

    fn finish(self) -> Result<Record, FileError> {
        let unclosed =
            |bracket, line| FileError::at(line, format!("a '{bracket}' is never closed"));
        let fault = self
            .fault
            .or(self.open_comment.map(|line| unclosed('{', line)))
            .or(self.open_variations.first().map(|&line| unclosed('(', line)));
        let (board, to_move) = self.start.unwrap_or((Board::START, Colour::Black));
        fault.map_or(Ok(Record { board, to_move, moves: self.moves, warning: None }), Err)
    }
}

/// Splits a leading tag into its name and all that follows its opening quote.
fn tag(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.trim_start().strip_prefix('[')?.split_once('"')?;
    let name = name.trim();
    let is_name = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    (is_name && !name.is_empty()).then_some((name, value))
}

/// A result is `*`, or two scores such as `1-0`, `1/2-1/2` and `34-30`.
fn is_result(word: &str) -> bool {
    let is_score = |score: &str| {
        !score.is_empty() && score.chars().all(|it| it.is_ascii_digit() || "/½".contains(it))
    };
    word == "*" || word.split_once('-').is_some_and(|(own, other)| is_score(own) && is_score(other))
}

/// Reads FEN as PlayStrategy and Fairy-Stockfish write it, with row 1 first. In chess White moves
/// first, so here `P` is a black disc, and `w` gives Black the move.
fn read_fen(text: &str) -> Result<(Board, Colour), String> {
    if !text.contains('/') {
        return read_position(text);
    }
    let mut fields = text.split_whitespace();
    // The discs that are not yet played may follow the board, in brackets.
    let board = fields.next().and_then(|field| field.split('[').next()).unwrap_or_default();
    let square = |symbol: char| match symbol {
        'P' => Ok("X".to_owned()),
        'p' => Ok("O".to_owned()),
        '1'..='8' => Ok("-".repeat(usize::from(symbol as u8 - b'0'))),
        _ => Err(format!("{} is not P, p or 1 to 8", quoted_char(symbol))),
    };
    let rows: Vec<String> =
        board.split('/').map(|row| row.chars().map(square).collect()).collect::<Result<_, _>>()?;
    if rows.len() != 8 || rows.iter().any(|row| row.len() != 8) {
        return Err("its board is not 8 by 8".to_owned());
    }
    let mover = match fields.next() {
        Some("w") => 'X',
        Some("b") => 'O',
        _ => return Err("the side to move must be w or b".to_owned()),
    };
    read_position(&format!("{} {mover}", rows.concat()))
}
