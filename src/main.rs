//! Classic grid games over plain stdin and stdout: the table of games, the menu and exit codes.

mod battleship;
mod command_line;
mod connect4;
mod console;
mod drawing;
mod engine_kit;
mod files;
mod front;
#[cfg(test)]
#[path = "../tests/fuzz/mod.rs"]
mod fuzz;
mod g2048;
mod go;
mod json;
mod life;
mod maze;
mod midend;
mod minesweeper;
mod model;
mod programs;
mod records;
mod reversi;
mod sudoku;
mod teaching;
#[cfg(test)]
mod testing;
mod tetris;
mod words;

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use command_line::{Action, Request};
use console::{Console, print_to_stderr, visible};
use front::unfinished::{self, Listing};
use front::{Entry, Flow, MenuItem, Session, Stop, ask_between_games, launch};
use records::Unfinished;

/// Scripts choose by these numbers, so they never change.
const GAMES: &[Entry] = &[
    connect4::ENTRY.listed(1, "Drop pieces and be the first to line up four"),
    maze::ENTRY.listed(2, "Reach the exit before your moves run out"),
    g2048::ENTRY.listed(3, "Slide and merge tiles, or watch the AI"),
    sudoku::ENTRY.listed(4, "Fill the grid with digits, with hints that teach"),
    minesweeper::ENTRY.listed(5, "Clear the field without setting off a mine"),
    battleship::ENTRY.listed(6, "Find and sink the computer's fleet"),
    life::ENTRY.listed(7, "Watch patterns of cells live, move and die"),
    tetris::ENTRY.listed(8, "Fit falling pieces into rows, a turn at a time"),
    reversi::ENTRY.listed(9, "Turn your opponent's discs, and end with more"),
    go::ENTRY.listed(10, "Surround more of the board with your stones"),
];

const MENU_HELP: &str = "
Type a game's number or name to play it. Options may follow:
  connect4 medium      Connect 4 against the computer
  go --names Ann,Bob   two people; at two terminals, --share FILE and join FILE
  sudoku hard          a level, in any game that has levels
  maze --narrate       moves told in words, for screen readers
  go --daily           today's game, the same for everyone
  learn                lessons, for a game that is new to you or to play better
  practice             your own mistakes, and positions with proved answers
  stats, history       your results, and the games themselves
  review FILE          the moves that mattered in a saved game
  settings             the options that you always want
  keys                 choose and play on one screen, a key at a time
  2048 --help          all of a game's options
  resume FILE          go on with a saved game
  resume N             go on with an unfinished game; the latest without N
  q, quit              leave
In a game, help explains its rules and menu comes back here.

";

const FAILURE: u8 = 1;
const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    ExitCode::from(run(std::env::args_os().skip(1).collect(), Console::standard()))
}

fn run(arguments: Vec<OsString>, console: Console) -> u8 {
    let mut session = Session::new(console);
    let outcome = match command_line::parse(GAMES, arguments) {
        Ok(request) => match start(request, &mut session) {
            Err(Stop::Menu) => menu(&mut session),
            outcome => outcome,
        },
        Err(usage) => {
            usage.to_string().lines().for_each(print_to_stderr);
            return BAD_USAGE;
        }
    };
    let flushed = session.console.finish().map_err(Stop::from);
    for stop in [outcome, flushed] {
        let (cause, code) = match stop {
            Ok(()) | Err(Stop::Exit | Stop::Menu) => continue,
            Err(Stop::Refused(error) | Stop::Broken(error)) => (error.to_string(), FAILURE),
            Err(Stop::Reported) => return FAILURE,
            Err(Stop::Misused(cause)) => (cause.to_owned(), BAD_USAGE),
            Err(Stop::Invalid(cause)) => (cause, BAD_USAGE),
        };
        print_to_stderr(&format!("error: {cause}"));
        return code;
    }
    0
}

fn start(request: Request, session: &mut Session) -> Flow {
    session.apply_options(request.options);
    // A piped run must do the same whatever is set on this machine. `settings` reads them itself.
    let is_play =
        !request.action.is_for_programs() && !matches!(request.action, Action::Settings(_));
    if session.console.is_terminal() && is_play {
        front::settings::load(GAMES, session)?;
    }
    obey_keys_option(request.options.keys, &request.action, session)?;
    let is_menu = matches!(request.action, Action::Menu);
    let outcome = dispatch(request.with_usual_level(GAMES, session).action, session);
    // One game's `--daily` must not deal the same game again from the menu.
    if !is_menu {
        session.preferences.options.daily = false;
    }
    outcome
}

fn obey_keys_option(is_given: bool, action: &Action, session: &mut Session) -> Flow {
    match is_given {
        true if action.is_for_programs() => {
            Err(Stop::Misused("--keys is only for a person's play"))
        }
        true => session.turn_to_keys().map_err(Stop::Misused),
        false => Ok(()),
    }
}

