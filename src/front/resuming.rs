//! Finds the game that a save or an unfinished game belongs to, and goes on with it.

use std::path::Path;

use super::seating::Seating;
use super::{Choice, Entry, Flow, Session, Stop};
use crate::records::{Ending, Save, Slot, Unfinished};
use crate::words::whole_number;

const HELP: &str = "\
Type a game's number to go on with it, or press Enter for the latest.
menu shows all games, and quit leaves.
";

/// Where a save has come from.
pub enum Origin {
    /// A file, or with a slot the list of unfinished games.
    Kept(Option<Slot>),
    History(Ending),
}

pub fn resume_file(games: &[Entry], path: &Path, seating: &Seating, session: &mut Session) -> Flow {
    resume(games, &Save::open(path)?, None, seating, session)
}

pub fn resume_unfinished(
    games: &[Entry],
    game: &Unfinished,
    seating: &Seating,
    session: &mut Session,
) -> Flow {
    let on_terminal = session.console.is_terminal();
    // A game that was pushed out must not take the place that this one leaves.
    if on_terminal {
        session.autosaves.tidy();
    }
    let (save, slot) = game.open(on_terminal)?;
    resume(games, &save, slot, seating, session)
}

/// `cli-games resume` with no file.
pub fn offer_unfinished(games: &[Entry], seating: &Seating, session: &mut Session) -> Flow {
    let unfinished = session.autosaves.unfinished();
    if unfinished.is_empty() {
        return session.say(NOTHING_TO_RESUME);
    }
    let choices = || {
        let rows = (1..).zip(&unfinished);
        Vec::from_iter(
            rows.map(|(number, game)| Choice::new(format_args!("{number:>3}  {game}"), number)),
        )
    };
    if !session.plays_by_keys() {
        session.say("Unfinished games:")?;
        choices().into_iter().try_for_each(|choice| session.say(choice.label))?;
    }
    loop {
        let line = session.ask_between_games("Resume which game? (Enter = 1): ", HELP, &choices)?;
        match pick_unfinished(&unfinished, &line.ok_or(Stop::Exit)?) {
            Ok(game) => {
                session.say("")?;
                return resume_unfinished(games, game, seating, session);
            }
            Err(message) => session.say(message)?,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// The latest of each game, and older ones only while the list is short.
    Short,
    Whole,
}

/// As the lines to type at the menu.
pub fn list_unfinished(unfinished: &[Unfinished], listing: Listing, session: &mut Session) -> Flow {
    const SHORT_LIST: usize = 6;
    let has_later = |&index: &usize| {
        unfinished[..index].iter().any(|later| later.game() == unfinished[index].game())
    };
    let (older, mut shown): (Vec<_>, Vec<_>) = (0..unfinished.len()).partition(has_later);
    let room = match listing {
        Listing::Short => SHORT_LIST.saturating_sub(shown.len()),
        Listing::Whole => older.len(),
    };
    shown.extend(older.into_iter().take(room));
    shown.sort_unstable();
    for &index in &shown {
        session.say(unfinished_row(index + 1, &unfinished[index]))?;
    }
    match unfinished.len() - shown.len() {
        0 => Ok(()),
        left_out => session.say(format_args!("    resume all   list these and {left_out} more")),
    }
}

pub fn unfinished_row(number: usize, game: &Unfinished) -> String {
    format!("    resume {number:<5} {game}")
}

const NOTHING_TO_RESUME: &str = "There is nothing to resume.";

/// The game with a typed number, or the latest for none. The error is the message to show.
pub fn pick_unfinished<'a>(
    unfinished: &'a [Unfinished],
    number: &str,
) -> Result<&'a Unfinished, &'static str> {
    if unfinished.is_empty() {
        return Err(NOTHING_TO_RESUME);
    }
    let number = if number.is_empty() { Some(1) } else { whole_number(number) };
    let found = (1..).zip(unfinished).find(|(listed, _)| Some(*listed) == number);
    found.map(|(_, game)| game).ok_or("Please enter the number of an unfinished game!")
}

fn resume(
    games: &[Entry],
    save: &Save,
    slot: Option<Slot>,
    seating: &Seating,
    session: &mut Session,
) -> Flow {
    (entry_of(games, save)?.resume)(save, Origin::Kept(slot), seating, session)
}

pub fn entry_of<'a>(games: &'a [Entry], save: &Save) -> anyhow::Result<&'a Entry> {
    let entry = save.field_with("game", |name| games.iter().find(|entry| entry.name == name));
    entry.map_err(|fault| fault.in_file(save.name()))
}
