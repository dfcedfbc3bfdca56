//! What a game gives the screen: its picture, and what its keys mean.

use std::time::Duration;

use crate::console::{Abilities, Canvas};
use crate::front::Board;
use crate::model::grid::{Direction, Size, Square};
use crate::model::{History, Rules};

/// A key's name, and a word or two for what it does.
pub type Binding = (&'static str, &'static str);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Arrow(Direction),
    /// Space too.
    Enter,
    /// The cursor has moved to the square that was clicked.
    Click,
    RightClick,
    /// In lower case.
    Char(char),
    Erase,
    Tab,
    Escape,
}

impl Press {
    /// `+` and `-`, with or without Shift.
    pub fn change_of_speed(self) -> Option<i32> {
        match self {
            Self::Char('+' | '=') => Some(1),
            Self::Char('-' | '_') => Some(-1),
            _ => None,
        }
    }

    /// Makes `w`, `a`, `s` and `d` arrows.
    pub fn with_wasd(self) -> Self {
        let mut keys = ['w', 's', 'a', 'd'].into_iter().zip(Direction::ALL);
        keys.find(|&(key, _)| self == Self::Char(key)).map_or(self, |(_, way)| Self::Arrow(way))
    }
}

pub enum Reply<A> {
    /// The key has only the meaning that it has in every game, if any.
    Unused,
    /// Nothing is left to do but to draw.
    Done,
    /// Undo takes all of them back together.
    Play(Vec<A>),
    Say(String),
    /// A line for the prompt.
    Type(String),
    MoveCursor(Square),
}

impl<A> Reply<A> {
    pub fn play(action: A) -> Self {
        Self::Play(vec![action])
    }
}

pub struct Scene<'a, S: Rules> {
    pub state: &'a S,
    pub history: &'a History<S>,
    pub cursor: Square,
    /// The squares that the message speaks of.
    pub named: &'a [Square],
    /// Whether the game has ended or been given up.
    pub is_finished: bool,
    /// Whether only the computer plays, at a pace that is no concern of the game's.
    pub is_watched: bool,
    pub abilities: Abilities,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    Untimed,
    /// The clock is shown, but stands still.
    Stopped,
    Running,
    /// The clock runs, but is shown only at the end, so that it hurries nobody.
    Unseen,
}

/// One lasts for a game. It remembers only what no save needs, such as a mode or a viewport.
pub trait Controls<S: Rules<View: Board>>: Default {
    /// The rules in brief, and the game's own keys.
    const HELP: &str;

    /// The keys for the bottom row, the most needed first. Once the game has ended, it is asked only
    /// if that offers to go on.
    fn bindings(&self, scene: &Scene<S>) -> &'static [Binding];

    fn press(&mut self, press: Press, scene: &Scene<S>) -> Reply<S::Action>;

    /// A picture that does not fit the canvas tells the player that the window is too small.
    fn draw(&mut self, scene: &Scene<S>, canvas: &mut Canvas);

    /// The squares that the arrows move the cursor over, if they do.
    fn cursor_area(&self, state: &S) -> Option<Size> {
        Some(state.view(crate::model::Side::First).size())
    }

    /// The top row, and then any lines beside the board. `usual` is the prompt's status, and then the
    /// computer's last move.
    fn status(&self, _scene: &Scene<S>, usual: String) -> String {
        usual
    }

    fn timing(&self, _state: &S) -> Timing {
        Timing::Untimed
    }

    /// How long until the game moves by itself, if it will. One that does so from its start is another
    /// game by keys than at the prompt, so only play by keys is timed.
    fn next_tick(&self, _state: &S) -> Option<Duration> {
        None
    }

    /// Turns the time since the last call into a move, if one is due.
    fn tick(&mut self, _state: &S, _elapsed: Duration) -> Option<S::Action> {
        None
    }

    /// Whether the screen shows the engine's advice, so that the game sets no record.
    fn shows_help(&self) -> bool {
        false
    }

    /// Stops a game that moves by itself, since the player cannot see it or is not ready.
    fn pause(&mut self) {}
}
