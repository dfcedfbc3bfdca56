//! The short commands that a line is made of.

use std::fmt::{self, Display};

use crate::model::grid::Direction;
use crate::words::take_count;

const MAX_COUNT: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    /// The piece slides until its left end is in this column, counted from 0, or it meets the wall.
    ToColumn(i32),
    TurnRight,
    TurnLeft,
    TurnHalf,
    Down,
    /// The piece soft drops all the way, without locking.
    Sink,
    Hold,
    /// The piece takes a way of its own to this height from 1, as turned and in the column named.
    ToHeight(i32),
    Drop,
    /// So many milliseconds have passed in real time. It comes first in a move, and cannot be typed.
    Time(u32),
}

use Key::*;

const KEYS: [(Key, char, &str); 9] = [
    (Left, 'a', "left"),
    (Right, 'd', "right"),
    (TurnRight, 'w', "up"),
    (TurnLeft, 'z', "counterclockwise"),
    (TurnHalf, 'f', "flip"),
    (Down, 's', "down"),
    (Sink, 'v', "sink"),
    (Hold, 'c', "hold"),
    (Drop, 'x', "drop"),
];

impl Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            ToColumn(column) => ((column + 1) % 10).fmt(formatter),
            ToHeight(height) => write!(formatter, "@{height}"),
            Time(milliseconds) => write!(formatter, "{milliseconds}ms "),
            _ => KEYS.iter().find(|key| key.0 == *self).ok_or(fmt::Error)?.1.fmt(formatter),
        }
    }
}

/// An action is a run of keys, in which only the last may be a drop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys(pub Vec<Key>);

impl Display for Keys {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|key| key.fmt(formatter))
    }
}

/// Parses a line of keys, or gives `None` if anything on it is not a command.
pub fn parse(line: &str) -> Option<Vec<Key>> {
    let mut keys = Vec::new();
    let line = Direction::spell_out_arrows(
        &line.replace("rotate left", "z").replace("rotate right", "w").replace("rotate", "w"),
    );
    let mut words = line.split_whitespace().peekable();
    while let Some(word) = words.next() {
        match KEYS.iter().find(|key| key.2 == word) {
            // After a direction's word a number is a count, as in the other games.
            Some(&(step @ (Left | Right | Down), ..)) => {
                keys.extend(vec![step; take_count(&mut words, MAX_COUNT)?]);
            }
            Some(key) => keys.push(key.0),
            None => {
                let mut letters = word.chars().peekable();
                while let Some(letter) = letters.next() {
                    let digits = std::iter::from_fn(|| letters.next_if(char::is_ascii_digit));
                    keys.push(match letter {
                        '@' => ToHeight(String::from_iter(digits).parse().ok()?),
                        _ => of_key(letter)?,
                    });
                }
            }
        }
    }
    Some(keys)
}

/// The tenth column is 0, so typing 10 ends up there too.
fn of_key(letter: char) -> Option<Key> {
    let column = letter.to_digit(10).map(|digit| ToColumn((digit as i32 + 9) % 10));
    column.or_else(|| KEYS.iter().find(|key| key.1 == letter).map(|key| key.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_mean_what_they_say() {
        let keys = |line| parse(line).map(|keys| Keys(keys).to_string());
        assert_eq!(keys("rotate left left 2 down drop").as_deref(), Some("zaasx"));
        assert_eq!(keys("hold rotate 3 \x1b[c x").as_deref(), Some("cw3dx"));
        assert_eq!([keys("left 0"), keys("down 21"), keys("wk")], [None, None, None]);
    }
}
