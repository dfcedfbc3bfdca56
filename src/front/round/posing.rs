//! A position in practice. It is a round that ends with the first decision, and is never kept.

use super::Round;
use crate::front::command::{Command, NOT_FOR_PRACTICE};
use crate::front::review::{Coach, Role};
use crate::front::{ActionOf, Flow, Host, Prompt, Session, Stop};
use crate::model::{History, Match};
use crate::words::wrapped;

pub const PRACTICE_HELP: &str = "\
In practice, answer each position with one move.
  hint, new    give up on this position, and see the answer
  board, read  show the position again, or say it in words
  keys         go on by single keys; :lines comes back
  menu, q      go to the menu, or leave
";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Posing {
    /// The round is a game.
    No,
    Waiting,
    Answered,
}

/// Gives the game up to the answer, or `None` if the player wants to be shown.
pub fn pose<G: Prompt>(
    host: &mut Host<G>,
    start: Match<G::State>,
    heading: &str,
    task: &str,
    session: &mut Session,
) -> Flow<Option<History<G::State>>> {
    let mut round = Round::new(host, start, session);
    round.posing = Posing::Waiting;
    round.desk.set_task(format!("{heading}\n{task}"), round.current.state());
    if !round.session.plays_by_keys() {
        round.say(heading)?;
        round.show_position(None)?;
        round.say(wrapped(task))?;
    }
    G::prompt_loop(&mut round)?;
    Ok((round.posing == Posing::Answered).then(|| round.current.history.clone()))
}

impl<G: Prompt> Round<'_, G> {
    pub(in crate::front) fn is_practice(&self) -> bool {
        self.posing != Posing::No
    }

    /// Whether an action would be the answer. One that only marks the board is played as in a game.
    pub(super) fn is_answer(&self, action: &ActionOf<G>) -> bool {
        self.is_practice() && G::Coach::role(action) == Role::Decision
    }

    pub(super) fn answer(&mut self, action: ActionOf<G>) -> Flow {
        match self.current.act(action) {
            Ok(()) => (self.posing, self.wants_new_game) = (Posing::Answered, true),
            Err(illegal) => self.say(illegal)?,
        }
        Ok(())
    }

    /// Returns whether it has dealt with the command. Those that only look are left to the game.
    pub(super) fn obey_in_practice(&mut self, command: Command) -> Flow<bool> {
        match command {
            Command::Board | Command::Keys | Command::Read(_) | Command::Moves => return Ok(false),
            Command::Help => self.say(format_args!("\n{}{PRACTICE_HELP}", G::TUTORIAL))?,
            Command::Hint | Command::New => self.wants_new_game = true,
            Command::GiveUp => return Err(Stop::Exit),
            _ => self.say(NOT_FOR_PRACTICE)?,
        }
        Ok(true)
    }
}
