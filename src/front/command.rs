//! The commands that every prompt knows, and the first word of a game's own.

use clap::ValueEnum;

use super::{Flow, Game, NO_GAME, Stop};

/// The text in a variant is the rest of the line as it was typed, and may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Help,
    GiveUp,
    Board,
    Read,
    Undo,
    Redo,
    Hint,
    Ai(&'a str),
    Computer(&'a str),
    Save(&'a str),
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let (word, rest) = split_word(line);
        match (word.to_ascii_lowercase().as_str(), rest) {
            ("t" | "help" | "?", "") => Some(Self::Help),
            ("q", "") => Some(Self::GiveUp),
            ("board", "") => Some(Self::Board),
            ("read", "") => Some(Self::Read),
            ("undo", "") => Some(Self::Undo),
            ("redo", "") => Some(Self::Redo),
            ("hint", "") => Some(Self::Hint),
            ("ai", level) => Some(Self::Ai(level)),
            ("computer", level) => Some(Self::Computer(level)),
            ("save", file) => Some(Self::Save(file)),
            _ => None,
        }
    }
}

/// For a game whose lines are all moves.
#[derive(Clone, ValueEnum)]
pub enum NoCommand {}

/// The game's own command that starts a line, and the rest; or `None` and the whole line.
pub fn first_word<C: ValueEnum>(line: &str) -> (Option<C>, &str) {
    let (word, rest) = split_word(line);
    C::from_str(word, true).map_or((None, line), |command| (Some(command), rest))
}

fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Every typed line passes through here before any prompt sees it.
pub fn leave_if_asked(line: &str) -> Flow {
    match line.to_ascii_lowercase().as_str() {
        "quit" | "exit" => Err(Stop::Exit),
        "menu" => Err(Stop::Menu),
        _ => Ok(()),
    }
}

/// For a question between games. The error is the message for any other answer.
pub fn yes_or_no<G: Game>(line: &str) -> Result<bool, &'static str> {
    match line.to_ascii_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ if Command::parse(line).is_some() || first_word::<G::Command>(line).0.is_some() => {
            Err(NO_GAME)
        }
        _ => Err("Please enter y or n!"),
    }
}
