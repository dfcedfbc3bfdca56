//! What a game gives the line prompt: its words.

use std::time::Duration;

use crate::console::Text;
use crate::front::keys::Controls;
use crate::front::{ActionOf, Flow, Game, Round, Session};
use crate::model::{Position, Rules, Visible};

/// A game's prompt loop, and what it says around the moves.
pub trait Prompt: Game<State: Drawing + Narration + Visible<View: Advice>> {
    /// Its picture, and what its keys mean.
    type Controls: Controls<Self::State>;

    /// Its rules and its own commands; `help` adds the shared ones.
    const TUTORIAL: &str;
    /// What an empty line does, if anything. The prompt tells of it.
    const ENTER_DOES: Option<&str> = None;
    /// The time between moves when only the computer plays.
    const WATCHING_DELAY: Duration = Duration::from_millis(600);
    /// Whether the computer, once `ai` has given it a game, plays the next one too.
    const AI_KEEPS_SEAT: bool = false;

    /// Turns lines into actions until `Round::next_line` has no more.
    fn prompt_loop(round: &mut Round<Self>) -> Flow;

    /// The lines before `Play again?`. The position is not over if the player gave up. The
    /// screen has keys for everything, so it leaves out a line that starts with `Type`.
    fn ending(&self, state: &Self::State) -> Vec<String>;

    /// A line below the board.
    fn status(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// The line that tells the computer's action, in place of the prompt.
    fn announce(state: &Self::State, action: &ActionOf<Self>) -> String {
        match Self::State::SIDES {
            1 => format!("AI plays {action}."),
            _ => format!("Player {} plays {action}.", state.side_to_move()),
        }
    }

    /// Asks any question that comes before a new game. `is_seated` says that the computer or a
    /// program has the first seat already.
    fn open(&mut self, _session: &mut Session, _is_seated: bool) -> Flow<Opening<Self::State>> {
        Ok(Opening::Plain)
    }

    /// Answers the game's own commands at `Play again?`.
    fn after_game(_round: &mut Round<Self>, _line: &str) -> Flow<AfterGame> {
        Ok(AfterGame::NotMine)
    }
}

/// How a new game begins.
pub enum Opening<S> {
    Plain,
    /// The player has asked to watch the AI play this one.
    Watched,
    /// With a line above the first board, in place of the status line below it.
    Headed(fn(&S) -> String),
    /// The player gave up at the question.
    Declined,
}

/// What a game made of a line typed at `Play again?`.
pub enum AfterGame {
    NotMine,
    Answered,
    PlaysOn,
}

pub trait Drawing {
    fn draw(&self, text: &mut Text);
}

/// Sentences in place of the board, for `--narrate` and `read`.
pub trait Narration: Position {
    fn describe(&self) -> String;

    /// What a move did that led here.
    fn narrate(&self, before: &Self, played: Self::Move) -> String;

    /// The position after undo or redo.
    fn describe_change(&self, _before: &Self) -> String {
        self.describe()
    }
}

/// A side's view gives the words of `hint`.
pub trait Advice {
    fn hint(&self) -> String;
}
