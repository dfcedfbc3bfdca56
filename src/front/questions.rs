//! Questions between games, at the prompt or as a list on the screen.

use super::dialogs::{MenuItem, choose};
use super::session::Session;
use super::stop::{Flow, Stop, leave_if_asked};
use crate::midend::{Command, Facts, FrontCommand, NO_GAME};
use crate::words::first_word;

const NEITHER_YES_NOR_NO: &str = "Please enter y or n!";

/// Asks while no game is under way, and answers the shared commands. `None` stands for `q`. The
/// screen offers the `items` as a list, but at the prompt the caller must have printed them.
pub fn ask_between_games(
    (prompt, help): (&str, &str),
    items: &dyn Fn() -> Vec<MenuItem>,
    session: &mut Session,
) -> Flow<Option<String>> {
    loop {
        let line = ask(prompt, items, session)?;
        match Command::parse(&line).filter(|command| is_reserved(command, &line)) {
            None if FrontCommand::parse(&line).is_some() => session.obey_keys_command()?,
            None if session.plays_by_keys() && asks_for_lines(&line) => {
                session.turn_to_lines()?;
                // A question of yes or no names its own answers.
                let mut rows = items().into_iter().filter(|_| !prompt.contains("(y/n"));
                rows.try_for_each(|item| session.say(item.label))?;
            }
            None => return Ok(Some(line)),
            Some(Command::GiveUp) => return Ok(None),
            Some(Command::Help) => session.console.write(help)?,
            Some(_) => session.say(NO_GAME)?,
        }
    }
}

/// Asks until the answer is yes or no. `also_yes` accepts other lines as a yes, and `None` stands
/// for `q`.
pub fn ask_yes_or_no(
    game: &Facts,
    question: (&str, &str),
    also_yes: fn(&str) -> bool,
    session: &mut Session,
) -> Flow<Option<bool>> {
    let items = || vec![MenuItem::new("Yes", "y"), MenuItem::new("No", "n")];
    while let Some(line) = ask_between_games(question, &items, session)? {
        match yes_or_no(game, if also_yes(&line) { "y" } else { &line }) {
            Ok(answer) => return Ok(Some(answer)),
            Err(message) => session.say(message)?,
        }
    }
    Ok(None)
}

/// Asks during a game before something is lost. Only yes agrees, and `q` or Esc is a no.
pub fn confirm(question: &str, session: &mut Session) -> Flow<bool> {
    let items = || vec![MenuItem::new("No", "n"), MenuItem::new("Yes", "y")];
    loop {
        let line = match ask(&format!("{question} (y/n): "), &items, session) {
            Err(Stop::Menu) if session.plays_by_keys() => return Ok(false),
            line => line?,
        };
        match line.to_ascii_lowercase().as_str() {
            "y" | "yes" => return Ok(true),
            "n" | "no" | "q" => return Ok(false),
            _ => session.say(NEITHER_YES_NOR_NO)?,
        }
    }
}

/// Reads a yes or a no. The error is the message for any other answer.
pub fn yes_or_no(game: &Facts, line: &str) -> Result<bool, &'static str> {
    match line.to_ascii_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ if Command::parse(line).is_some()
            || game.words_in_play.contains(&&*first_word(line).0) =>
        {
            Err(NO_GAME)
        }
        _ => Err(NEITHER_YES_NOR_NO),
    }
}

pub fn asks_for_lines(line: &str) -> bool {
    line.eq_ignore_ascii_case("lines")
}

fn ask(prompt: &str, items: &dyn Fn() -> Vec<MenuItem>, session: &mut Session) -> Flow<String> {
    if !session.plays_by_keys() {
        return session.ask(prompt);
    }
    let layout = session.preferences.layout();
    let line = choose(session.screen()?, prompt, &items(), layout)?;
    leave_if_asked(&line).map(|()| line)
}

/// Whether a line counts as a command even where it could be a file's name.
fn is_reserved(command: &Command, line: &str) -> bool {
    use Command::{Ai, Back, Follow, From, Level, Moves, New, Read, Redo, Retry, Review, Undo};
    match command {
        Read(_) | Undo(_) | Redo(_) => first_word(line).1.is_empty(),
        other => !matches!(
            other,
            Review(_) | Retry(_) | Follow(..) | From(_) | Back | Moves | New | Level(_) | Ai(_)
        ),
    }
}
