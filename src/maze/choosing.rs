//! The prompt that offers the built-in maps, and takes `random`, a path or a pasted map.

use super::built_in::{BuiltIn, MAPS};
use super::engine::Difficulty;
use super::format::{MapReader, is_header};
use super::loading::{self, random_map};
use super::state::Map;
use crate::console::visible;
use crate::files::{Fault, typed_path};
use crate::front::{Choice, Flow, Session, Stop};
use crate::words::whole_number;

/// `None` if the player gave up.
pub fn choose_map(offer: &BuiltIn, help: &str, session: &mut Session) -> Flow<Option<Map>> {
    if !session.plays_by_keys() {
        built_in_choices(offer).try_for_each(|choice| session.say(choice.label))?;
        session.say(
            "\nType a number, a name, random (easy, medium or hard) or a path, or paste a map.",
        )?;
    }
    let choices = || {
        let variants = ["easy", "medium", "hard"].map(String::from).into();
        let random = Choice { variants, ..Choice::new("    random       A new map", "random") };
        built_in_choices(offer).chain([random]).collect()
    };
    let prompt = format!("Choose a map (Enter = {}): ", offer.name);
    while let Some(line) = session.ask_between_games(&prompt, help, choices)? {
        let chosen = if line.is_empty() {
            Ok(offer.map())
        } else if is_header(&line) {
            let Some(pasted) = read_pasted(line, help, session)? else { break };
            pasted.map_err(|fault| format!("error: {}", fault.in_file("pasted map")))
        } else {
            typed_map(&line, session)?
        };
        match chosen {
            Ok(map) => return session.say("").map(|()| Some(map)),
            Err(message) => session.say(visible(&message))?,
        }
    }
    Ok(None)
}

fn built_in_choices(offer: &BuiltIn) -> impl Iterator<Item = Choice> {
    (1..).zip(MAPS).map(|(number, BuiltIn { name, summary, .. })| {
        let label = format!("{number:>2}  {name:<12} {summary}");
        Choice { is_offered: *name == offer.name, ..Choice::new(label, name) }
    })
}

/// The error is the message to show.
fn typed_map(line: &str, session: &mut Session) -> Flow<Result<Map, String>> {
    let (lower_case, seed) = (line.to_ascii_lowercase(), session.seed());
    let numbered = |number| (1..).zip(MAPS).find(|(listed, _)| *listed == number);
    let words: Vec<&str> = lower_case.split_whitespace().collect();
    Ok(match (&words[..], whole_number(line), BuiltIn::named(line)) {
        (["random"], ..) => Ok(random_map(Difficulty::Medium, seed)),
        (["random", level], ..) => clap::ValueEnum::from_str(level, true)
            .map(|level| random_map(level, seed))
            .map_err(|_| "Please enter easy, medium or hard as the level!".to_owned()),
        (_, Some(number), _) => numbered(number)
            .map(|(_, built_in)| built_in.map())
            .ok_or_else(|| format!("Please enter a map's number, from 1 to {}!", MAPS.len())),
        (.., Some(built_in)) => Ok(built_in.map()),
        _ => match loading::load(&typed_path(line), session) {
            Err(Stop::Refused(error)) => Err(format!("error: {error}")),
            loaded => Ok(loaded?),
        },
    })
}

/// `None` if the player gave up.
fn read_pasted(
    header: String,
    help: &str,
    session: &mut Session,
) -> Flow<Option<Result<Map, Fault>>> {
    let mut reader = MapReader::default();
    let (mut line, mut number) = (header, 1);
    loop {
        if let Err(fault) = reader.feed(number, &line) {
            // The rest of the paste is on its way, and must not be taken for further choices.
            let rows_to_come = if is_row_like(&line) { reader.rows_unseen() } else { 0 };
            return skip_rows(rows_to_come, help, session)
                .map(|stayed| stayed.then_some(Err(fault)));
        }
        if reader.is_complete() {
            session.console.skip_blank_lines();
            return Ok(Some(reader.finish()));
        }
        let Some(next) = session.ask_between_games("", help, Vec::new)? else { return Ok(None) };
        (line, number) = (next, number + 1);
    }
}

/// Stops early at a line that is no row. Returns `false` if the player gave up.
fn skip_rows(count: usize, help: &str, session: &mut Session) -> Flow<bool> {
    for _ in 0..count {
        match session.ask_between_games("", help, Vec::new)? {
            None => return Ok(false),
            Some(line) if is_row_like(&line) => {}
            Some(_) => break,
        }
    }
    Ok(true)
}

fn is_row_like(line: &str) -> bool {
    line.contains(['#', '.', 'X', '@'])
}
