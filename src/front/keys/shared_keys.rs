//! The keys that every game has: what each means, and how the bottom row and the help name them.

use std::ops::Range;

use super::clock::Clock;
use super::dialogs::show_page;
use super::layout::write_key_line;
use super::{Binding, Press};
use crate::console::Canvas;
use crate::front::{Flow, Session};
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

pub struct Situation {
    pub stage: Stage,
    pub has_goal: bool,
    /// The number of moves so far.
    pub played: usize,
}

pub enum Meaning {
    MoveCursor(Direction),
    ClearMessage,
    /// The key stands for this line at the prompt.
    Line(String),
    TakeOver,
    Help,
    /// A line is to be typed.
    Command,
}

impl Situation {
    /// Undo and redo take each of the `bursts`, the moves that one key played, as a whole.
    pub fn meaning(&self, press: Press, bursts: &[Range<usize>]) -> Option<Meaning> {
        let length = |edge: fn(&Range<usize>) -> usize| {
            bursts.iter().find(|burst| edge(burst) == self.played).map_or(1, Range::len)
        };
        let line = match (press, self.stage) {
            (Press::Arrow(way), _) => return Some(Meaning::MoveCursor(way)),
            (Press::Escape, _) => return Some(Meaning::ClearMessage),
            (Press::Char('?'), _) => return Some(Meaning::Help),
            (Press::Char(':'), _) => return Some(Meaning::Command),
            (Press::Char('q'), _) => "q",
            (Press::Char('v'), _) if self.has_goal => "review",
            (Press::Char('r'), _) => &format!("redo {}", length(|burst| burst.start)),
            (Press::Char('u'), Stage::Finished) => "undo",
            (Press::Char('m'), Stage::Finished) => "menu",
            (Press::Char('y'), Stage::Finished) => "y",
            (Press::Char('n'), Stage::Finished) => "n",
            (_, Stage::Finished) => return None,
            (Press::Char('u'), _) => &format!("undo {}", length(|burst| burst.end)),
            (Press::Char('h'), _) => "hint",
            (Press::Char('i'), Stage::Watching { .. }) => return Some(Meaning::TakeOver),
            (Press::Char('i'), _) => "ai",
            _ => return None,
        };
        Some(Meaning::Line(line.to_owned()))
    }

    /// Names the game's `own` keys and the shared ones, as far as they fit.
    pub fn write_key_line(&self, own: &[Binding], clock: &Clock, frame: &mut Canvas) {
        let (undo, command) = (("u", "undo"), (":", "command"));
        let (lead, wanted, way_out) = match self.stage {
            Stage::Finished => {
                let review: &[_] = if self.has_goal { &[("v", "review")] } else { &[] };
                let wanted =
                    [&[("y", "yes"), ("n", "no")], own, review, &[undo, ("m", "menu"), command]];
                ("Play again?  ".to_owned(), wanted.concat(), "quit")
            }
            Stage::Practice => (String::new(), [own, &[("h", "answer")]].concat(), "quit"),
            Stage::Playing => {
                (String::new(), [own, &[("h", "hint"), undo, command]].concat(), "give up")
            }
            Stage::Watching { is_paused } => {
                let (lead, pause) = match is_paused {
                    false => (format!("AI, {}  ", clock.speed_in_words()), "pause"),
                    true => ("Paused  ".to_owned(), "go on"),
                };
                let wanted =
                    [("p", pause), ("+", "faster"), ("-", "slower"), ("i", "take over"), undo];
                (lead, wanted.to_vec(), "give up")
            }
        };
        write_key_line(frame, &lead, &wanted, &[("?", "help"), ("q", way_out)]);
    }

    pub fn show_help(&self, own: &str, seed: Seed, session: &mut Session) -> Flow {
        let text = match self.stage {
            Stage::Practice => format!("{own}\n{PRACTICE_HELP}"),
            _ => format!("{own}\n{SHARED_HELP}\nThis game's seed is {seed}."),
        };
        show_page(session.screen()?, &text)
    }
}
