//! The commands that every prompt knows, and the first word of a game's own.

use clap::ValueEnum;

use super::{ActionOf, Flow, Game, Stop};
use crate::console::visible;
use crate::files::typed_path;
use crate::model::{Match, Rules};
use crate::records::save::write_file;
use crate::words::{listed, whole_number};

pub const NO_MOVES: &str = "No move has been played yet.";
pub const NOT_FOR_PRACTICE: &str = "That command is for a game, not for practice!";

/// The text in a variant is the rest of the line as it was typed, and may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Help,
    GiveUp,
    Board,
    Keys,
    Read(&'a str),
    Undo(&'a str),
    Redo(&'a str),
    Moves,
    New,
    Level(&'a str),
    Hint,
    Ai(&'a str),
    Computer(&'a str),
    Save(&'a str),
    Review(&'a str),
    Retry(&'a str),
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let (word, rest) = split_word(line);
        match (word.to_ascii_lowercase().as_str(), rest) {
            ("t" | "help" | "?", "") => Some(Self::Help),
            ("q", "") => Some(Self::GiveUp),
            ("board", "") => Some(Self::Board),
            ("keys", "") => Some(Self::Keys),
            ("read", part) => Some(Self::Read(part)),
            ("undo", count) => Some(Self::Undo(count)),
            ("redo", count) => Some(Self::Redo(count)),
            ("moves", "") => Some(Self::Moves),
            ("new", "") => Some(Self::New),
            ("level", level) => Some(Self::Level(level)),
            ("hint", "") => Some(Self::Hint),
            ("ai", level) => Some(Self::Ai(level)),
            ("computer", level) => Some(Self::Computer(level)),
            ("save", file) => Some(Self::Save(file)),
            ("review", number) => Some(Self::Review(number)),
            ("retry", number) => Some(Self::Retry(number)),
            _ => None,
        }
    }

    /// Whether it is a command even where a file's name may be typed. The others give way there.
    pub fn is_reserved(self) -> bool {
        match self {
            Self::Read(rest) | Self::Undo(rest) | Self::Redo(rest) => rest.is_empty(),
            Self::Review(_) | Self::Retry(_) => false,
            other => !matches!(other, Self::Moves | Self::New | Self::Level(_) | Self::Ai(_)),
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

pub fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Obeys `undo` or `redo`, and gives the number of moves. The error is the message to show.
pub fn go_through_history(
    current: &mut Match<impl Rules>,
    typed: &str,
    goes_back: bool,
) -> Result<usize, &'static str> {
    match goes_back {
        true => current.undo(count(typed)?).ok_or("Nothing to undo."),
        false => current.redo(count(typed)?).ok_or("Nothing to redo."),
    }
}

pub fn count(text: &str) -> Result<usize, &'static str> {
    let count =
        if text.is_empty() { Some(1) } else { whole_number(text).filter(|&count| count > 0) };
    let count = count.ok_or("Please enter a count of 1 or more, or none!")?;
    Ok(count.try_into().unwrap_or(usize::MAX))
}

/// The error is the message to show.
pub fn write_save(file: &str, text: &str) -> Result<(), String> {
    if file.is_empty() {
        return Err("Please enter a file name after save!".to_owned());
    }
    write_file(&typed_path(file), text)
        .map_err(|fault| format!("Could not save to {}: {fault}.", visible(file)))
}

/// A program's line, which holds exactly one action.
pub fn one_action<G: Game>(line: &str, state: &G::State) -> Result<ActionOf<G>, String> {
    if line.is_empty() {
        return Err("Please enter an action!".to_owned());
    }
    let actions = G::parse(&line.to_ascii_lowercase(), state)?;
    let [action] = actions.try_into().map_err(|_| "Please enter one action a line!")?;
    Ok(action)
}

pub fn is_exit(line: &str) -> bool {
    ["quit", "exit"].iter().any(|word| line.eq_ignore_ascii_case(word))
}

/// Every typed line passes through here before any prompt sees it.
pub fn leave_if_asked(line: &str) -> Flow {
    match is_exit(line) {
        true => Err(Stop::Exit),
        false if line.eq_ignore_ascii_case("menu") => Err(Stop::Menu),
        false => Ok(()),
    }
}

/// The answer to `level` in a game whose levels make the `thing` to be solved.
pub fn set_next_level<L: clap::ValueEnum>(
    typed: &str,
    thing: &str,
    set: impl FnOnce(L),
) -> Result<String, String> {
    let name = |level: &L| {
        level.to_possible_value().map_or(String::new(), |value| value.get_name().to_owned())
    };
    let level = L::from_str(typed, true).map_err(|_| {
        format!("Please enter {} as the level!", listed(L::value_variants().iter().map(name), "or"))
    })?;
    let answer = format!("The next {thing} will be {}. Type new to start it.", name(&level));
    set(level);
    Ok(answer)
}
