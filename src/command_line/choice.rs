//! Reads a line typed at the menu as the arguments that it stands for.

use std::path::Path;

use clap::{Arg, Command, ValueEnum};

use super::grammar::{HISTORY, PRACTICE, RESUME, REVIEW, SETTINGS, STATS, grammar};
use super::{Request, parse};
use crate::console::visible;
use crate::files::typed_path;
use crate::front::Entry;
use crate::model::Level;

/// A game's number or name, or a command, then its arguments, of which a level needs no
/// `--level`. The error is a one-line message.
pub fn parse_choice(games: &'static [Entry], line: &str) -> Result<Request, String> {
    let mut words = split_words(line).into_iter().peekable();
    let mut choice = words.next().unwrap_or_default().to_ascii_lowercase();
    // A name may be typed as it is written, with a space in it.
    let completes =
        |word: &String| games.iter().any(|entry| entry.name == format!("{choice}{word}"));
    choice.extend(words.next_if(completes));
    let chosen =
        games.iter().find(|entry| entry.name == choice || entry.number.to_string() == choice);
    // The other games are left out, since their grammar costs more than many moves of play.
    let (name, games) = match chosen {
        Some(entry) => (entry.name, std::slice::from_ref(entry)),
        None if choice == RESUME => (RESUME, &games[..0]),
        None => match [REVIEW, PRACTICE, STATS, HISTORY, SETTINGS].iter().find(|it| **it == choice)
        {
            Some(command) => (*command, games),
            None => return Err("Please enter a game's number or name!".to_owned()),
        },
    };
    let grammar = grammar(games);
    let options = || {
        grammar
            .get_arguments()
            .chain(grammar.find_subcommand(name).into_iter().flat_map(Command::get_arguments))
    };
    let option = |long: &str| options().find(|option| option.get_long() == Some(long));
    let levels =
        option("level").filter(|_| name != RESUME).map_or(Vec::new(), Arg::get_possible_values);
    let takes_value = |word: &str| {
        let option = word.strip_prefix("--").and_then(|long| option(&long.to_ascii_lowercase()));
        option.is_some_and(|option| option.get_action().takes_values())
    };
    let mut follows_option = false;
    let arguments = words.map(|word| {
        let is_value = std::mem::replace(&mut follows_option, takes_value(&word));
        let is_level = levels.iter().any(|level| level.matches(&word, true))
            || (chosen.is_some() && Level::from_str(&word, true).is_ok());
        if word.starts_with("--") {
            // What follows `=` may be a command, whose letter case matters.
            let (option, value) = word.split_at(word.find('=').unwrap_or(word.len()));
            (option.to_ascii_lowercase() + value).into()
        } else if is_level && !is_value && !Path::new(&word).is_file() {
            format!("--level={word}").into()
        } else {
            typed_path(&word).into()
        }
    });
    parse(games, [name.into()].into_iter().chain(arguments).collect())
        .map_err(|error| visible(error.to_string().lines().next().unwrap_or_default()).into_owned())
}

/// Splits at spaces, except within a word that starts with a quote, which keeps its quotes.
fn split_words(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let closing_quote = matches!(first, '"' | '\'').then(|| rest[1..].find(first)).flatten();
        let end = match closing_quote {
            Some(length) => length + 2,
            None => rest.find(char::is_whitespace).unwrap_or(rest.len()),
        };
        words.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command_line::Action;

    #[test]
    fn a_name_may_have_its_space() {
        let request = parse_choice(crate::GAMES, "Connect 4 --level easy");
        assert!(matches!(
            request,
            Ok(Request { action: Action::Play(Entry { number: 1, .. }, _), .. })
        ));
    }

    #[test]
    fn quotes_hold_a_file_name_together() {
        let words = split_words(r#" maze  "my maps/é.txt" it's 'open"#);
        assert_eq!(words, ["maze", r#""my maps/é.txt""#, "it's", "'open"]);
    }
}
