//! Finds the game that a save or an unfinished game belongs to, and goes on with it.

use std::collections::HashSet;
use std::path::Path;

use anyhow::anyhow;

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

/// The `resume` command. Where no file has the name, it takes a number or `all`, as the menu does.
pub fn resume_named(
    games: &[Entry],
    name: Option<&Path>,
    seating: &Seating,
    session: &mut Session,
) -> Flow {
    let Some(path) = name else { return offer_unfinished(games, seating, session) };
    match path.to_str().filter(|_| !path.exists()) {
        Some("all") if !seating.is_json => offer_unfinished(games, seating, session),
        Some(number) if whole_number(number).is_some() => {
            let unfinished = find_unfinished(session)?;
            let missing = |_| anyhow!("{number}: there is no such file or unfinished game");
            let game = pick_unfinished(&unfinished, number).map_err(missing)?;
            resume_unfinished(games, game, seating, session)
        }
        _ => resume(games, &Save::open(path)?, None, seating, session),
    }
}

pub fn resume_unfinished(
    games: &[Entry],
    game: &Unfinished,
    seating: &Seating,
    session: &mut Session,
) -> Flow {
    let (save, slot) = game.open(session.console.is_terminal())?;
    resume(games, &save, slot, seating, session)
}

/// The games on offer. It warns of each that cannot be read.
pub fn find_unfinished(session: &mut Session) -> Flow<Vec<Unfinished>> {
    session.autosaves.warnings().iter().try_for_each(|warning| session.console.warn(warning))?;
    Ok(session.autosaves.unfinished())
}

/// `cli-games resume` with no file.
fn offer_unfinished(games: &[Entry], seating: &Seating, session: &mut Session) -> Flow {
    let unfinished = find_unfinished(session)?;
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
    let mut kinds = HashSet::new();
    let has_later = |&index: &usize| !kinds.insert(unfinished[index].game());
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
