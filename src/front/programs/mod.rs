//! Other programs as players, through JSON or GTP.

mod family;
mod gtp_client;
mod pipes;
mod process;

use std::fmt::{self, Display};
use std::time::Duration;

use super::command::{Command, is_exit, one_action};
use super::json::{Json, report};
use super::{ActionOf, Game};
use crate::console::quoted;
use crate::files::Fault;
use crate::model::{Match, Position, Program, Protocol, Side};
use process::{Failure, Process};

/// A slip at the end of one game shows only at the start of the next.
const AFTER_AN_OUTCOME: &str = " (after an outcome, a program must neither answer nor exit)";

/// Why a program has lost a game before its end. It is written to follow the player's name.
pub enum Loss {
    Forfeit(String),
    Resignation,
    /// It has taken this many actions in a game that is going nowhere.
    TooLong(usize),
}

impl Display for Loss {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forfeit(cause) => write!(formatter, "forfeits: {cause}"),
            Self::Resignation => formatter.write_str("resigns"),
            Self::TooLong(most) => {
                write!(formatter, "loses: it has taken {most} actions, and the game is not over")
            }
        }
    }
}

/// A seat's program, which is started when it is needed and again after it has failed.
#[derive(Default)]
pub struct Bot {
    process: Option<Process>,
    speaks_gtp: bool,
    /// It is told nothing more of a game that it has forfeited.
    has_forfeited: bool,
    actions_taken: usize,
    /// Whether the last object that it got had an outcome.
    was_told_of_end: bool,
    /// The moves that it has been told of in JSON.
    told: usize,
    /// The commands that it has been sent in GTP.
    sent: Vec<String>,
}

impl Bot {
    pub fn begin_game(&mut self) {
        (self.has_forfeited, self.actions_taken, self.told) = (false, 0, 0);
        self.sent.clear();
    }

    /// After undo, other moves may follow than those that it was told of.
    pub fn forget_after(&mut self, moves: usize) {
        self.told = self.told.min(moves);
    }

    /// A legal action for the side to act.
    pub fn choose<G: Game>(
        &mut self,
        program: &Program,
        current: &Match<G::State>,
        move_time: Duration,
    ) -> Result<ActionOf<G>, Loss> {
        if self.actions_taken >= G::MAX_ACTIONS {
            return Err(Loss::TooLong(G::MAX_ACTIONS));
        }
        self.actions_taken += 1;
        let mut process = self.take_process(program, move_time)?;
        let answer = match program.protocol {
            Protocol::Json => {
                let news = self.news::<G>(current, current.side_to_act());
                process.write_line(&news).and_then(|()| process.read_line())
            }
            Protocol::Gtp => gtp_client::ask_for_move::<G>(&mut process, &mut self.sent, current),
        };
        let resigns = program.protocol == Protocol::Gtp && answer.as_deref().ok() == Some("resign");
        let action = answer.and_then(|line| legal_action::<G>(&line, current));
        let follows_end = std::mem::take(&mut self.was_told_of_end);
        let action = match action {
            Err(failure) if !resigns => {
                self.begin_game();
                self.has_forfeited = true;
                let may_be_stale = follows_end && !matches!(failure, Failure::Silent);
                let tip = if may_be_stale { AFTER_AN_OUTCOME } else { "" };
                return Err(Loss::Forfeit(process.stop(failure) + tip));
            }
            action => action.map_err(|_| Loss::Resignation),
        };
        (self.process, self.has_forfeited) = (Some(process), false);
        action
    }

    pub fn announce_end<G: Game>(
        &mut self,
        program: &Program,
        current: &Match<G::State>,
        side: Side,
        move_time: Duration,
    ) {
        if program.protocol == Protocol::Json
            && !self.has_forfeited
            && let Ok(mut process) = self.take_process(program, move_time)
        {
            // A failure shows at its next move, whenever it came.
            process.write_line(&self.news::<G>(current, side)).ok();
            (self.process, self.was_told_of_end) = (Some(process), true);
        }
    }

    /// The running program, or else a new one, with its clock started.
    fn take_process(&mut self, program: &Program, move_time: Duration) -> Result<Process, Loss> {
        self.speaks_gtp = program.protocol == Protocol::Gtp;
        let process =
            self.process.take().map_or_else(|| Process::start(&program.command, move_time), Ok);
        let refusal =
            |error| Loss::Forfeit(format!("it could not be started: {}", Fault::from(error)));
        let mut process = process.map_err(refusal)?;
        process.start_clock();
        Ok(process)
    }

    fn news<G: Game>(&mut self, current: &Match<G::State>, side: Side) -> String {
        let told = std::mem::replace(&mut self.told, current.history.played().len());
        Json::Object(report::<G>(current, side, current.actions_since(told, side))).to_string()
    }
}

/// Some GTP engines wait for `quit`, and take no notice of the end of their input.
impl Drop for Bot {
    fn drop(&mut self) {
        if let Some(process) = self.process.as_mut().filter(|_| self.speaks_gtp) {
            process.write_line("quit").ok();
        }
    }
}

fn legal_action<G: Game>(line: &str, current: &Match<G::State>) -> Result<ActionOf<G>, Failure> {
    let refusal = |why: String| {
        Failure::Other(format!("it answered {}: {}", quoted(line), why.replace('\n', " ")))
    };
    if Command::parse(line).is_some() || is_exit(line) {
        return Err(refusal("That is a command, not an action!".to_owned()));
    }
    let action = one_action::<G>(line, current.state()).map_err(refusal)?;
    let next = current.resolve(action.clone());
    let played = next.and_then(|next| current.state().clone().play_within_budget(next));
    played.map(|()| action).map_err(|illegal| refusal(illegal.to_string()))
}
