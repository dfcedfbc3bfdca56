//! What the midend tells a front end after a command.

use super::advice::{Advice, Job};
use super::command::{Branch, Command};
use crate::model::Side;
use crate::programs::Loss;
use crate::words::Message;

/// A `narration` is there only if the midend has been asked to narrate.
pub enum Event {
    /// A game is ready for its first board.
    Began {
        is_resumed: bool,
    },
    Moved {
        narration: Option<String>,
    },
    /// This line tells of the move that follows, which was made at another terminal.
    Announced(String),
    /// The game has gone to another position, as by undo. `what` tells how in a sentence.
    Jumped {
        what: String,
        narration: Option<String>,
    },
    /// Play has branched from a finished game, whose result stands. The branch sets no record.
    Branched,
    /// The game is finished, by its rules or because a side has left it.
    Ended,
    /// A program has lost before the end.
    Lost(Side, Loss),
    /// The computer has been given a seat for the rest of the game.
    HandedOver,
    Said(Message),
    /// The command has changed nothing, for this cause.
    Refused(String),
    /// A tip is for a person at a terminal alone.
    Tip(String),
    /// The command would lose something, so the front end asks before it applies `if_yes`.
    Confirm {
        question: &'static str,
        if_yes: Command,
        if_no: String,
    },
    /// The front end is to have a hint worked out, on any thread, and to show it.
    Hint(Job<Advice>),
    Help,
    Board,
    /// The front end is to show the game's review, or that of the move with this number.
    Review(Option<usize>),
    /// The front end is to show a step of a line from the move that the review showed last.
    Follow(Branch, Option<usize>),
    /// The front end is to open an analysis board, here or before the move with this number.
    Analysis(Option<usize>),
    /// The player has left this game for the next.
    Left,
}

impl Event {
    pub fn is_new_position(&self) -> bool {
        matches!(self, Self::Began { .. } | Self::Moved { .. } | Self::Jumped { .. })
    }
}
