//! What the settings mean, and the `settings` command.

use std::collections::BTreeMap;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::entry::Entry;
use super::session::Session;
use super::stop::{Flow, Stop};
use crate::console::{ColorChoice, quoted};
use crate::files::FileError;
use crate::records::{SettingsFile, words_of};
use crate::words::listed;

const UNSET: &str = "default";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games settings                       Show them all
  cli-games settings keys on               Play by keys, unless --no-keys is given
  cli-games settings reversi.level auto    Meet an opponent as strong as you
  cli-games settings color default         Take a setting away")]
pub struct Request {
    /// keys, narrate, color or GAME.level, and then its value
    #[arg(value_name = "NAME VALUE")]
    words: Vec<String>,
}

/// Each valid setting's value, by its name.
type Settings = BTreeMap<String, String>;

/// Puts the settings in force. A line that is not understood is reported, and left in the file.
pub fn load(games: &[Entry], session: &mut Session) -> Flow {
    match SettingsFile::read() {
        Ok(file) => settings_in(&file, games, session).map(|settings| adopt(settings, session)),
        Err(error) => Ok(session.console.warn(format_args!("warning: {error}"))?),
    }
}

fn adopt(settings: Settings, session: &mut Session) {
    let can_have_keys = session.console.can_open_screen();
    session.change_preferences(|preferences| preferences.set_settings(settings, can_have_keys));
}

fn settings_in(file: &SettingsFile, games: &[Entry], session: &mut Session) -> Flow<Settings> {
    let mut settings = BTreeMap::new();
    for (number, words) in file.entries() {
        match parse(&words, games) {
            Ok((name, value)) => drop(settings.insert(name, value)),
            Err(cause) => {
                let fault = FileError::at(number, cause).in_file(file.path.display());
                session.console.warn(format_args!("warning: {fault}"))?;
            }
        }
    }
    settings.retain(|_, value| value != UNSET);
    Ok(settings)
}

impl Request {
    pub fn run(&self, games: &[Entry], session: &mut Session) -> Flow {
        let (mut file, words) = (SettingsFile::read()?, words_of(&self.words.join(" ")));
        let asked = name_in(&words, games).filter(|(_, rest)| rest.is_empty()).map(|it| it.0);
        let changed = match words.is_empty() || asked.is_some() {
            true => None,
            false => Some(parse(&words, games).map_err(Stop::Invalid)?),
        };
        if let Some((name, value)) = &changed {
            let is_replaced =
                |words: &[String]| name_in(words, games).is_some_and(|it| it.0 == *name);
            file.replace(is_replaced, (value != UNSET).then(|| format!("{name}: {value}")))?;
        }
        let settings = settings_in(&file, games, session)?;
        let wanted = asked.or(changed.map(|(name, _)| name));
        for name in names(games).filter(|name| wanted.as_ref().is_none_or(|wanted| wanted == name))
        {
            session.say(format_args!(
                "{name}: {}",
                settings.get(&name).map_or(UNSET, String::as_str)
            ))?;
        }
        if wanted.is_none() {
            session.console.tip(format_args!(
                "Tip: settings NAME VALUE keeps one, in {}",
                file.path.display()
            ))?;
        }
        if session.console.is_terminal() {
            adopt(settings, session);
        }
        Ok(())
    }
}

fn names(games: &[Entry]) -> impl Iterator<Item = String> {
    let with_levels = games.iter().filter(|it| !it.levels().is_empty());
    let levels = with_levels.map(|it| format!("{}.level", it.name));
    ["keys", "narrate", "color"].map(String::from).into_iter().chain(levels)
}

fn choices(name: &str, games: &[Entry]) -> Vec<PossibleValue> {
    match games.iter().find(|game| name.strip_suffix(".level") == Some(game.name)) {
        Some(game) => game.levels(),
        None if name == "color" => {
            ColorChoice::value_variants().iter().filter_map(ValueEnum::to_possible_value).collect()
        }
        None => [("on", ["yes", "true", "1"]), ("off", ["no", "false", "0"])]
            .map(|(name, others)| PossibleValue::new(name).aliases(others))
            .into(),
    }
}

/// Gives the words that may follow those `given`, for a shell's completion of the command.
pub fn next_words(given: &[&str], games: &[Entry]) -> Vec<String> {
    match given {
        [] => names(games).collect(),
        [name] => {
            let choices = choices(name, games);
            choices.iter().map(PossibleValue::get_name).chain([UNSET]).map(String::from).collect()
        }
        _ => Vec::new(),
    }
}

/// Finds the setting that some words start with, and gives the words after it. A game's name may
/// come before `level` or after it.
fn name_in<'a>(words: &'a [String], games: &[Entry]) -> Option<(String, &'a [String])> {
    let game =
        |word: &str| games.iter().find(|it| it.name == word).map(|it| format!("{}.level", it.name));
    match Vec::from_iter(words.iter().map(String::as_str))[..] {
        [name @ ("keys" | "narrate" | "color"), ..] => Some((name.to_owned(), &words[1..])),
        ["colour", ..] => Some(("color".to_owned(), &words[1..])),
        [name, "level", ..] | ["level", name, ..] => Some((game(name)?, &words[2..])),
        [name, ..] => Some((game(name)?, &words[1..])),
        [] => None,
    }
}

/// Parses a setting's name and value into the form that is kept. An error says what is wrong.
fn parse(words: &[String], games: &[Entry]) -> Result<(String, String), String> {
    let unknown = || {
        format!(
            "{} is no setting; try keys, narrate, color or GAME.level",
            quoted(&words.join(" "))
        )
    };
    let (name, rest) = name_in(words, games).ok_or_else(unknown)?;
    let choices = choices(&name, games);
    let value = rest.join(" ");
    if let Some(choice) = choices.iter().find(|choice| choice.matches(&value, true)) {
        return Ok((name, choice.get_name().to_owned()));
    } else if value == UNSET {
        return Ok((name, value));
    }
    if choices.is_empty() {
        return Err(format!("{name} cannot be set, since that game has no levels"));
    }
    let names = choices.iter().map(|choice| choice.get_name()).chain([UNSET]);
    Err(format!("{name} cannot be {}; try {}", quoted(&value), listed(names, "or")))
}