fn dispatch(action: Action, session: &mut Session) -> Flow {
    match action {
        Action::Menu => Err(Stop::Menu),
        Action::Print(text) => Ok(session.console.write(&text)?),
        Action::Play(entry, matches) => launch::play(entry, &matches, session),
        Action::Script(entry, matches) => launch::run_script(entry, &matches, session),
        Action::Match(entry, matches) => front::matches::run(entry, &matches, session),
        Action::CheckBot(entry, matches) => front::check_bot::run(entry, &matches, session),
        Action::Join(request) => request.run(GAMES, session),
        Action::Review(request) => request.run(GAMES, session),
        Action::Learn(request) => request.run(GAMES, session),
        Action::Practice(request) => request.run(GAMES, session),
        Action::Stats(request) => request.run(GAMES, session),
        Action::History(request) => request.run(GAMES, session),
        Action::Settings(request) => request.run(GAMES, session),
        Action::Resume(name, players) => {
            unfinished::resume_named(GAMES, name.as_deref(), &players, session)
        }
    }
}

fn menu(session: &mut Session) -> Flow {
    session.from_menu = true;
    loop {
        // A piped run must print the same whatever was played on this machine.
        let on_terminal = session.console.is_terminal();
        let unfinished =
            if on_terminal { unfinished::find_unfinished(session)? } else { Vec::new() };
        if !session.plays_by_keys() {
            list_games(&unfinished, session)?;
        }
        loop {
            match choose_game(&unfinished, session) {
                Ok(()) => {}
                Err(Stop::Refused(error)) => {
                    session.say(format_args!("error: {}", visible(&error.to_string())))?;
                }
                Err(Stop::Misused(cause)) => session.say(format_args!("error: {cause}"))?,
                Err(Stop::Invalid(cause)) => session.say(format_args!("error: {cause}"))?,
                Err(Stop::Menu) => break,
                stop => return stop,
            }
        }
        session.say("")?;
    }
}

fn list_games(unfinished: &[Unfinished], session: &mut Session) -> Flow {
    GAMES.iter().try_for_each(|entry| session.say(entry))?;
    // With nine kinds of unfinished game, the menu fits 24 rows only without its blank lines.
    let kinds = HashSet::<_>::from_iter(unfinished.iter().map(Unfinished::game));
    let gap = if kinds.len() > 8 { "" } else { "\n" };
    if !unfinished.is_empty() {
        session.say(format_args!("{gap}Unfinished games:"))?;
        unfinished::list_unfinished(unfinished, Listing::Short, session)?;
    }
    session.say(format_args!(
        "{gap}Type a number or a name. To play the computer: connect4 --player2 medium"
    ))?;
    // A long list of unfinished games leaves no row to spare.
    if unfinished.len() < 7 {
        session
            .console
            .tip("Tip: learn gives lessons. See also practice, stats, history and settings.")?;
    }
    Ok(())
}

/// Asks once, and plays what was chosen.
fn choose_game(unfinished: &[Unfinished], session: &mut Session) -> Flow {
    let choices = || {
        let resumed = unfinished::as_menu_items(unfinished);
        let others = [
            ("learn", "Lessons, with positions to solve"),
            ("practice", "Your own mistakes, and positions with proved answers"),
            ("stats", "Your results and records"),
            ("history", "The games that you have played"),
            ("settings", "The options that you always want"),
        ];
        let others =
            others.map(|(name, what)| MenuItem::new(format_args!("    {name:<12} {what}"), name));
        GAMES.iter().map(Entry::menu_item).chain(resumed).chain(others).collect()
    };
    let line =
        ask_between_games(("Choose a game: ", MENU_HELP), &choices, session)?.ok_or(Stop::Exit)?;
    let request = match command_line::parse_choice(GAMES, &line) {
        Ok(request) => request,
        Err(message) => return session.say(message),
    };
    let earlier = session.preferences.options;
    session.apply_options(request.options);
    let outcome = obey_keys_option(request.options.keys, &request.action, session).and_then(|()| {
        start_choice(request.with_usual_level(GAMES, session).action, unfinished, session)
    });
    session.change_preferences(|preferences| preferences.options = earlier);
    outcome
}

fn start_choice(action: Action, unfinished: &[Unfinished], session: &mut Session) -> Flow {
    if action.is_for_programs() {
        return session.say("Please run that command from your shell!");
    }
    if let Action::Resume(file, players) = &action {
        let name = file.as_deref().map_or(Some(""), Path::to_str);
        let is_all = name == Some("all") && !unfinished.is_empty() && !Path::new("all").exists();
        if is_all && !session.plays_by_keys() {
            return unfinished::list_unfinished(unfinished, Listing::Whole, session);
        } else if let Some(number) =
            name.filter(|name| name.is_empty() || words::whole_number(name).is_some())
        {
            let game = match unfinished::pick_unfinished(unfinished, number) {
                Ok(game) => game,
                Err(message) => return session.say(message),
            };
            session.say("")?;
            return unfinished::resume_unfinished(GAMES, game, players, session);
        }
    }
    session.say("")?;
    dispatch(action, session)
}
