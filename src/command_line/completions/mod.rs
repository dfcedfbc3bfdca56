//! `cli-games completions SHELL`. Each shell's script asks the program what may come next, so no
//! script can be out of date.

use std::ffi::OsString;

use clap::{Arg, Command, ValueEnum, ValueHint};

use super::grammar::{SETTINGS, grammar};
use crate::front::{Entry, settings};
use crate::model::Level;

/// An answer ends with this line if a file's name may come next too.
const FILES: &str = "/";

#[derive(clap::Args)]
#[command(help_template = "\
{about}

{usage-heading} cli-games completions bash|zsh|fish

Add your shell's line to its start-up file:
  ~/.bashrc                    eval \"$(cli-games completions bash)\"
  ~/.zshrc, after compinit     eval \"$(cli-games completions zsh)\"
  ~/.config/fish/config.fish   cli-games completions fish | source")]
pub struct Request {
    #[arg(ignore_case = true)]
    shell: Shell,
    /// From a script: the arguments so far, of which the last is being typed
    #[arg(last = true, hide = true)]
    words: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Shell {
    Bash,
    Zsh,
    Fish,
}

/// An offer has words with their meanings, and tells whether a file's name may come instead.
type Offer = (Vec<(String, String)>, bool);

impl Request {
    /// Gives the shell's script, or else a line for each fitting word and its meaning.
    pub fn answer(&self, games: &[Entry]) -> String {
        let words = Vec::from_iter(self.words.iter().map(|it| it.to_str().unwrap_or_default()));
        let Some((&typed, earlier)) = words.split_last() else { return self.script().to_owned() };
        // Bash makes three words of `--level=easy`, and the other shells one.
        let mut earlier = Vec::from_iter(earlier.iter().copied().filter(|&word| word != "="));
        let (lead, start) = match typed.split_once('=') {
            Some(("", _)) if self.shell == Shell::Bash => ("", ""),
            Some((option, start)) if option.starts_with("--") => {
                earlier.push(option);
                (&typed[..=option.len()], start)
            }
            _ => ("", typed),
        };
        let (words, takes_file) = offer(games, &earlier, start);
        let fitting = words.into_iter().filter(|(word, _)| word.starts_with(start));
        let lines = fitting.map(|(word, meaning)| format!("{lead}{word}\t{meaning}"));
        let lines = lines.chain(takes_file.then(|| FILES.to_owned()));
        lines.map(|line| format!("{}\n", line.trim_end())).collect()
    }

    fn script(&self) -> &'static str {
        match self.shell {
            Shell::Bash => include_str!("cli-games.bash"),
            Shell::Zsh => include_str!("cli-games.zsh"),
            Shell::Fish => include_str!("cli-games.fish"),
        }
    }
}

/// Finds what may follow the `earlier` arguments, in a word that has this `start`.
fn offer(games: &[Entry], earlier: &[&str], start: &str) -> Offer {
    let mut whole = grammar(games);
    whole.build();
    let (mut command, mut open_option, mut given) = (&whole, None, Vec::new());
    for &word in earlier {
        match (open_option.take(), word.strip_prefix("--"), command.find_subcommand(word)) {
            (Some(_), ..) => {}
            (_, Some(long), _) => {
                let option = command.get_arguments().find(|it| it.get_long() == Some(long));
                open_option = option.filter(|it| it.get_action().takes_values());
            }
            (.., Some(inner)) if given.is_empty() => command = inner,
            _ => given.push(word),
        }
    }
    if let Some(option) = open_option {
        return values_of(option);
    } else if start.starts_with('-') {
        return (options_of(command), false);
    } else if command.get_name() == SETTINGS {
        return (without_meanings(settings::next_words(&given, games)), false);
    }
    let next = command.get_positionals().find(|it| it.get_index() == Some(given.len() + 1));
    let (mut words, takes_file) = next.map(values_of).unwrap_or_default();
    let inner = command.get_subcommands().filter(|it| given.is_empty() && !it.is_hide_set());
    words.extend(inner.filter(|it| it.get_name() != "help").map(|it| {
        (it.get_name().to_owned(), it.get_about().map(ToString::to_string).unwrap_or_default())
    }));
    // A shell would type a lone command at once, though the game can be played without it.
    if words.len() < 2 && !takes_file {
        words.extend(options_of(command));
    }
    (words, takes_file)
}

fn options_of(command: &Command) -> Vec<(String, String)> {
    let options = command.get_arguments().filter(|it| !it.is_hide_set()).filter_map(|it| {
        let meaning = it.get_help().map(ToString::to_string).unwrap_or_default();
        Some((format!("--{}", it.get_long()?), meaning))
    });
    options.collect()
}

fn values_of(argument: &Arg) -> Offer {
    let words = match argument.get_value_names() {
        Some([name]) if name == "WHO" => {
            Level::value_variants().iter().map(Level::to_string).chain(["human".into()]).collect()
        }
        _ => argument.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect(),
    };
    (without_meanings(words), argument.get_value_hint() == ValueHint::AnyPath)
}

fn without_meanings(words: Vec<String>) -> Vec<(String, String)> {
    words.into_iter().map(|word| (word, String::new())).collect()
}
