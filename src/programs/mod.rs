//! Other programs as players, through JSON or GTP.

mod gtp_client;
mod move_clock;
mod pipes;
mod process;
mod process_tree;

use std::fmt::{self, Display};
use std::time::Duration;

use crate::console::quoted;
use crate::files::FileError;
use crate::model::{Program, Protocol, Side};
use gtp_client::GtpClient;
use process::{Failure, Process};

/// A program's slip at the end of one game shows only in the next, so a forfeit there says this.
const AFTER_AN_OUTCOME: &str = " (after an outcome, a program must neither answer nor exit)";

/// Why a program has lost a game before its end. The text follows the player's name.
#[derive(Clone)]
pub enum Loss {
    Forfeit(String),
    Resignation,
    /// The program has taken this many actions in a game that is going nowhere.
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

pub enum Question {
    /// A JSON program is sent this object.
    Json(String),
    /// A GTP engine needs the commands that set up the board, the actions since, and the side.
    Gtp(Vec<String>, Vec<(Side, String)>, Side),
}

/// A seat's program, which is started when it is needed and again after it has failed.
#[derive(Default)]
pub struct Bot {
    process: Option<Process>,
    speaks_gtp: bool,
    /// A program is told nothing more of a game that it has forfeited.
    has_forfeited: bool,
    pub actions_taken: usize,
    /// The last object that the program got had an outcome.
    was_told_of_end: bool,
    /// The number of moves that the program has been told of in JSON.
    pub told: usize,
    /// The score when the program was last asked, unless that position has been taken back.
    pub score_told: Option<f64>,
    gtp: GtpClient,
}

impl Bot {
    pub fn begin_game(&mut self) {
        (self.has_forfeited, self.actions_taken, self.told) = (false, 0, 0);
        (self.score_told, self.gtp) = (None, GtpClient::default());
    }

    /// Asks for an action. `accept` gives the cause for an answer that is no legal action.
    pub fn ask(
        &mut self,
        program: &Program,
        move_time: Duration,
        question: Question,
        accept: &mut dyn FnMut(&str) -> Result<(), String>,
    ) -> Result<(), Loss> {
        self.actions_taken += 1;
        let extra_answer = self.extra_answer();
        let mut process = self.take_process(program, move_time)?;
        let answer = match (extra_answer, question) {
            (Some(line), _) => Err(Failure::Other(format!(
                "it answered twice: {} came before it was asked again",
                quoted(&line)
            ))),
            (None, Question::Json(news)) => {
                process.write_line(&news).and_then(|()| process.read_line())
            }
            (None, Question::Gtp(set_up, played, side)) => {
                let wanted = gtp_client::with_moves(set_up, &played, side);
                self.gtp.ask_for_move(&mut process, wanted, side)
            }
        };
        let resigns = program.protocol == Protocol::Gtp && answer.as_deref().ok() == Some("resign");
        let action = answer.and_then(|line| {
            accept(&line).map_err(|why| {
                Failure::Other(format!("it answered {}: {}", quoted(&line), why.replace('\n', " ")))
            })
        });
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

    /// Gives anything sent since the program's last answer, which must not pass for its next.
    fn extra_answer(&mut self) -> Option<String> {
        let process = self.process.as_mut()?;
        if self.speaks_gtp { gtp_client::waiting_response(process) } else { process.waiting_line() }
    }

    /// Sends the `object` that has the outcome.
    pub fn announce_end(&mut self, program: &Program, object: &str, move_time: Duration) {
        if self.has_forfeited {
            // After an undo the program starts anew, and must hear the whole game.
            self.told = 0;
        } else if program.protocol == Protocol::Json
            && let Ok(mut process) = self.take_process(program, move_time)
        {
            // A failure to write is ignored here, since it will show at the program's next move.
            process.write_line(object).ok();
            (self.process, self.was_told_of_end) = (Some(process), true);
        }
    }

    /// Takes the running program or else starts a new one, and starts its clock.
    fn take_process(&mut self, program: &Program, move_time: Duration) -> Result<Process, Loss> {
        self.speaks_gtp = program.protocol == Protocol::Gtp;
        let process =
            self.process.take().map_or_else(|| Process::start(&program.command, move_time), Ok);
        let refusal =
            |error| Loss::Forfeit(format!("it could not be started: {}", FileError::from(error)));
        let mut process = process.map_err(refusal)?;
        process.start_clock();
        Ok(process)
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
