//! What the settings mean, and the `settings` command.

use std::collections::BTreeMap;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::entry::Entry;
use super::keymap::{Keymap, Layout, actions_of};
use super::session::Session;
use super::stop::{Flow, Stop};
use crate::console::{ColorChoice, Key, quoted, visible};
use crate::files::FileError;
use crate::records::{SettingsFile, words_of};
use crate::words::{listed, whole_number};

const UNSET: &str = "default";
const MOST_MILLISECONDS: u64 = 1000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games settings                       Show them all
  cli-games settings keys on               Play by keys, unless --no-keys is given
  cli-games settings reversi.level auto    Meet an opponent as strong as you
  cli-games settings keys.layout vim       Steer by h, j, k and l
  cli-games settings keys.tetris.hold e    Give one action another key
  cli-games settings color default         Take a setting away")]
pub struct Request {
    /// A name such as keys, color, GAME.level or keys.GAME.ACTION, and then its value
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
        // In the file these signs separate and start a comment, so they would be lost in silence.
        if self.words.len() > 1 && self.words.last().is_some_and(|last| last == ":" || last == "#")
        {
            return Err(Stop::Misused("no setting can be : or #"));
        }
        let asked = name_in(&words, games).filter(|(_, rest)| rest.is_empty()).map(|it| it.0);
        let changed = match words.is_empty() || asked.is_some() {
            true => None,
            false => Some(parse(&words, games).map_err(Stop::Invalid)?),
        };
        if let Some((name, value)) = &changed {
            check_key_is_free(name, value, &file, games)?;
            let is_replaced =
                |words: &[String]| name_in(words, games).is_some_and(|it| it.0 == *name);
            file.replace(is_replaced, (value != UNSET).then(|| format!("{name}: {value}")))?;
        }
        let settings = settings_in(&file, games, session)?;
        let wanted = asked.or(changed.map(|(name, _)| name));
        // There are too many keys to list, so only those that have been set are.
        let bound = key_names(games).filter(|name| settings.contains_key(name));
        let all = || Vec::from_iter(names(games).chain(bound));
        for name in wanted.clone().map_or_else(all, |name| vec![name]) {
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

/// Refuses a key that another setting has given to an action of the same game.
fn check_key_is_free(name: &str, key: &str, file: &SettingsFile, games: &[Entry]) -> Flow {
    let game_of = |name: &str| Some(name.strip_prefix("keys.")?.split_once('.')?.0.to_owned());
    let mut others = file.entries().filter_map(|(_, words)| parse(&words, games).ok());
    let is_rival = |(other, value): &(String, String)| {
        other != name && value == key && game_of(other) == game_of(name)
    };
    match others.find(is_rival).filter(|_| game_of(name).is_some() && key != UNSET) {
        Some((other, _)) => {
            Err(Stop::Invalid(format!("{} is the key of {other} already", quoted(key))))
        }
        None => Ok(()),
    }
}

fn names(games: &[Entry]) -> impl Iterator<Item = String> {
    let with_levels = games.iter().filter(|it| !it.levels().is_empty());
    let levels = with_levels.map(|it| format!("{}.level", it.name));
    let on_screen = ["keys.layout", "keys.delay", "keys.rate", "motion"].map(String::from);
    ["keys", "narrate", "color"].map(String::from).into_iter().chain(levels).chain(on_screen)
}

fn action_names(game: &Entry) -> Vec<&'static str> {
    Keymap::new(&actions_of(game.facts), Layout::Arrows).names().collect()
}

fn key_names(games: &[Entry]) -> impl Iterator<Item = String> {
    games.iter().flat_map(|game| {
        action_names(game).into_iter().map(|action| format!("keys.{}.{action}", game.name))
    })
}

/// A setting that takes a number or a key has no list of choices.
fn choices(name: &str, games: &[Entry]) -> Vec<PossibleValue> {
    fn of<T: ValueEnum>() -> Vec<PossibleValue> {
        T::value_variants().iter().filter_map(ValueEnum::to_possible_value).collect()
    }
    match name {
        "color" => of::<ColorChoice>(),
        "keys.layout" => of::<Layout>(),
        "keys" | "narrate" | "motion" => {
            [("on", ["yes", "true", "1"]), ("off", ["no", "false", "0"])]
                .map(|(name, others)| PossibleValue::new(name).aliases(others))
                .into()
        }
        _ => {
            let game = games.iter().find(|game| name.strip_suffix(".level") == Some(game.name));
            game.map_or(Vec::new(), Entry::levels)
        }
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
        ["keys", name @ ("layout" | "delay" | "rate"), ..] => {
            Some((format!("keys.{name}"), &words[2..]))
        }
        // An action's name may have several words, and start with another's.
        ["keys", _, _, ..] => {
            let named = key_names(games).map(|name| (words_of(&name), name));
            let found = named.filter(|it| words.starts_with(&it.0)).max_by_key(|it| it.0.len());
            found.map(|(parts, name)| (name, &words[parts.len()..]))
        }
        [name @ ("keys" | "narrate" | "color" | "motion"), ..] => {
            Some((name.to_owned(), &words[1..]))
        }
        ["colour", ..] => Some(("color".to_owned(), &words[1..])),
        [name, "level", ..] | ["level", name, ..] => Some((game(name)?, &words[2..])),
        [name, ..] => Some((game(name)?, &words[1..])),
        [] => None,
    }
}

/// Parses a setting's name and value into the form that is kept. An error says what is wrong.
fn parse(words: &[String], games: &[Entry]) -> Result<(String, String), String> {
    let (name, rest) = name_in(words, games).ok_or_else(|| unknown(words, games))?;
    let (choices, value) = (choices(&name, games), rest.join(" "));
    let (kept, wanted) = match name.as_str() {
        _ if value == UNSET => return Ok((name, value)),
        "keys.delay" | "keys.rate" => (
            whole_number(&value).filter(|&it| it <= MOST_MILLISECONDS).map(|it| it.to_string()),
            format!("0 to {MOST_MILLISECONDS} milliseconds"),
        ),
        _ if choices.is_empty() && name.starts_with("keys.") => {
            // The command line and the help must always be within reach.
            let is_free =
                |key: &Key| !matches!(key, Key::Char(':' | '?')) && visible(&value) == value;
            let key = value.replace("escape", "esc").to_lowercase().parse().ok().filter(is_free);
            let wanted = "a character but :, ? and #, or space, enter, tab, backspace or esc";
            (key.map(|key| key.to_string().to_lowercase()), wanted.to_owned())
        }
        _ if choices.is_empty() => {
            return Err(format!("{name} cannot be set, since that game has no levels"));
        }
        _ => {
            let choice = choices.iter().find(|choice| choice.matches(&value, true));
            let names = choices.iter().map(PossibleValue::get_name).chain([UNSET]);
            (choice.map(|choice| choice.get_name().to_owned()), listed(names, "or"))
        }
    };
    let kept = kept.ok_or_else(|| format!("{name} cannot be {}; try {wanted}", quoted(&value)))?;
    Ok((name, kept))
}

fn unknown(words: &[String], games: &[Entry]) -> String {
    let is_named = |game: &&Entry| words.starts_with(&["keys".to_owned(), game.name.to_owned()]);
    let wanted = match games.iter().find(is_named) {
        Some(game) => format!("one of the actions {}", listed(action_names(game), "or")),
        None if words.first().is_some_and(|word| word == "keys") => {
            "keys.layout, keys.delay, keys.rate or keys.GAME.ACTION".to_owned()
        }
        None => "keys, narrate, color or GAME.level".to_owned(),
    };
    format!("{} is no setting; try {wanted}", quoted(&words.join(" ")))
}
