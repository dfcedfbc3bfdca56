//! The program's commands and options, with their help.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command, value_parser};

use super::completions;
use crate::front::two_people::{TwoPeople, join};
use crate::front::{
    Entry, Options, check_bot, history, player_options, practice, review, settings, statistics,
};

pub const RESUME: &str = "resume";
pub const JOIN: &str = "join";
pub const REVIEW: &str = "review";
pub const LEARN: &str = "learn";
pub const PRACTICE: &str = "practice";
pub const STATS: &str = "stats";
pub const HISTORY: &str = "history";
pub const SETTINGS: &str = "settings";
pub const MATCH: &str = "match";
pub const CHECK_BOT: &str = "check-bot";
pub const COMPLETIONS: &str = "completions";

const HELP: &str = "\
{about}

{usage-heading} {usage}

Examples:
  cli-games                            Choose a game from the menu
  cli-games --keys                     The same, by arrow keys and mouse
  cli-games connect4 --level medium    Play Connect 4 against the computer
  cli-games reversi --names Ann,Bob    Play a friend, and keep the score
  cli-games sudoku --daily             Play today's puzzle
  cli-games learn go                   Learn Go, from its first rule
  cli-games resume                     Go on with an unfinished game
  cli-games go --help                  See a game's own options
In a game, type help for its rules and commands.

{all-args}

For scripts and bots:
  cli-games connect4 < moves.txt       Play a move a line
  cli-games 2048 --seed 7              Get the same tiles every time
  cli-games reversi --json             Get a JSON object for each move
  cli-games tetris --describe          List every action, for a learning agent
  cli-games match --help               Write a bot, and see if it is better
";

const MATCH_EXAMPLES: &str = "\
Examples:
  cli-games match connect4 --player easy --player medium --player hard --jobs 2
  cli-games match go --player exec:./new --player exec:./old --sprt 0,20
  cli-games match 2048 --player1 'exec:python3 bot.py'
  cli-games match go --help";

const BOTS: &str = "\
A bot reads a JSON object a line, and prints one of its actions unless it has an outcome. \
The guide, from a first bot to a test of whether it is better, is src/front/README.md in the source.";

pub fn grammar(games: &[Entry]) -> Command {
    let file = Arg::new("FILE")
        .value_parser(value_parser!(PathBuf))
        .help("A save, or an unfinished game's number; without it, those games are offered");
    let resume = Command::new(RESUME).about("Go on with a saved or unfinished game").arg(file);
    let resume = resume.args(player_options::arguments(2, true)).args(player_options::switches());
    let resume = resume.mut_arg("level", |level| {
        level.value_parser(player_options::level_parser(u8::MAX)).hide_possible_values(true)
    });
    let resume = TwoPeople::augment_args(resume);
    let matches = Command::new(MATCH)
        .about("Play a match or a tournament between engines and programs")
        .after_help(format!("{MATCH_EXAMPLES}\n\n{BOTS}"));
    let check_bot = Command::new(CHECK_BOT)
        .about("Play your program through the odd cases, and see what it gets wrong")
        .after_help(format!(
            "Example:\n  cli-games check-bot reversi 'exec:python3 bot.py'\n\n{BOTS}"
        ));
    Options::augment_args(Command::new(env!("CARGO_PKG_NAME")))
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .help_template(HELP)
        .subcommands(games.iter().map(Entry::command))
        .subcommand(resume.mut_arg("json", |json| json.requires("FILE")))
        .subcommand(
            join::Request::augment_args(Command::new(JOIN))
                .about("Play or watch a game that someone shares through a file"),
        )
        .subcommands(learning_commands(games))
        .subcommand(
            matches
                .subcommand_required(true)
                .subcommands(games.iter().map(crate::front::matches::command)),
        )
        .subcommand(
            check_bot.subcommand_required(true).subcommands(games.iter().map(check_bot::command)),
        )
        .subcommand(
            completions::Request::augment_args(Command::new(COMPLETIONS))
                .about("Print the script that lets your shell complete these commands"),
        )
}

fn learning_commands(games: &[Entry]) -> [Command; 6] {
    let names =
        PossibleValuesParser::new(games.iter().filter(|it| it.facts.has_goal).map(|it| it.name));
    let of_game =
        |command: Command| command.mut_arg("game", |game| game.value_parser(names.clone()));
    [
        review::Request::augment_args(Command::new(REVIEW))
            .about("See the moves that mattered in a saved or recorded game"),
        of_game(practice::learn::Request::augment_args(Command::new(LEARN)))
            .about("Take a game's lessons, each with positions to solve"),
        of_game(practice::Request::add_options(Command::new(PRACTICE), games))
            .about("Practise your own mistakes, and positions with proved answers"),
        of_game(statistics::Request::augment_args(Command::new(STATS)))
            .about("Show your results and records"),
        of_game(history::Request::augment_args(Command::new(HISTORY)))
            .about("List the games that you have played, or open one"),
        settings::Request::augment_args(Command::new(SETTINGS))
            .about("Show or keep the options that you always want"),
    ]
}
