//! The actions that every game's screen has: the command for each, and their place in the bottom row.

use std::ops::Range;

use super::pace::Pace;
use crate::console::{Canvas, Key, visible};
use crate::front::dialogs::{Label, write_key_line};
use crate::front::keymap::Keymap;
use crate::midend::{Binding, Command, Game};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Playing,
    Watching { is_paused: bool },
    Practice,
    Analysis,
    Finished,
}

/// The bottom row has its lead, the keys that it names if it has room, and those that it must name.
pub struct KeyLine {
    pub lead: String,
    pub wanted: Vec<Binding>,
    pub needed: Vec<Binding>,
}

impl KeyLine {
    pub fn write(&self, keymap: &Keymap, frame: &mut Canvas) {
        let [wanted, needed] = [&self.wanted, &self.needed].map(|bindings| {
            Vec::from_iter(bindings.iter().map(|&(name, what)| (keymap.spelled(name), what)))
        });
        let [wanted, needed]: [Vec<Label>; 2] =
            [&wanted, &needed].map(|all| all.iter().map(|(key, what)| (&**key, *what)).collect());
        write_key_line(frame, &self.lead, &wanted, &needed);
    }

    /// Says that a key means nothing, in place of the keys that may be left out.
    pub fn telling_of(self, stray: Option<Key>) -> Self {
        let Some(key) = stray else { return self };
        let is_foreign = matches!(key, Key::Char(it) if it.is_alphabetic() && !it.is_ascii());
        let advice = if is_foreign { " Switch to Latin letters." } else { "" };
        let lead = format!("The key {} does nothing here.{advice}  ", visible(&key.to_string()));
        Self { lead, wanted: Vec::new(), ..self }
    }
}

impl Stage {
    /// Undo and redo take each of the `bursts`, the moves that one key played, as a whole.
    pub fn command_for(
        self,
        action: &str,
        game: &Game,
        bursts: &[Range<usize>],
    ) -> Option<Command> {
        let length = |edge: fn(&Range<usize>) -> usize| {
            bursts.iter().find(|burst| edge(burst) == game.turns().len()).map_or(1, Range::len)
        };
        Some(match (action, self) {
            ("give-up", _) | ("analyze", Self::Analysis) => Command::GiveUp,
            ("review", _) if game.facts().has_goal => Command::Review(None),
            ("analyze", _) if game.facts().has_goal => Command::Analyze(None),
            ("restart", _) => Command::Restart,
            ("redo", _) => Command::Redo(length(|burst| burst.start)),
            ("undo", Self::Finished) => Command::Undo(1),
            (_, Self::Finished) => return None,
            ("undo", _) => Command::Undo(length(|burst| burst.end)),
            ("hint", _) => Command::Hint,
            ("ai", Self::Watching { .. }) => Command::TakeOver,
            ("ai", _) => Command::Ai(String::new()),
            _ => return None,
        })
    }

    /// Names the game's `own` keys and the shared ones.
    pub fn key_line(self, own: &[Binding], game: &Game, pace: &Pace) -> KeyLine {
        let (undo, command, facts) = (("undo", "undo"), (":", "command"), game.facts());
        let only_if = |is_there, keys: &'static [Binding]| if is_there { keys } else { &[] };
        let (lead, wanted, way_out) = match self {
            Self::Finished => {
                let review = only_if(facts.has_goal, &[("review", "review")]);
                let wanted =
                    [&[("y", "yes"), ("n", "no")], own, review, &[undo, ("m", "menu"), command]];
                ("Play again?  ".to_owned(), wanted.concat(), "quit")
            }
            Self::Practice => (String::new(), [own, &[("hint", "answer")]].concat(), "quit"),
            Self::Analysis => {
                let editor = &[("black", "black"), ("white", "white"), ("swap", "turn")];
                let (own, editor) = (&own[..own.len().min(2)], only_if(facts.has_editor, editor));
                (
                    String::new(),
                    [own, &[undo, ("redo", "redo")], editor, &[command]].concat(),
                    "back",
                )
            }
            Self::Playing => {
                let analysis = only_if(facts.has_goal, &[("analyze", "analyse")]);
                let wanted = [own, &[("hint", "hint"), undo, command], analysis];
                (String::new(), wanted.concat(), "give up")
            }
            Self::Watching { is_paused } => {
                let (lead, pause) = match is_paused {
                    false => (format!("AI, {}  ", pace.speed_in_words()), "pause"),
                    true => ("Paused  ".to_owned(), "go on"),
                };
                let speed = [("pause", pause), ("faster", "faster"), ("slower", "slower")];
                (lead, [&speed[..], &[("ai", "take over"), undo]].concat(), "give up")
            }
        };
        KeyLine { lead, wanted, needed: vec![("?", "help"), ("give-up", way_out)] }
    }
}
