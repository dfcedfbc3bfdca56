//! Reads the program's arguments, and a line typed at the menu, with one grammar.

mod choice;
mod completions;
mod grammar;
mod shorthand;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{ArgMatches, FromArgMatches};

use crate::front::player_options::PlayerOptions;
use crate::front::two_people::join;
use crate::front::{Entry, Options, Session, history, practice, review, settings, statistics};
use crate::words::{WIDTH, wrapped_to};
pub use choice::parse_choice;
use grammar::{
    CHECK_BOT, COMPLETIONS, HISTORY, JOIN, LEARN, MATCH, PRACTICE, REVIEW, SETTINGS, STATS, grammar,
};

pub struct Request {
    pub action: Action,
    pub options: Options,
    arguments: Vec<OsString>,
}

impl Request {
    /// Adds the level that the settings hold for the game, unless the arguments settle that.
    pub fn with_usual_level(self, games: &'static [Entry], session: &Session) -> Self {
        let Action::Play(entry, matches) = &self.action else { return self };
        let is_given = |id: &&str| {
            matches.ids().any(|known| known == id)
                && matches.value_source(id) == Some(ValueSource::CommandLine)
        };
        let is_settled =
            ["level", "player1", "player2", "watch", "file", "names", "share"].iter().any(is_given)
                || session.is_daily();
        let level = session.preferences.level(entry.name).filter(|_| !is_settled);
        let level = level.map(|level| OsString::from(format!("--level={level}")));
        let again =
            level.and_then(|level| parse(games, [&self.arguments[..], &[level]].concat()).ok());
        again.unwrap_or(self)
    }
}

pub enum Action {
    Menu,
    /// The text is the help, the version or a shell's completions.
    Print(String),
    Play(&'static Entry, ArgMatches),
    /// One of a game's own subcommands, such as `solve`.
    Script(&'static Entry, ArgMatches),
    Match(&'static Entry, ArgMatches),
    CheckBot(&'static Entry, ArgMatches),
    Resume(Option<PathBuf>, PlayerOptions),
    Join(join::Request),
    Review(review::Request),
    Learn(practice::learn::Request),
    Practice(practice::Request),
    Stats(statistics::Request),
    History(history::Request),
    Settings(settings::Request),
}

impl Action {
    /// Whether the action's input and output are for a program, and not for a person at play.
    pub fn is_for_programs(&self) -> bool {
        match self {
            Self::Play(_, matches) => PlayerOptions::read(matches).is_json,
            Self::Resume(_, players) => players.is_json,
            Self::Join(request) => request.json,
            Self::Review(request) => request.json,
            Self::Learn(request) => request.json,
            Self::Practice(request) => request.json,
            Self::Stats(request) => request.json,
            Self::History(request) => request.json,
            other => matches!(other, Self::Script(..) | Self::Match(..) | Self::CheckBot(..)),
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
    let grammar = grammar(games);
    let arguments = shorthand::spelled_out(&grammar, games, &arguments);
    let mut matches = match grammar.try_get_matches_from([&[program][..], &arguments].concat()) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(error),
        Err(help) => return alone(Action::Print(help.to_string().lines().map(folded).collect())),
    };
    let options = Options::from_arg_matches(&matches)?;
    let find = |name: &str| games.iter().find(|entry| entry.name == name);
    let action = match matches.remove_subcommand() {
        None => Action::Menu,
        Some((command, mut matches)) if command == MATCH || command == CHECK_BOT => {
            let action = if command == MATCH { Action::Match } else { Action::CheckBot };
            let (name, matches) = matches.remove_subcommand().expect("a game is required");
            action(find(&name).expect("it is one of the games"), matches)
        }
        Some((name, mut matches)) => match find(&name) {
            Some(entry) if matches.subcommand().is_some() => Action::Script(entry, matches),
            Some(entry) => Action::Play(entry, matches),
            None => match name.as_str() {
                JOIN => Action::Join(FromArgMatches::from_arg_matches(&matches)?),
                REVIEW => Action::Review(FromArgMatches::from_arg_matches(&matches)?),
                LEARN => Action::Learn(FromArgMatches::from_arg_matches(&matches)?),
                PRACTICE => Action::Practice(practice::Request::read(matches)?),
                STATS => Action::Stats(FromArgMatches::from_arg_matches(&matches)?),
                HISTORY => Action::History(FromArgMatches::from_arg_matches(&matches)?),
                SETTINGS => Action::Settings(FromArgMatches::from_arg_matches(&matches)?),
                COMPLETIONS => {
                    Action::Print(completions::Request::from_arg_matches(&matches)?.answer(games))
                }
                _ => Action::Resume(matches.remove_one("FILE"), PlayerOptions::read(&matches)),
            },
        },
    };
    Ok(Request { action, options, arguments })
}

/// Folds a line of help to 80 columns. The overflow lines up with the line's last column.
fn folded(line: &str) -> String {
    let (name, text) = line.split_at(line.rfind("  ").map_or(0, |gap| gap + 2));
    let text = wrapped_to(WIDTH.saturating_sub(name.len()), text);
    format!("{name}{}\n", text.replace('\n', &format!("\n{:1$}", "", name.len())))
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
            for script in game.get_subcommands().map(clap::Command::get_name).chain([""]) {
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
}
