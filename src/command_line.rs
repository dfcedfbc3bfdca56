//! Reads the program's arguments, and a line typed at the menu, with one grammar.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, ValueEnum, value_parser};

use crate::console::visible;
use crate::files::typed_path;
use crate::front::seating::{self, Seating};
use crate::front::{Entry, Options, Session, history, practice, review, settings, statistics};
use crate::model::Level;
use crate::words::{WIDTH, wrapped_to};

const RESUME: &str = "resume";
const REVIEW: &str = "review";
const PRACTICE: &str = "practice";
const STATS: &str = "stats";
const HISTORY: &str = "history";
const SETTINGS: &str = "settings";
const MATCH: &str = "match";

const EXAMPLES: &str = "\
Examples:
  cli-games                              Choose a game from the menu
  cli-games connect4 --player2 medium    Play Connect 4 against the computer
  cli-games maze maps/example.txt        Play a map
  cli-games 2048 --seed 7                Play the same tiles every time
  cli-games resume game.save             Go on with a saved game
  cli-games sudoku --daily               Play today's puzzle
  cli-games practice                     Learn from your mistakes
  cli-games connect4 < moves.txt         Script a game, a move a line
  cli-games reversi --json               Play by JSON, for a program
  cli-games match go --player1 hard      Measure an engine or your own bot

In a game, type help for its rules and commands.";

const MATCH_EXAMPLES: &str = "\
Examples:
  cli-games match connect4 --player1 hard --player2 medium --games 200 --jobs 2
  cli-games match 2048 --player1 'exec:python3 bot.py'
  cli-games match go --help";

pub struct Request {
    pub action: Action,
    pub options: Options,
    arguments: Vec<OsString>,
}

impl Request {
    /// Adds the level that the settings hold for its game, unless the arguments settle that.
    pub fn with_usual_level(self, games: &'static [Entry], session: &Session) -> Self {
        let Action::Play(entry, matches) = &self.action else { return self };
        let is_given = |id: &&str| {
            matches.ids().any(|known| known == id)
                && matches.value_source(id) == Some(ValueSource::CommandLine)
        };
        let is_settled = ["level", "player1", "player2", "watch", "file"].iter().any(is_given)
            || session.is_daily();
        let level = session.settings.level(entry.name).filter(|_| !is_settled);
        let level = level.map(|level| OsString::from(format!("--level={level}")));
        let again =
            level.and_then(|level| parse(games, [&self.arguments[..], &[level]].concat()).ok());
        again.unwrap_or(self)
    }
}

