//! Composes a save, and writes it without harming what was there.

use std::fs::File;
use std::path::Path;

use super::{
    CHECK, END, MAX_BYTES, MOVES, NOTES, OPENING, SIGNATURE, START, Save, SavedStart, Setup,
    UNDONE, VERSION, checksum, player_key, too_large,
};
use crate::console::Text;
use crate::files::{self, Fault, TextFile};
use crate::model::{Match, Seat, Seed, Side};
use crate::records::Notes;

/// Only an unfinished game in the state folder has `notes`, so any other save tells only of its moves.
pub fn compose<G: Setup>(game: &G, current: &Match<G::State>, notes: Option<Notes>) -> String {
    let Match { history, seed, seats, .. } = current;
    let (played, mut start) = (history.played(), game.save(history.start()));
    if history.opening() > 0 {
        start.options.push((OPENING, history.opening().to_string()));
    }
    let mut text = heading(G::NAME, played.len(), *seed, &seats[..G::SAVED_SEATS], start, notes);
    for next in played {
        text.line(next);
    }
    if !history.undone().is_empty() {
        text.line(UNDONE);
    }
    for next in history.undone() {
        text.line(next);
    }
    sealed(&text)
}

/// All that comes before the first move.
fn heading(
    game: &str,
    played: usize,
    seed: Seed,
    seats: &[Seat],
    start: SavedStart,
    notes: Option<Notes>,
) -> Text {
    let mut text = Text::new(false);
    text.line(format_args!("{SIGNATURE} {VERSION}\ngame: {game}\nplayed: {played}\nseed: {seed}"));
    for (side, seat) in Side::BOTH.into_iter().zip(seats) {
        let who = if let Seat::Computer(level) = seat { level.to_string() } else { "human".into() };
        text.line(format_args!("{}: {who}", player_key(side)));
    }
    for (key, value) in start.options {
        text.line(format_args!("{key}: {value}"));
    }
    if let Some(notes) = notes {
        text.line(format_args!("{NOTES}: {notes}"));
    }
    if !start.position.is_empty() {
        text.line(START);
        text.push(start.position);
    }
    text.line(MOVES);
    text
}

fn sealed(text: &Text) -> String {
    // No final newline, so that a cut at any byte spoils the last word.
    format!("{}{CHECK} {:08x}\n{END}", text.as_str(), checksum(text.as_str()))
}

/// Refuses a save that is too large to be read back.
pub fn check_size(text: &str) -> Result<(), Fault> {
    if text.len() < MAX_BYTES { Ok(()) } else { Err(Fault::new(too_large())) }
}

pub fn write_file(path: &Path, text: &str) -> Result<(), Fault> {
    check_size(text)?;
    let is_save = |path: &Path| {
        let file = TextFile::new(File::open(path)?);
        Ok(file.is_ok_and(Save::is_signed))
    };
    files::write_over(path, text.as_bytes(), "a save", is_save)
}
