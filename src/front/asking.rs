//! Questions between games, at the prompt or as a list on the screen.

use std::fmt::Display;
use std::path::Path;

use super::command::{self, Command};
use super::{Flow, NO_GAME, Profile, Session, Stop, keys};

const NEITHER_YES_NOR_NO: &str = "Please enter y or n!";

/// An answer to a question between games, which the screen offers as a row.
pub struct Choice {
    pub label: String,
    /// What would be typed for it.
    pub line: String,
    /// Options, of which one may be added to the line.
    pub variants: Vec<String>,
    /// Whether the cursor starts here, and not on the first row.
    pub is_offered: bool,
}

impl Choice {
    pub fn new(label: impl Display, line: impl Display) -> Self {
        Self {
            label: label.to_string(),
            line: line.to_string(),
            variants: Vec::new(),
            is_offered: false,
        }
    }

    pub fn yes_and_no() -> Vec<Self> {
        vec![Self::new("Yes", "y"), Self::new("No", "n")]
    }
}

impl Session {
    /// Asks while no game is under way, and answers the shared commands. `None` stands for `q`.
    /// The screen offers the `choices`, which at the prompt the caller has listed.
    pub fn ask_between_games(
        &mut self,
        prompt: &str,
        help: &str,
        choices: &dyn Fn() -> Vec<Choice>,
    ) -> Flow<Option<String>> {
        loop {
            let line = match self.plays_by_keys() {
                true => keys::choose(self.screen()?, prompt, &choices())?,
                false => self.ask(prompt)?,
            };
            command::leave_if_asked(&line)?;
            match Command::parse(&line).filter(|command| command.is_reserved()) {
                None if self.plays_by_keys() && keys::asks_for_lines(&line) => {
                    self.turn_to_lines()?;
                    // A question of yes or no names its own answers.
                    let mut rows = choices().into_iter().filter(|_| !prompt.contains("(y/n"));
                    rows.try_for_each(|choice| self.say(choice.label))?;
                }
                None => return Ok(Some(line)),
                Some(Command::GiveUp) => return Ok(None),
                Some(Command::Help) => self.console.write(help)?,
                // A script could name a file so before there was such a command.
                Some(Command::Keys)
                    if !self.console.is_terminal() && Path::new(&line).is_file() =>
                {
                    return Ok(Some(line));
                }
                Some(Command::Keys) => self.obey_keys_command()?,
                Some(_) => self.say(NO_GAME)?,
            }
        }
    }

    /// Asks until the answer is yes or no, after `meaning` has put it in other words. `None` stands
    /// for `q`.
    pub fn ask_yes_or_no(
        &mut self,
        game: &Profile,
        (prompt, help): (&str, &str),
        meaning: fn(&str) -> &str,
    ) -> Flow<Option<bool>> {
        while let Some(line) = self.ask_between_games(prompt, help, &Choice::yes_and_no)? {
            match yes_or_no(game, meaning(&line)) {
                Ok(answer) => return Ok(Some(answer)),
                Err(message) => self.say(message)?,
            }
        }
        Ok(None)
    }

    /// Asks during a game before something is lost. Only yes agrees, and `q` or Esc is a no.
    pub fn confirm(&mut self, question: &str) -> Flow<bool> {
        let prompt = format!("{question} (y/n): ");
        let choices = [Choice::new("No", "n"), Choice::new("Yes", "y")];
        loop {
            let line = match self.plays_by_keys() {
                true => match keys::choose(self.screen()?, &prompt, &choices) {
                    Err(Stop::Menu) => return Ok(false),
                    line => line?,
                },
                false => self.ask(&prompt)?,
            };
            command::leave_if_asked(&line)?;
            match line.to_ascii_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" | "q" => return Ok(false),
                _ => self.say(NEITHER_YES_NOR_NO)?,
            }
        }
    }
}

/// The error is the message for any other answer.
pub fn yes_or_no(game: &Profile, line: &str) -> Result<bool, &'static str> {
    match line.to_ascii_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ if Command::parse(line).is_some() || (game.is_own_command)(line) => Err(NO_GAME),
        _ => Err(NEITHER_YES_NOR_NO),
    }
}