pub enum Action {
    Menu,
    /// Help or the version.
    Print(String),
    Play(&'static Entry, ArgMatches),
    /// One of a game's own subcommands, such as `maze solve`.
    Script(&'static Entry, ArgMatches),
    /// The `match` command.
    Series(&'static Entry, ArgMatches),
    Resume(Option<PathBuf>, Seating),
    Review(review::Request),
    Practice(practice::Request),
    Stats(statistics::Request),
    History(history::Request),
    Settings(settings::Request),
}

impl Action {
    /// Whether it would take the menu's streams for something other than play at the prompt.
    pub fn is_for_programs(&self) -> bool {
        match self {
            Self::Play(_, matches) => Seating::read(matches).is_json,
            Self::Resume(_, seating) => seating.is_json,
            Self::Review(request) => request.json,
            Self::Practice(request) => request.json,
            Self::Stats(request) => request.json,
            Self::History(request) => request.json,
            other => matches!(other, Self::Script(..) | Self::Series(..)),
        }
    }
}

pub fn parse(games: &'static [Entry], arguments: Vec<OsString>) -> Result<Request, clap::Error> {
    let alone = |action| Ok(Request { action, options: Options::default(), arguments: Vec::new() });
    // Building the grammar would be most of the menu's start-up time.
    if arguments.is_empty() {
        return alone(Action::Menu);
    }
    let program = OsString::from(env!("CARGO_PKG_NAME"));
    let mut matches = match grammar(games)
        .try_get_matches_from([&[program][..], &arguments].concat())
    {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(error),
        Err(help) => return alone(Action::Print(help.to_string().lines().map(folded).collect())),
    };
    let options = Options::from_arg_matches(&matches)?;
    let find = |name: &str| games.iter().find(|entry| entry.name == name);
    let action = match matches.remove_subcommand() {
        None => Action::Menu,
        Some((name, mut matches)) if name == MATCH => {
            let (name, matches) = matches.remove_subcommand().expect("a game is required");
            Action::Series(find(&name).expect("it is one of the games"), matches)
        }
        Some((name, mut matches)) => match find(&name) {
            Some(entry) if matches.subcommand().is_some() => Action::Script(entry, matches),
            Some(entry) => Action::Play(entry, matches),
            None => match name.as_str() {
                REVIEW => Action::Review(FromArgMatches::from_arg_matches(&matches)?),
                PRACTICE => Action::Practice(FromArgMatches::from_arg_matches(&matches)?),
                STATS => Action::Stats(FromArgMatches::from_arg_matches(&matches)?),
                HISTORY => Action::History(FromArgMatches::from_arg_matches(&matches)?),
                SETTINGS => Action::Settings(FromArgMatches::from_arg_matches(&matches)?),
                _ => Action::Resume(matches.remove_one("FILE"), Seating::read(&matches)),
            },
        },
    };
    Ok(Request { action, options, arguments })
}

/// A game's number or name, or a command, then its arguments, of which a level needs no
/// `--level`. The error is a one-line message.
pub fn parse_choice(games: &'static [Entry], line: &str) -> Result<Request, String> {
    let mut words = split_words(line).into_iter().peekable();
    let mut choice = words.next().unwrap_or_default().to_ascii_lowercase();
    // A name may be typed as it is written: Connect 4.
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

fn grammar(games: &[Entry]) -> Command {
    let file = Arg::new("FILE")
        .value_parser(value_parser!(PathBuf))
        .help("A save; without it, your unfinished games are offered");
    let resume = Command::new(RESUME).about("Go on with a saved or unfinished game").arg(file);
    let resume = resume.args(seating::arguments(2, true)).args(seating::switches());
    let resume = resume.mut_arg("level", |level| {
        level.value_parser(seating::level_parser(u8::MAX)).hide_possible_values(true)
    });
    let series = Command::new(MATCH)
        .about("Play a series between engines or programs, and print its figures")
        .after_help(MATCH_EXAMPLES);
    Options::augment_args(Command::new(env!("CARGO_PKG_NAME")))
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .subcommands(games.iter().map(Entry::command))
        .subcommand(resume.mut_arg("json", |json| json.requires("FILE")))
        .subcommands(learning_commands(games))
        .subcommand(
            series.subcommand_required(true).subcommands(games.iter().map(Entry::series_command)),
        )
}

fn learning_commands(games: &[Entry]) -> [Command; 5] {
    let names = PossibleValuesParser::new(games.iter().filter(|it| it.has_goal).map(|it| it.name));
    let of_game =
        |command: Command| command.mut_arg("game", |game| game.value_parser(names.clone()));
    [
        review::Request::augment_args(Command::new(REVIEW))
            .about("See the moves that mattered in a saved or recorded game"),
        of_game(practice::Request::augment_args(Command::new(PRACTICE)))
            .about("Practise your own mistakes, and positions with proved answers"),
        of_game(statistics::Request::augment_args(Command::new(STATS)))
            .about("Show your results and records"),
        of_game(history::Request::augment_args(Command::new(HISTORY)))
            .about("List the games that you have played, or open one"),
        settings::Request::augment_args(Command::new(SETTINGS))
            .about("Show or keep the options that you always want"),
    ]
}

/// A line of help within 80 columns. What is too long goes on below the start of its last column.
fn folded(line: &str) -> String {
    let (name, text) = line.split_at(line.rfind("  ").map_or(0, |gap| gap + 2));
    let text = wrapped_to(WIDTH.saturating_sub(name.len()), text);
    format!("{name}{}\n", text.replace('\n', &format!("\n{:1$}", "", name.len())))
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

    #[test]
    fn the_grammar_is_consistent() {
        grammar(crate::GAMES).debug_assert();
    }

    #[test]
    fn all_help_fits_80_columns() {
        for game in grammar(crate::GAMES).get_subcommands() {
            for script in game.get_subcommands().map(Command::get_name).chain([""]) {
                let line = format!("{} {script} --help", game.get_name());
                let Ok(Request { action: Action::Print(help), .. }) =
                    parse(crate::GAMES, line.split_whitespace().map(Into::into).collect())
                else {
                    panic!("{line}")
                };
                assert!(help.lines().all(|line| line.len() < 80), "{help}");
            }
        }
    }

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
