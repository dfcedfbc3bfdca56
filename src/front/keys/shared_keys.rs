//! The keys that every game has: what each means, and how the bottom row and the help name them.

use std::ops::Range;

use super::analysis_screen::{EDITOR_HELP, EDITOR_KEYS};
use super::pace::Pace;
use crate::console::{Button, Canvas, Event, Key};
use crate::front::dialogs::write_key_line;
use crate::midend::{Binding, Command, Game, Press};
use crate::model::Seed;
use crate::model::grid::Direction;

const SHARED_HELP: &str = "\
In every game:
  u, r, h      undo, redo, or a hint: where to look, the idea, then the move
  b, v         try moves on an analysis board, or after a game review it
  i            let the AI play for you, or take the game back
  p, +, -      while only the computer plays: pause, faster, slower
  :            type a line for the prompt, such as save FILE, new or menu;
               help lists them, and lines goes back to the prompt
  q            give up this game, and then leave
  Ctrl-C       leave at once; the game is kept for cli-games resume
";

const PRACTICE_HELP: &str = "\
Answer each position with a move. Where there is a reply, play on to the end.
  h            give up on this position, and see the answer
  u            take your last answer back
  :            type a line for the prompt, such as menu or lines
  q            leave
";

const ANALYSIS_HELP: &str = "\
On the analysis board you move for both sides, and whatever is hidden is made
up. The search deepens until you press a key; :analyze lets it go on.
  u, r, h      step back, step on again, or ask for the best move's reason
  b, q, Esc    return to where you were
  :from FILE   go to another position: a board, or moves in place of the file
";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Playing,
    Watching { is_paused: bool },
    Practice,
    Analysis { has_editor: bool },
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
        let is_analysis = matches!(self, Self::Analysis { .. });
        let key = match press {
            Press::Char('b') | Press::Escape if is_analysis => 'q',
            Press::Char(key) => key,
            _ => return None,
        };
        let length = |edge: fn(&Range<usize>) -> usize| {
            bursts.iter().find(|burst| edge(burst) == game.turns().len()).map_or(1, Range::len)
        };
        Some(match (key, self) {
            ('q', _) | ('n', Self::Finished) => Command::GiveUp,
            ('v', _) if game.facts().has_goal => Command::Review(None),
            ('b', _) if game.facts().has_goal => Command::Analyze(None),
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
            Self::Analysis { has_editor } => {
                let editor = if has_editor { EDITOR_KEYS } else { &[] };
                let own = &own[..own.len().min(2)];
                (String::new(), [own, &[undo, ("r", "redo")], editor, &[command]].concat(), "back")
            }
            Self::Playing => {
                let analysis: &[_] = if has_goal { &[("b", "analyse")] } else { &[] };
                (
                    String::new(),
                    [own, &[("h", "hint"), undo, command], analysis].concat(),
                    "give up",
                )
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
            Self::Analysis { has_editor } => {
                format!("{own}\n{ANALYSIS_HELP}{}", if has_editor { EDITOR_HELP } else { "" })
            }
            _ => format!("{own}\n{SHARED_HELP}\nThis game's seed is {seed}."),
        }
    }
}
