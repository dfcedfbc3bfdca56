//! The lines by which a match's record tells of its match.

use super::{Save, fnv_1a};
use crate::console::visible;
use crate::files::FileError;
use crate::model::Side;
use crate::words::split_word;

const TERMS: &str = "match";
const NAMES: [&str; 2] = ["name 1", "name 2"];
const OPENING: &str = "opening";
pub(super) const ENDING: &str = "ending";
pub(super) const KEYS: [&str; 5] = [TERMS, NAMES[0], NAMES[1], OPENING, ENDING];

/// None of these texts is ever run, and all are safe to print.
#[derive(Clone)]
pub struct MatchNotes {
    /// All that decides the match's games, as `key=value` words.
    pub terms: String,
    /// The players' names, by side.
    pub names: Vec<String>,
    pub opening: Option<String>,
    /// A side has lost before the end, and the words for that follow its name.
    pub ending: Option<(Side, String)>,
}

impl MatchNotes {
    pub(super) fn lines(&self) -> impl Iterator<Item = (&'static str, String)> {
        let ending =
            self.ending.as_ref().map(|(side, how)| (ENDING, format!("player {side} {how}")));
        let names = NAMES.into_iter().zip(self.names.clone());
        let opening = self.opening.clone().map(|line| (OPENING, line));
        [(TERMS, self.terms.clone())].into_iter().chain(names).chain(opening).chain(ending)
    }

    /// A save that no match has written has none.
    pub(super) fn read(save: &Save) -> Result<Option<Self>, FileError> {
        let text =
            |key| save.optional_field(key).map(|it| it.map(|it: String| visible(&it).into_owned()));
        let Some(terms) = text(TERMS)? else { return Ok(None) };
        let ending = |line: &str| {
            let (side, how) = split_word(split_word(line).1);
            Some((
                Side::BOTH.into_iter().find(|it| it.to_string() == side)?,
                visible(how).into_owned(),
            ))
        };
        Ok(Some(Self {
            terms,
            names: text(NAMES[0])?.into_iter().chain(text(NAMES[1])?).collect(),
            opening: text(OPENING)?,
            ending: save.has_field(ENDING).then(|| save.field_with(ENDING, ending)).transpose()?,
        }))
    }

    /// Tells who played and how the game began and ended, for the top of a review.
    pub fn in_words(&self) -> String {
        let names =
            Side::BOTH.iter().zip(&self.names).map(|(side, name)| format!("Player {side}: {name}"));
        let opening = self.opening.iter().map(|line| format!("Opening: {line}"));
        let ending = self.ending.iter().map(|(side, how)| format!("Player {side} {how}"));
        Vec::from_iter(names.chain(opening).chain(ending)).join("\n")
    }

    /// A digest stands for some bytes in the terms, so that a record shows no command and stays short.
    pub fn digest(bytes: impl Iterator<Item = u8>) -> String {
        format!("{:08x}", fnv_1a(bytes))
    }
}
