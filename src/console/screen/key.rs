//! A key of the keyboard, and its name in help and in the settings.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// The character was typed with Ctrl held.
    Control(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Tab,
    /// The Delete key is also reported as Backspace.
    Backspace,
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

impl Key {
    /// Keyboards repeat a held key faster than this, and hardly anyone taps as fast.
    pub const LONGEST_REPEAT: Duration = Duration::from_millis(110);
}

const NAMES: [(Key, &str); 5] = [
    (Key::Enter, "Enter"),
    (Key::Char(' '), "Space"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Escape, "Esc"),
];

impl Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => formatter.write_str(name),
            (None, Self::Char(symbol)) => symbol.fmt(formatter),
            (None, Self::Control(letter)) => write!(formatter, "Ctrl-{letter}"),
            (None, arrow) => write!(formatter, "{arrow:?}"),
        }
    }
}

/// A key is written as its character, or by one of the few names. Arrows have none.
impl FromStr for Key {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let named = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        named.map(|(key, _)| *key).or(text.parse().ok().map(Self::Char)).ok_or(())
    }
}
