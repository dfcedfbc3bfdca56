//! What a game's keys mean, and what the screen says around its board.

use std::time::Duration;

use super::action::AnyAction;
use super::command::Command;
use crate::console::TerminalFeatures;
use crate::model::Rules;
use crate::model::grid::{Direction, Size, Square};

/// A key action has its name in the settings, its usual keys with spaces between, and its help.
pub type KeyAction = (&'static str, &'static str, &'static str);

/// A binding has an action's name, or else any words for keys, and then what the keys do.
pub type Binding = (&'static str, &'static str);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    /// An arrow has been pressed, or a key that stands for one.
    Arrow(Direction),
    /// A key of the `KeyAction` with this name has been pressed.
    Action(&'static str),
    Digit(u8),
    /// The cursor has moved to the square that was clicked.
    Click,
    MiddleClick,
    RightClick,
}

impl Press {
    pub fn change_of_speed(self) -> Option<i32> {
        match self {
            Self::Action("faster") => Some(1),
            Self::Action("slower") => Some(-1),
            _ => None,
        }
    }
}

/// A reply is what a game makes of a key, or of a line that may be its own command.
pub enum Reply<A> {
    /// The key or line has only the meaning that it has in every game, if any.
    Unused,
    /// Nothing is left to do but to draw.
    Done,
    /// The actions are to be played. On the screen, undo takes them back together.
    Play(Vec<A>),
    Command(Command),
    MoveCursor(Square),
}

impl<A> Reply<A> {
    pub fn play(action: A) -> Self {
        Self::Play(vec![action])
    }

    pub(super) fn erased(self, erase: fn(A) -> AnyAction) -> Reply<AnyAction> {
        match self {
            Self::Unused => Reply::Unused,
            Self::Done => Reply::Done,
            Self::Play(actions) => Reply::Play(actions.into_iter().map(erase).collect()),
            Self::Command(command) => Reply::Command(command),
            Self::MoveCursor(square) => Reply::MoveCursor(square),
        }
    }
}

impl<A> From<Command> for Reply<A> {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// How things stand on the screen, whatever the game.
pub struct Situation {
    pub cursor: Square,
    /// The name of the side to move.
    pub mover: String,
    /// The game has ended or been given up.
    pub is_finished: bool,
    /// Only the computer plays, at a pace that is no concern of the game's.
    pub is_watched: bool,
    /// The position is one to solve, so no warning may give its answer away.
    pub is_problem: bool,
    pub features: TerminalFeatures,
}

/// A game as the player at the screen has it.
pub struct Scene<'a, S: Rules> {
    pub view: &'a S::View,
    pub played: &'a [S::Move],
    pub undone: &'a [S::Move],
    pub cursor: Square,
    pub mover: String,
    pub is_finished: bool,
    pub is_watched: bool,
    pub is_problem: bool,
    pub features: TerminalFeatures,
}

/// What a game needs of the screen just now.
#[derive(Clone, Copy, Default)]
pub struct Mode {
    pub cursor: Cursor,
    pub timing: Timing,
    /// A real-time game waits at the prompt, so only its play by keys is timed.
    pub is_real_time: bool,
    /// The time until the game moves by itself, if it will.
    pub next_tick: Option<Duration>,
    /// How long the last move's motion takes, in a game whose moves may have any.
    pub motion: Option<Duration>,
    /// In real time, a key that is held down does these actions only once.
    pub acts_once: &'static [&'static str],
    /// The side to move sees what its opponent at the same screen must not.
    pub is_private: bool,
    /// The screen shows the engine's advice, so the game sets no record.
    pub shows_help: bool,
}

/// Where the arrows move the cursor.
#[derive(Clone, Copy, Default)]
pub enum Cursor {
    #[default]
    OnBoard,
    Within(Size),
    None,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Timing {
    #[default]
    Untimed,
    /// The clock is shown, but stands still.
    Stopped,
    Running,
    /// The clock runs, but is shown only at the end, so that it hurries nobody.
    Unseen,
}

/// A game's controls last for one game. They remember only what no save needs, such as a viewport.
pub trait Controls<S: Rules> {
    /// The game's own actions. One that has a shared action's name takes its place.
    const KEYS: &[KeyAction];
    /// These lines of the screen's help tell what `KEYS` cannot, such as the use of the mouse.
    const HELP: &str;

    fn press(&mut self, press: Press, scene: &Scene<S>) -> Reply<S::Action>;

    /// The keys for the bottom row, the most needed first. A game that has ended shows them only if
    /// it offers to go on.
    fn bindings(&self, scene: &Scene<S>) -> &'static [Binding];

    /// Gives the top row, and then any lines beside the board. `usual` has the prompt's status, and
    /// then the computer's last move.
    fn status(&self, _scene: &Scene<S>, usual: String) -> String {
        usual
    }

    fn mode(&self, _view: &S::View) -> Mode {
        Mode::default()
    }

    /// Turns the time since the last call into a move, if one is due.
    fn tick(&mut self, _view: &S::View, _elapsed: Duration) -> Option<S::Action> {
        None
    }

    /// Stops a game that moves by itself, since the player cannot see it or is not ready.
    fn pause(&mut self) {}
}
