//! The sides of a game, and who plays each.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};
use std::path::Path;
use std::str::FromStr;

use super::{Ladder, Level};
use crate::console::visible;

const LONGEST_NAME: usize = 40;

/// The sides are written 1 and 2. A solo game has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as usize + 1).fmt(formatter)
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Human,
    Computer(Level),
    /// The computer's level follows its opponent's results. Each game is given a fixed level.
    Auto,
    Program(Program),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub protocol: Protocol,
    /// A command line for the system's shell.
    pub command: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Json,
    Gtp,
}

/// A player is written `WHO` or `NAME=WHO`. The name is safe to print.
#[derive(Clone)]
pub struct Player {
    pub name: Option<String>,
    pub seat: Seat,
}

/// A seat for each side. A side that a game lacks stays human.
pub type Seats = [Seat; 2];

impl Seat {
    pub fn is_human(&self) -> bool {
        matches!(self, Self::Human)
    }

    /// Whether a game with this ladder, or with none, can fill the seat.
    pub fn is_on(&self, ladder: Option<Ladder>) -> bool {
        match self {
            Self::Computer(level) => level.is_on(ladder),
            Self::Auto => ladder.is_some(),
            _ => true,
        }
    }
}

impl FromStr for Seat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, command) = text.split_once(':').unwrap_or((text, ""));
        let protocol = match kind.to_ascii_lowercase().as_str() {
            "exec" => Protocol::Json,
            "gtp" => Protocol::Gtp,
            _ if text.eq_ignore_ascii_case("human") => return Ok(Self::Human),
            _ if text.eq_ignore_ascii_case("auto") => return Ok(Self::Auto),
            _ => return text.parse().map(Self::Computer).map_err(|()| CHOICES),
        };
        let program = Program { protocol, command: command.trim().to_owned() };
        if program.command.is_empty() { Err(CHOICES) } else { Ok(Self::Program(program)) }
    }
}

const CHOICES: &str = "choose human, easy, medium, hard, best, exec:COMMAND or gtp:COMMAND";

impl Player {
    /// Gives the player's own name, or else its level or its program's file. The rest of a command
    /// is left out, since records are passed around and it may hold a password.
    pub fn name_or_usual(&self) -> Option<String> {
        let usual = match &self.seat {
            Seat::Computer(level) => Some(level.to_string()),
            Seat::Program(program) => Some(program.file_name()),
            _ => None,
        };
        self.name.clone().or(usual)
    }
}

impl Program {
    /// Gives the script in `python3 -u bots/mine.py`, and otherwise the first word.
    pub fn file(&self) -> &Path {
        let words = self.command.split_whitespace().filter(|word| !word.contains('='));
        let mut paths = words.map(|word| Path::new(word.trim_matches(['"', '\''])));
        let is_script = |path: &&Path| {
            let usual = ["py", "js", "ts", "rb", "pl", "sh", "lua", "jl", "jar", "php"];
            path.extension().is_some_and(|extension| usual.iter().any(|it| extension == *it))
        };
        paths.clone().find(is_script).or(paths.next()).unwrap_or(Path::new(""))
    }

    fn file_name(&self) -> String {
        let name = self.file().file_name().and_then(|name| name.to_str());
        visible(name.unwrap_or("program")).chars().take(LONGEST_NAME).collect()
    }
}

impl FromStr for Player {
    type Err = String;

    /// A command may have `=` in it, so the whole text is tried as a seat first.
    fn from_str(text: &str) -> Result<Self, String> {
        let (name, who) = match (text.parse(), text.split_once('=')) {
            (Err(_), Some((name, who))) => (visible(name.trim()).into_owned(), who),
            (Err(_), None) if text.contains(['.', '/', ' ']) && !text.contains(':') => {
                return Err(format!(
                    "a program needs exec: before it, as in 'exec:{}'",
                    visible(text)
                ));
            }
            (seat, _) => return Ok(Self { name: None, seat: seat? }),
        };
        match name.chars().count() {
            1..=LONGEST_NAME => Ok(Self { name: Some(name), seat: who.parse()? }),
            _ => Err(format!("a name has 1 to {LONGEST_NAME} characters")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_has_its_own_name_or_one_that_gives_no_secret_away() {
        for (text, name) in [
            ("HARD", "hard"),
            ("old =3", "old"),
            ("a:b=exec:X=1 bot", "a:b"),
            ("\x1b=easy", "^["),
            ("exec:KEY=se.py /usr/bin/python3 -u 'bots/mine.py' --key secret", "mine.py"),
            ("gtp:./katago gtp -model b6.bin.gz", "katago"),
            ("exec:A=1", "program"),
        ] {
            assert_eq!(text.parse::<Player>().unwrap().name_or_usual().as_deref(), Some(name));
        }
        assert!("./bot".parse::<Player>().is_err_and(|error| error.ends_with("'exec:./bot'")));
        for text in ["=easy", "a=b=easy", "a=", &format!("{}=easy", "x".repeat(41))] {
            assert!(text.parse::<Player>().is_err(), "{text}");
        }
    }
}
