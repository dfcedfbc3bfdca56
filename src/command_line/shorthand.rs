//! Spells out what may be typed more briefly, at the menu and as arguments alike: a game's number,
//! its name in any letter case or with a space, and a level without `--level`.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, Command, ValueEnum};

use super::grammar::RESUME;
use crate::front::Entry;
use crate::model::Level;

/// The game that a word names, and whether its name takes in the `next` word too.
pub fn named_game(
    games: &'static [Entry],
    word: &str,
    next: &str,
) -> Option<(&'static Entry, bool)> {
    games.iter().find_map(|game| {
        let is_alone = game.name.eq_ignore_ascii_case(word) || game.number.to_string() == word;
        let is_split = game.name.eq_ignore_ascii_case(&format!("{word}{next}"));
        (is_alone || is_split).then_some((game, !is_alone))
    })
}

pub fn spelled_out(
    grammar: &Command,
    games: &'static [Entry],
    typed: &[OsString],
) -> Vec<OsString> {
    let (mut commands, mut arguments) = (vec![grammar], Vec::new());
    let mut words = typed.iter().peekable();
    while let Some(word) = words.next_if(|word| *word != "--") {
        let (command, text) = (commands[commands.len() - 1], word.to_str().unwrap_or_default());
        let next = words.peek().and_then(|next| next.to_str()).unwrap_or_default();
        let game = named_game(games, text, next);
        let name = game.map_or(text, |(game, _)| game.name);
        if text.starts_with("--") {
            // What follows `=` may be a command, whose letter case matters.
            let (option, value) = text.split_at(text.find('=').unwrap_or(text.len()));
            let option = option.to_ascii_lowercase();
            let known = commands.iter().rev().find_map(|it| find_option(it, &option[2..]));
            arguments.push((option + value).into());
            if value.is_empty() && known.is_some_and(|known| known.get_action().takes_values()) {
                arguments.extend(words.next().cloned());
            }
        } else if let Some(inner) = find_subcommand(command, name, commands.len() == 1) {
            words.next_if(|_| game.is_some_and(|(_, is_split)| is_split));
            arguments.push(inner.get_name().into());
            commands.push(inner);
        } else if is_level(command, text) && !Path::new(word).exists() {
            arguments.push(format!("--level={text}").into());
        } else {
            arguments.push(word.clone());
        }
    }
    arguments.extend(words.cloned());
    arguments
}

fn find_option<'a>(command: &'a Command, long: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|option| option.get_long() == Some(long))
}

/// Only the first command may have any letter case, since a later word may be a file's name.
fn find_subcommand<'a>(command: &'a Command, name: &str, is_first: bool) -> Option<&'a Command> {
    command.find_subcommand(if is_first { name.to_ascii_lowercase() } else { name.to_owned() })
}

/// A level that this game lacks counts too, so that the refusal lists those that it has.
fn is_level(command: &Command, word: &str) -> bool {
    find_option(command, "level").filter(|_| command.get_name() != RESUME).is_some_and(|level| {
        level.get_possible_values().iter().any(|level| level.matches(word, true))
            || Level::from_str(word, true).is_ok()
    })
}
