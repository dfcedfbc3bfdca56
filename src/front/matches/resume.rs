//! Finds a stopped match among its records, and reads the games that it has played.

use std::path::Path;

use anyhow::{Context, anyhow};

use super::job::Played;
use super::plan::Plan;
use crate::files::FileError;
use crate::front::entry::Entry;
use crate::model::Seed;
use crate::records::{MatchFolder, MatchNotes, Save};

/// Gives the records of the latest match that has the plan's terms, and gives the plan that match's
/// seed unless one is `given`. A match that was stopped in its first game has left none.
pub fn find(
    folder: &Path,
    plan: &mut Plan,
    given: Option<Seed>,
) -> anyhow::Result<Option<MatchFolder>> {
    let (own_seed, mut refusal) = (plan.seed, None);
    for (records, first) in MatchFolder::all_in(folder) {
        // A damaged record must not hide the rest, so the next few are tried too.
        let mut tries = (0..10).map(|later| open(&records.path(first.saturating_add(later))));
        let first = tries.next().expect("the range is not empty");
        let opened = first.or_else(|error| tries.find_map(Result::ok).ok_or(error));
        let checked = opened.and_then(|(_, notes)| {
            let seed = value_of("seed", &notes.terms).and_then(|seed| seed.parse().ok());
            plan.seed = given.or(seed).unwrap_or(own_seed);
            compare(&notes.terms, &plan.terms()).map_err(|fault| fault.in_file(folder.display()))
        });
        match checked {
            Ok(()) => return Ok(Some(records)),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    refusal.map_or(Ok(None), Err)
}

/// Reads the game with this number from its record.
pub fn recall(path: &Path, number: usize, entry: &Entry, plan: &Plan) -> anyhow::Result<Played> {
    let ((save, notes), named) = (open(path)?, |fault: FileError| fault.in_file(path.display()));
    let mut game = (entry.restore)(&save).map_err(named)?;
    game.given_up = notes.ending.as_ref().map(|(side, _)| *side);
    let is_this_game =
        game.seed() == plan.seed_of(number) && notes.names == plan.names_in(plan.fixture(number));
    if notes.terms != plan.terms() || !is_this_game || !game.is_finished() {
        return Err(named(FileError::new("it is not that game of this match")));
    }
    Ok(Played::of(&game, number, plan, notes))
}

fn open(path: &Path) -> anyhow::Result<(Save, MatchNotes)> {
    let save = Save::open(path)?;
    let notes = save.match_notes().map_err(|fault| fault.in_file(path.display()))?;
    let notes = notes
        .with_context(|| anyhow!("{}: it does not say how its match was played", path.display()))?;
    Ok((save, notes))
}

/// Names the first term in which a stored match differs from the one that is asked for.
fn compare<'a>(stored: &'a str, asked: &'a str) -> Result<(), FileError> {
    let key_of = |word: &'a str| word.split('=').next().unwrap_or(word);
    let [own, other] = [stored, asked].map(|terms| terms.split(' ').chain([""]));
    let Some((own, other)) = own.zip(other).find(|(own, other)| own != other) else {
        return Ok(());
    };
    let key =
        key_of(if own.is_empty() || value_of(key_of(own), asked).is_some() { other } else { own });
    let difference = match (key, value_of(key, stored)) {
        ("game", Some(game)) => format!("is one of {game}"),
        ("players", _) => "has other players, names or commands".to_owned(),
        ("files", _) => "was played before a program's file changed".to_owned(),
        ("board", _) => "has other options of the game".to_owned(),
        ("openings", Some(_)) => "has other --openings".to_owned(),
        ("gauntlet", Some(_)) => "has --gauntlet".to_owned(),
        (_, Some(value)) => format!("has --{key} {value}"),
        (_, None) => format!("has no --{key}"),
    };
    Err(FileError::new(format!("the match there {difference}, so this one cannot go on from it")))
}

fn value_of<'a>(key: &str, terms: &'a str) -> Option<&'a str> {
    terms.split(' ').find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
}
