//! What a front end can ask of the midend, and the words for that which every game knows.

use super::action::AnyAction;
use crate::model::Side;
use crate::programs::Loss;
use crate::words::{Message, first_word, whole_number};

/// A command holds a level's or a file's name as it was typed, which may be empty. A number that
/// could not be read is 0, which is never valid.
#[derive(Clone)]
pub enum Command {
    /// A person plays an action. Playing for the computer's side takes that seat over.
    Play(AnyAction),
    /// The computer or a program has had its turn.
    Decided(Choice),
    /// Both sides play the actions of a record, after so many of the present moves.
    PlayRecord(usize, Vec<AnyAction>),
    /// A move from another terminal is played, just as a save would hold it.
    Replay(String),
    Undo(usize),
    /// The game goes back to this side's last turn.
    UndoFor(Side),
    Redo(usize),
    Retry(usize),
    GiveUp,
    /// This side loses, even out of turn.
    Concede(Side),
    /// Nothing is asked, but time has passed and another terminal may have moved.
    Wait,
    New,
    /// Gives this game up and starts the next, so that no unfinished one stays behind.
    Restart,
    /// The computer takes the side to act, for the rest of this game.
    Ai(String),
    /// The computer takes the side that is not to act, in this game and in those after it.
    Computer(String),
    Level(String),
    /// A person takes a seat in a game that only the computer plays.
    TakeOver,
    Pause,
    GoOn,
    Hint,
    Help,
    Board,
    Moves,
    Read(String),
    Review(Option<usize>),
    /// Shows this step of a reviewed move's line, or else the next step.
    Follow(Branch, Option<usize>),
    Analyze(Option<usize>),
    /// Leaves an analysis board.
    Back,
    /// Leaves this game for one that starts at a position.
    From(String),
    Save {
        file: String,
        may_replace: bool,
    },
    /// A game's own command has an answer.
    Say(Message),
    /// A game's own command has an answer that helps, so the game sets no record.
    Advise(Message),
    /// A game's own command cannot be obeyed, for this cause.
    Refuse(String),
}

/// The two lines of a mistake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Branch {
    Better,
    Refutation,
}

/// What the computer or a program makes of its turn.
#[derive(Clone)]
pub enum Choice {
    Act(AnyAction),
    LeaveToPerson,
    Lose(Loss),
    /// The program could not be started, which is no result. The text follows the player's name.
    NotStarted(String),
}

impl Command {
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = first_word(line);
        let number = whole_number(rest).map_or(0, |number| number.try_into().unwrap_or(usize::MAX));
        let count = if rest.is_empty() { 1 } else { number };
        let given = (!rest.is_empty()).then_some(number);
        Some(match (word.as_str(), rest) {
            ("t" | "help" | "?", "") => Self::Help,
            ("q", "") => Self::GiveUp,
            ("board", "") => Self::Board,
            ("moves", "") => Self::Moves,
            ("new", "") => Self::New,
            ("hint", "") => Self::Hint,
            ("read", part) => Self::Read(part.to_ascii_lowercase()),
            ("undo", _) => Self::Undo(count),
            ("redo", _) => Self::Redo(count),
            ("retry", _) => Self::Retry(number),
            ("review", _) => Self::Review(given),
            ("line", _) => Self::Follow(Branch::Better, given),
            ("refutation", _) => Self::Follow(Branch::Refutation, given),
            ("analyze" | "analyse", _) => Self::Analyze(given),
            ("back", "") => Self::Back,
            ("from", position) => Self::From(position.to_owned()),
            ("level", level) => Self::Level(level.to_owned()),
            ("ai", level) => Self::Ai(level.to_owned()),
            ("computer", level) => Self::Computer(level.to_owned()),
            ("save", file) => Self::Save { file: file.to_owned(), may_replace: false },
            _ => return None,
        })
    }
}

/// The commands that change the front end, and so never reach the midend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FrontCommand {
    Quit,
    Menu,
    Keys,
}

impl FrontCommand {
    pub fn parse(line: &str) -> Option<Self> {
        match line.to_ascii_lowercase().as_str() {
            "quit" | "exit" => Some(Self::Quit),
            "menu" => Some(Self::Menu),
            "keys" => Some(Self::Keys),
            _ => None,
        }
    }
}
