//! Composes a save, and writes it without harming what was there.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;

use super::{
    CHECK, CLOCKS, END, Header, MAX_BYTES, MOVES, MatchNotes, NAMES, NOTES, OPENING, SET_UP,
    SIGNATURE, START, Save, SavedStart, TWO_PEOPLE, UNDONE, VERSION, checksum, player_key,
    too_large,
};
use crate::console::Text;
use crate::files::{self, FileError, TextFile};
use crate::model::{Seat, Side};
use crate::records::Notes;

/// Composes the save of a game that names so many players. The `moves` go on with any that were
/// undone. Only an unfinished game in the state folder has `notes`.
pub fn compose(
    (game, saved_seats): (&str, usize),
    Header { seed, seats, played, opening, is_set_up, names, clocks, has_two_people, match_notes }: Header,
    start: SavedStart,
    notes: Option<Notes>,
    moves: &mut dyn Iterator<Item = &dyn Display>,
) -> String {
    let mut text = Text::new(false);
    text.line(format_args!("{SIGNATURE} {VERSION}\ngame: {game}\nplayed: {played}\nseed: {seed}"));
    for (side, seat) in Side::BOTH.into_iter().zip(seats).take(saved_seats) {
        let who = if let Seat::Computer(level) = seat { level.to_string() } else { "human".into() };
        text.line(format_args!("{}: {who}", player_key(side)));
    }
    let opening = (opening > 0).then(|| (OPENING, opening.to_string()));
    let set_up = is_set_up.then(|| (SET_UP, "yes".to_owned()));
    let notes = notes.map(|notes| (NOTES, notes.to_string()));
    let names = names.map(|names| (NAMES, names.to_string()));
    let clocks = clocks.map(|clocks| (CLOCKS, clocks.to_string()));
    let two_people = has_two_people.then(|| (TWO_PEOPLE, "yes".to_owned()));
    let optional = [opening, set_up, names, clocks, two_people, notes].into_iter().flatten();
    let of_match = match_notes.iter().flat_map(MatchNotes::lines);
    for (key, value) in start.options.into_iter().chain(optional).chain(of_match) {
        text.line(format_args!("{key}: {value}"));
    }
    if !start.position.is_empty() {
        text.line(START);
        text.push(start.position);
    }
    text.line(MOVES);
    for (index, next) in moves.enumerate() {
        if index == played {
            text.line(UNDONE);
        }
        text.line(next);
    }
    // The text has no final newline, so that a cut at any byte spoils the last word.
    format!("{}{CHECK} {:08x}\n{END}", text.as_str(), checksum(text.as_str()))
}

/// Refuses a save that is too large to be read back.
pub fn check_size(text: &str) -> Result<(), FileError> {
    if text.len() < MAX_BYTES { Ok(()) } else { Err(FileError::new(too_large())) }
}

pub fn write_file(path: &Path, text: &str) -> Result<(), FileError> {
    check_size(text)?;
    let is_save = |path: &Path| {
        let file = TextFile::new(File::open(path)?);
        Ok(file.is_ok_and(Save::is_signed))
    };
    files::write_over(path, text.as_bytes(), "a save", is_save)
}
