//! Starts a game from a position of the user's, or from what a player can see of another game.

use std::path::Path;

use super::coach::Role;
use super::game::Game;
use super::kind::{Setup, ViewOf};
use crate::console::{quoted, visible};
use crate::files::{FileError, TextFile, typed_path};
use crate::model::colour::Colour;
use crate::model::grid::Square;
use crate::model::{History, Level, Seat, Seats, Seed};

const MAX_BYTES: usize = 1 << 20;
/// An analysis board has this seed, so that it tells nothing of the real game's chance.
const ANALYSIS_SEED: Seed = Seed(0x616e_616c_797a_6521);
/// A row that is at least this long, and starts with no move, is a whole board.
const SHORTEST_BOARD: usize = 16;

/// How a game takes positions that were not played to. Every error is a cause, in lower case.
pub trait Positions: Setup {
    const HAS_EDITOR: bool = false;

    /// Reads a board as the game draws it, and takes the board's size for these options. The
    /// history has any moves that are needed to reach it, and the seed makes up what is hidden.
    fn read_board(&mut self, _rows: &[&str], _seed: Seed) -> Result<History<Self::State>, String> {
        Err("this game takes no board".to_owned())
    }

    /// Gives a position that has this view, with all that is hidden made up. A game in which only
    /// the chance to come is hidden gives `None`.
    fn made_up(_view: &ViewOf<Self>, _seed: Seed) -> Result<Option<Self::State>, String> {
        Ok(None)
    }

    fn edited(state: &Self::State, _edit: Edit) -> Result<Self::State, String> {
        Ok(state.clone())
    }
}

/// A change that the editor makes to a board of black and white pieces.
#[derive(Clone, Copy)]
pub enum Edit {
    Put(Square, Option<Colour>),
    SwapTurn,
    Clear,
}

impl Game {
    /// Gives this game at the position that a file or the text itself holds. The error is the cause.
    pub fn at_position(&self, typed: &str) -> Result<Self, String> {
        let path = typed_path(typed);
        if names_file(typed) {
            let name = path.display().to_string();
            let named = |cause: String| format!("{}: {cause}", visible(&name));
            let rows = read_rows(&path).map_err(|fault| named(fault.to_string()))?;
            return self.at_rows(&Vec::from_iter(rows.iter().map(String::as_str))).map_err(named);
        }
        self.at_rows(&Vec::from_iter(typed.trim_matches(['"', '\'']).split(['/', '\n'])))
    }

    /// The rows hold a line of actions if they start with one, and otherwise a board.
    pub fn at_rows(&self, rows: &[&str]) -> Result<Self, String> {
        // A board that is copied from a web page has spaces that do not break.
        let rows = Vec::from_iter(rows.iter().map(|row| row.replace('\u{a0}', " ")));
        let rows =
            Vec::from_iter(rows.iter().map(|row| row.trim_end()).filter(|it| !it.is_empty()));
        let first = rows.first().ok_or("there is no position")?.trim().to_ascii_lowercase();
        let mut game = self.clone();
        if game.is_set_up {
            game.start(self.seed(), 1);
        }
        game.go_to(0);
        (game.given_up, game.is_set_up) = (None, true);
        // A step that decides nothing and cannot be avoided is no part of a line.
        while let [only] = &game.actions()[..]
            && game.role(only) == Role::Note
        {
            game.act(only, None)?;
        }
        let parses = |text: &str| game.parse(text, game.side_to_act()).is_ok();
        let starts_with_action = pieces(&first).next().is_some_and(|piece| {
            parses(piece) || (rows.len() == 1 && words(piece).first().is_some_and(|it| parses(it)))
        });
        let is_line = starts_with_action || (rows.len() == 1 && first.len() < SHORTEST_BOARD);
        match is_line {
            true => game.play_line(&rows.join(",").to_ascii_lowercase())?,
            false => game.read_board(&rows)?,
        }
        if game.is_finished() { Err("the game is already over there".to_owned()) } else { Ok(game) }
    }

    /// Plays both sides' actions from a lower-case line.
    pub fn play_line(&mut self, line: &str) -> Result<(), String> {
        for piece in pieces(line) {
            let is_whole = self.parse(piece, self.side_to_act()).is_ok();
            for word in if is_whole { vec![piece] } else { words(piece) } {
                let number = self.action_count() + 1;
                let fault = |why: String| {
                    format!("move {number}, {}, cannot be played: {why}", quoted(word))
                };
                for action in self.parse(word, self.side_to_act()).map_err(fault)? {
                    self.act(&action, None).map_err(fault)?;
                }
            }
        }
        Ok(())
    }

    /// Gives a copy for an analysis board, which knows no more than the viewer does.
    pub fn for_analysis(&self) -> Result<Self, String> {
        let mut game = self.clone();
        game.make_up_secrets(self.viewer(), ANALYSIS_SEED)?;
        (game.seats, game.given_up, game.is_set_up) = (Seats::default(), None, true);
        (game.names, game.clocks) = (None, None);
        // Whoever moved for the other side would see its secrets.
        if game.facts().has_secrets {
            game.seats[self.viewer().other()] = Seat::Computer(Level::Medium);
        }
        Ok(game)
    }
}

/// A missing file is told from a board by its extension.
pub fn names_file(typed: &str) -> bool {
    let path = typed_path(typed);
    let extension = path.extension().unwrap_or_default();
    path.is_file() || ["txt", "sdk", "obf", "csv"].iter().any(|usual| extension == *usual)
}

fn read_rows(path: &Path) -> Result<Vec<String>, FileError> {
    let (mut file, mut rows, mut bytes) = (TextFile::open(path)?, Vec::new(), 0);
    while let Some((_, row)) = file.next_line()? {
        bytes += row.len() + 1;
        if bytes > MAX_BYTES {
            return Err(FileError::new("a position takes at most 1 MiB"));
        }
        rows.push(row);
    }
    Ok(rows)
}

fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';']).map(str::trim).filter(|piece| !piece.is_empty())
}

/// Splits `d4 q16` and `f5d6c3` into their squares, and `4453` into its digits.
fn words(piece: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in piece.split_whitespace() {
        let (is_number, mut start) = (word.bytes().all(|it| it.is_ascii_digit()), 0);
        for (at, pair) in (1..).zip(word.as_bytes().windows(2)) {
            if pair[0].is_ascii_digit() && (is_number || pair[1].is_ascii_alphabetic()) {
                words.push(&word[std::mem::replace(&mut start, at)..at]);
            }
        }
        words.push(&word[start..]);
    }
    words
}
