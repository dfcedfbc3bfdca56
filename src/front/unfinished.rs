//! The `resume` command, and the list of unfinished games that it and the menu offer.

use std::collections::HashSet;
use std::path::Path;

use anyhow::anyhow;

use super::dialogs::MenuItem;
use super::entry::Entry;
use super::launch::{Origin, resume};
use super::player_options::PlayerOptions;
use super::questions::ask_between_games;
use super::session::Session;
use super::stop::{Flow, Stop};
use crate::records::{Save, Unfinished};
use crate::words::whole_number;

const HELP: &str = "\
Type a game's number to go on with it, or press Enter for the latest.
menu shows all games, and quit leaves.
";

/// Resumes a file. If no file has the name, it may be a number or `all`, as at the menu.
pub fn resume_named(
    games: &[Entry],
    name: Option<&Path>,
    players: &PlayerOptions,
    session: &mut Session,
) -> Flow {
    let Some(path) = name else { return offer_unfinished(games, players, session) };
    match path.to_str().filter(|_| !path.exists()) {
        Some("all") if !players.is_json => offer_unfinished(games, players, session),
        Some(number) if whole_number(number).is_some() => {
            let unfinished = find_unfinished(session)?;
            let missing = |_| anyhow!("{number}: there is no such file or unfinished game");
            let game = pick_unfinished(&unfinished, number).map_err(missing)?;
            resume_unfinished(games, game, players, session)
        }
        _ => resume(games, &Save::open(path)?, Origin::Kept(None), players, session),
    }
}

pub fn resume_unfinished(
    games: &[Entry],
    game: &Unfinished,
    players: &PlayerOptions,
    session: &mut Session,
) -> Flow {
    let (save, file) = game.open(session.console.is_terminal())?;
    resume(games, &save, Origin::Kept(file), players, session)
}

/// Finds the games on offer, and warns of each that cannot be read.
pub fn find_unfinished(session: &mut Session) -> Flow<Vec<Unfinished>> {
    session.autosaves.warnings().iter().try_for_each(|warning| session.console.warn(warning))?;
    Ok(session.autosaves.unfinished())
}

fn offer_unfinished(games: &[Entry], players: &PlayerOptions, session: &mut Session) -> Flow {
    let unfinished = find_unfinished(session)?;
    if unfinished.is_empty() {
        return session.say(NOTHING_TO_RESUME);
    }
    let choices = || {
        let rows = (1..).zip(&unfinished);
        Vec::from_iter(
            rows.map(|(number, game)| MenuItem::new(format_args!("{number:>3}  {game}"), number)),
        )
    };
    if !session.plays_by_keys() {
        session.say("Unfinished games:")?;
        choices().into_iter().try_for_each(|choice| session.say(choice.label))?;
    }
    loop {
        let line =
            ask_between_games(("Resume which game? (Enter = 1): ", HELP), &choices, session)?;
        match pick_unfinished(&unfinished, &line.ok_or(Stop::Exit)?) {
            Ok(game) => {
                session.say("")?;
                return resume_unfinished(games, game, players, session);
            }
            Err(message) => session.say(message)?,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// The list has the latest game of each kind, and older ones only while it is short.
    Short,
    Whole,
}

/// Lists the games as the lines to type at the menu.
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

/// The menu on the screen has three rows for unfinished games, so that it fits 24 rows.
pub fn as_menu_items(unfinished: &[Unfinished]) -> Vec<MenuItem> {
    const ROWS: usize = 3;
    let shown = if unfinished.len() > ROWS { ROWS - 1 } else { ROWS };
    let items = (1..).zip(unfinished).take(shown).map(|(number, game)| {
        MenuItem::new(unfinished_row(number, game), format_args!("resume {number}"))
    });
    let all = format!("    resume all   Choose among all {} unfinished games", unfinished.len());
    items.chain((unfinished.len() > ROWS).then(|| MenuItem::new(all, "resume all"))).collect()
}

fn unfinished_row(number: usize, game: &Unfinished) -> String {
    format!("    resume {number:<5} {game}")
}

const NOTHING_TO_RESUME: &str = "There is nothing to resume.";

/// Finds the game with a typed number, or else the latest. The error is the message to show.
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
