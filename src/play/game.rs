//! What a game gives the shared layer: its rules, and its words.

use std::fmt::Display;
use std::str::FromStr;

use super::{Flow, Players, Round, Save, SavedStart, Session};
use crate::console::Text;
use crate::files::Fault;

/// A position, with no I/O, clock or chance of its own. History keeps some clones, so anything
/// large and constant belongs behind an `Rc`.
pub trait Rules: Clone {
    /// Includes the outcome of any chance. Its text is one lower-case line of a save.
    type Move: Clone + Display + FromStr;
    type Illegal: Display;

    /// Undo replays up to this many moves, from the last position that history kept.
    const CHECKPOINT_SPACING: usize = 256;
    /// Whether a move can take so long that it may be refused for that, and that undo should not
    /// repeat it.
    const HAS_SLOW_MOVES: bool = false;

    /// An illegal move leaves the position as it was.
    fn play(&mut self, next: Self::Move) -> Result<(), Self::Illegal>;

    /// For a new move, which may also be refused as too much work. Undo and saves never come
    /// through here, so that tuning an engine cannot make a recorded move illegal.
    fn play_within_budget(&mut self, next: Self::Move) -> Result<(), Self::Illegal> {
        self.play(next)
    }

    fn is_over(&self) -> bool;

    /// Whether a game that is over offers to go on.
    fn can_play_on(&self) -> bool {
        false
    }

    /// 0 for player 1.
    fn side_to_move(&self) -> usize {
        0
    }

    /// Whether one side's word is as good as the other's now, as in agreeing on a count.
    fn either_may_move(&self) -> bool {
        false
    }
}

pub type MoveOf<G> = <<G as Game>::State as Rules>::Move;

/// What a game made of a line typed at `Play again?`.
pub enum AfterGame {
    NotMine,
    Answered,
    PlaysOn,
}

/// A game's words. `Self` holds its options, and lasts from one round to the next.
pub trait Game: Sized {
    type State: Rules;

    /// Its subcommand, and its name in the menu and in saves.
    const NAME: &str;
    /// Its rules and its own commands; `help` adds the shared ones.
    const TUTORIAL: &str;
    /// How many sides the computer could take.
    const SEATS: usize = 0;
    /// How many sides a person could take, from the first.
    const OPEN_SEATS: usize = 2;

    /// What an empty line does, if anything. The prompt tells of it.
    const ENTER_DOES: Option<&str> = None;
    /// The first words of its own commands that need a game under way.
    const COMMANDS: &[&str] = &[];

    /// The options in its saves that play can change, and that so do not tell two games apart.
    const CHANGING_OPTIONS: &[&str] = &[];

    /// Asks any opening question and lays out a new game; `None` if the player gave up there.
    fn open(&mut self, session: &mut Session, players: &mut Players) -> Flow<Option<Self::State>>;

    /// Turns lines into moves until `Round::next_turn` has no more.
    fn prompt_loop(round: &mut Round<Self>) -> Flow;

    fn draw(state: &Self::State, text: &mut Text);

    /// The position in a few sentences, for `--narrate` and `read`.
    fn describe(state: &Self::State) -> String;

    /// What a move did, for `--narrate`.
    fn narrate(before: &Self::State, played: MoveOf<Self>, after: &Self::State) -> String;

    fn hint(&mut self, state: &Self::State) -> String;

    /// The lines before `Play again?`. The position is not over if the player gave up.
    fn ending(&self, state: &Self::State) -> Vec<String>;

    /// What a save needs besides the seed, the players and the moves.
    fn save(&self, start: &Self::State) -> SavedStart;

    fn restore(save: &Save, session: &mut Session) -> Result<(Self, Self::State), Fault>;

    /// Legal moves that a new game starts with, such as those of a file. Undo can take them back.
    fn moves_so_far(&mut self) -> Vec<MoveOf<Self>> {
        Vec::new()
    }

    /// A line above the first board of a new game, which then has no status line.
    fn heading(_start: &Self::State) -> Option<String> {
        None
    }

    /// The position after undo or redo, for `--narrate`.
    fn describe_change(_before: &Self::State, after: &Self::State) -> String {
        Self::describe(after)
    }

    /// A line below the board.
    fn status(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// Called with each position before it is shown, for what outlasts undo, like a high score.
    fn observe(&mut self, _state: &Self::State) {}

    /// The game's own commands at `Play again?`, in lower case.
    fn after_game(_round: &mut Round<Self>, _line: &str) -> Flow<AfterGame> {
        Ok(AfterGame::NotMine)
    }
}
