//! The names of two players.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::console::visible;

const MOST_CHARACTERS: usize = 20;

/// The names are by side, and safe to print wherever they came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(pub [String; 2]);

impl FromStr for Names {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = Vec::from_iter(text.split(',').map(|name| visible(name.trim()).into_owned()));
        let names: [String; 2] = names.try_into().map_err(|_| "give two names, as in Ann,Bob")?;
        if names.iter().any(|name| !(1..=MOST_CHARACTERS).contains(&name.chars().count())) {
            return Err(format!("a name has 1 to {MOST_CHARACTERS} characters"));
        }
        if names[0] == names[1] { Err("the names must differ".to_owned()) } else { Ok(Self(names)) }
    }
}

impl Display for Names {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.join(","))
    }
}
