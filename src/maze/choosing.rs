//! The prompt that offers the built-in maps, and takes `random`, a file, a folder or a pasted map.

use super::built_in::{BuiltIn, MAPS};
use super::engine::Difficulty;
use super::format::{MapReader, is_header};
use super::loading::{self, random_map};
use super::pack::Pack;
use super::sight::check_size_for_fog;
use super::state::Map;
use crate::console::visible;
use crate::files::{Fault, typed_path};
use crate::front::{Choice, Flow, Session, Stop};
use crate::words::whole_number;

pub enum Chosen {
    Map(Map),
    Pack(Pack),
}

impl Chosen {
    /// Refuses what is too large to play in fog.
    pub fn for_play(self, has_fog: bool) -> Result<Self, String> {
        match &self {
            Self::Map(map) if has_fog => check_size_for_fog(map)?,
            Self::Pack(pack) if has_fog => pack.maps().try_for_each(check_size_for_fog)?,
            _ => {}
        }
        Ok(self)
    }
}

/// `None` if the player gave up.
pub fn choose_map(
    offer: &BuiltIn,
    has_fog: bool,
    help: &str,
    session: &mut Session,
) -> Flow<Option<Chosen>> {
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
    while let Some(line) = session.ask_between_games(&prompt, help, &choices)? {
        let chosen = if line.is_empty() {
            Ok(Chosen::Map(offer.map()))
        } else if is_header(&line) {
            let Some(pasted) = read_pasted(line, help, session)? else { break };
            pasted
                .map(Chosen::Map)
                .map_err(|fault| format!("error: {}", fault.in_file("pasted map")))
        } else {
            typed_map(&line, has_fog, session)?
        };
        match chosen.and_then(|it| it.for_play(has_fog).map_err(|cause| format!("error: {cause}")))
        {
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
fn typed_map(line: &str, has_fog: bool, session: &mut Session) -> Flow<Result<Chosen, String>> {
    let (lower_case, seed) = (line.to_ascii_lowercase(), session.seed());
    let numbered = |number| (1..).zip(MAPS).find(|(listed, _)| *listed == number);
    let words: Vec<&str> = lower_case.split_whitespace().collect();
    let path = typed_path(line);
    let map = match (&words[..], whole_number(line), BuiltIn::named(line)) {
        (["random"], ..) => Ok(random_map(Difficulty::Medium, seed, has_fog)),
        (["random", level], ..) => clap::ValueEnum::from_str(level, true)
            .map(|level| random_map(level, seed, has_fog))
            .map_err(|_| "Please enter easy, medium or hard as the level!".to_owned()),
        (_, Some(number), _) => numbered(number)
            .map(|(_, built_in)| built_in.map())
            .ok_or_else(|| format!("Please enter a map's number, from 1 to {}!", MAPS.len())),
        (.., Some(built_in)) => Ok(built_in.map()),
        _ if loading::names_pack(&path) => {
            return Ok(Pack::read(&path).map(Chosen::Pack).map_err(|it| format!("error: {it}")));
        }
        _ => match loading::load(&path, session) {
            Err(Stop::Refused(error)) => Err(format!("error: {error}")),
            loaded => Ok(loaded?.map),
        },
    };
    Ok(map.map(Chosen::Map))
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
            return Ok(Some(reader.finish().map(|file| file.map)));
        }
        let Some(next) = session.ask_between_games("", help, &Vec::new)? else { return Ok(None) };
        (line, number) = (next, number + 1);
    }
}

/// Stops early at a line that is no row. Returns `false` if the player gave up.
fn skip_rows(count: usize, help: &str, session: &mut Session) -> Flow<bool> {
    for _ in 0..count {
        match session.ask_between_games("", help, &Vec::new)? {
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
