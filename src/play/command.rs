//! The commands that every prompt knows.

use super::{Flow, Game, NO_GAME, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Help,
    GiveUp,
    Board,
    Read,
    Undo,
    Redo,
    Hint,
    /// With its level as typed, or empty.
    Computer(&'a str),
    /// With its file name as typed, or empty.
    Save(&'a str),
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_ascii_lowercase().as_str(), rest.trim_start()) {
            ("t" | "help" | "?", "") => Some(Self::Help),
            ("q", "") => Some(Self::GiveUp),
            ("board", "") => Some(Self::Board),
            ("read", "") => Some(Self::Read),
            ("undo", "") => Some(Self::Undo),
            ("redo", "") => Some(Self::Redo),
            ("hint", "") => Some(Self::Hint),
            ("computer", level) => Some(Self::Computer(level)),
            ("save", file) => Some(Self::Save(file)),
            _ => None,
        }
    }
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
        other if G::COMMANDS.contains(&other.split_whitespace().next().unwrap_or(other)) => {
            Err(NO_GAME)
        }
        _ => Err("Please enter y or n!"),
    }
}

pub const COMPUTER_HELP: &str =
    "  computer     let it play your opponent; add easy, medium, hard or best\n";

pub const SHARED_HELP: &str = "  hint         ask for a good move, at no cost
  undo, redo   take a move back, or play it again
  board, read  show the board again, or say it in words
  save FILE    write the game to a file; cli-games resume FILE goes on with it
  q            give up this game
  menu, quit   go to the menu, or leave
  t, help      show this text
";
