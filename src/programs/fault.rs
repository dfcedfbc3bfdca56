//! The ways in which a program loses a game before its end.

use std::fmt::{self, Display};

/// The text of a loss follows the player's name.
#[derive(Clone)]
pub enum Loss {
    Forfeit(Fault),
    Resignation,
    /// The program has taken this many actions in a game that is going nowhere.
    TooLong(usize),
}

/// What a program has done wrong.
#[derive(Clone)]
pub struct Fault {
    pub cause: String,
    /// The last line that it was sent.
    pub sent: String,
    /// The first line that has come back since.
    pub received: Option<String>,
    pub wanted: Wanted,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// The program could not be started, so it has played no game that it could lose.
    Start,
    Answer,
    Reading,
    Running,
    Silence,
    Text,
    LegalAction,
    GtpSuccess,
}

impl Loss {
    pub const FORFEITS: &str = "forfeits: ";
}

impl Display for Loss {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forfeit(fault) => write!(formatter, "{}{}", Self::FORFEITS, fault.cause),
            Self::Resignation => formatter.write_str("resigns"),
            Self::TooLong(most) => {
                write!(formatter, "loses: it has taken {most} actions, and the game is not over")
            }
        }
    }
}

impl Display for Wanted {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Start => "a command that runs",
            Self::Answer => "an answer in time, ended by a newline and then flushed",
            Self::Reading => "that it reads each line as it comes",
            Self::Running => "that it keeps running until its input ends",
            Self::Silence => "one answer a question, and none to an outcome; log to stderr",
            Self::Text => "one short line of UTF-8",
            Self::LegalAction => "one legal action, and nothing else",
            Self::GtpSuccess => "'=' with any result, and then an empty line",
        })
    }
}
