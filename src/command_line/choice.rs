//! Reads a line typed at the menu as the arguments that it stands for.

use super::grammar::{HISTORY, JOIN, LEARN, PRACTICE, RESUME, REVIEW, SETTINGS, STATS};
use super::shorthand::named_game;
use super::{Request, parse};
use crate::console::visible;
use crate::files::typed_path;
use crate::front::Entry;

/// Parses a game or a command, and then its arguments. The error is a one-line message.
pub fn parse_choice(games: &'static [Entry], line: &str) -> Result<Request, String> {
    let words = split_words(line);
    let [first, second] = [0, 1].map(|place| words.get(place).map_or("", String::as_str));
    let is_first = |command: &&str| command.eq_ignore_ascii_case(first);
    // The other games are left out, since their grammar costs more than many moves of play.
    let games = match named_game(games, first, second) {
        Some((entry, _)) => std::slice::from_ref(entry),
        None if [RESUME, JOIN].iter().any(is_first) => &games[..0],
        None if [REVIEW, LEARN, PRACTICE, STATS, HISTORY, SETTINGS].iter().any(is_first) => games,
        None => return Err("Please enter a game's number or name!".to_owned()),
    };
    parse(games, words.iter().map(|word| typed_path(word).into()).collect())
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
