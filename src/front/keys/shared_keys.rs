//! The keys that every game has: what each means, and how the bottom row and the help name them.

use std::ops::Range;

use super::pace::Pace;
use crate::console::{Button, Canvas, Event, Key};
use crate::front::dialogs::write_key_line;
use crate::midend::{Binding, Command, Game, Press};
use crate::model::Seed;
use crate::model::grid::Direction;

const SHARED_HELP: &str = "\
In every game:
  u, r, h      undo, redo, or ask for a hint
  v            after a game, review it: arrows step through its moves
  i            let the AI play for you, or take the game back
  p, +, -      while only the computer plays: pause, faster, slower
  :            type a line for the prompt, such as save FILE, new or menu;
               help lists them, and lines goes back to the prompt
  q            give up this game, and then leave
  Ctrl-C       leave at once; the game is kept for cli-games resume
";

const PRACTICE_HELP: &str = "\
In practice, answer each position with one move.
  h            give up on this position, and see the answer
  :            type a line for the prompt, such as menu or lines
  q            leave
";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Playing,
    Watching { is_paused: bool },
    Practice,
    Finished,
}

pub fn press_of(event: &Event) -> Option<Press> {
    Some(match *event {
        Event::Key(Key::Up) => Press::Arrow(Direction::Up),
        Event::Key(Key::Down) => Press::Arrow(Direction::Down),
        Event::Key(Key::Left) => Press::Arrow(Direction::Left),
        Event::Key(Key::Right) => Press::Arrow(Direction::Right),
        Event::Key(Key::Enter | Key::Char(' ')) => Press::Enter,
        Event::Key(Key::Char(symbol)) => Press::Char(symbol.to_ascii_lowercase()),
        Event::Key(Key::Backspace) => Press::Erase,
        Event::Key(Key::Tab) => Press::Tab,
        Event::Key(Key::Escape) => Press::Escape,
        Event::Click { button: Button::Right, .. } => Press::RightClick,
        Event::Click { .. } => Press::Click,
        _ => return None,
    })
}

impl Stage {
    /// Undo and redo take each of the `bursts`, the moves that one key played, as a whole.
    pub fn command_for(
        self,
        press: Press,
        game: &Game,
        bursts: &[Range<usize>],
    ) -> Option<Command> {
        let Press::Char(key) = press else { return None };
        let length = |edge: fn(&Range<usize>) -> usize| {
            bursts.iter().find(|burst| edge(burst) == game.turns().len()).map_or(1, Range::len)
        };
        Some(match (key, self) {
            ('q', _) | ('n', Self::Finished) => Command::GiveUp,
            ('v', _) if game.facts().has_goal => Command::Review(None),
            ('r', _) => Command::Redo(length(|burst| burst.start)),
            ('u', Self::Finished) => Command::Undo(1),
            ('y', Self::Finished) => Command::New,
            (_, Self::Finished) => return None,
            ('u', _) => Command::Undo(length(|burst| burst.end)),
            ('h', _) => Command::Hint,
            ('i', Self::Watching { .. }) => Command::TakeOver,
            ('i', _) => Command::Ai(String::new()),
            _ => return None,
        })
    }

    /// Names the game's `own` keys and the shared ones, as far as they fit.
    pub fn write_key_line(self, own: &[Binding], has_goal: bool, pace: &Pace, frame: &mut Canvas) {
        let (undo, command) = (("u", "undo"), (":", "command"));
        let (lead, wanted, way_out) = match self {
            Self::Finished => {
                let review: &[_] = if has_goal { &[("v", "review")] } else { &[] };
                let wanted =
                    [&[("y", "yes"), ("n", "no")], own, review, &[undo, ("m", "menu"), command]];
                ("Play again?  ".to_owned(), wanted.concat(), "quit")
            }
            Self::Practice => (String::new(), [own, &[("h", "answer")]].concat(), "quit"),
            Self::Playing => {
                (String::new(), [own, &[("h", "hint"), undo, command]].concat(), "give up")
            }
            Self::Watching { is_paused } => {
                let (lead, pause) = match is_paused {
                    false => (format!("AI, {}  ", pace.speed_in_words()), "pause"),
                    true => ("Paused  ".to_owned(), "go on"),
                };
                let wanted =
                    [("p", pause), ("+", "faster"), ("-", "slower"), ("i", "take over"), undo];
                (lead, wanted.to_vec(), "give up")
            }
        };
        write_key_line(frame, &lead, &wanted, &[("?", "help"), ("q", way_out)]);
    }

    pub fn help(self, own: &str, seed: Seed) -> String {
        match self {
            Self::Practice => format!("{own}\n{PRACTICE_HELP}"),
            _ => format!("{own}\n{SHARED_HELP}\nThis game's seed is {seed}."),
        }
    }
}
