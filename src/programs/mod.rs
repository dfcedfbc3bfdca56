//! Other programs as players, through JSON or GTP.

mod fault;
mod gtp_client;
mod move_clock;
mod pipes;
mod process;
mod process_tree;

use std::time::Duration;

use crate::console::quoted;
use crate::files::FileError;
use crate::model::{Program, Protocol, Side};
pub use fault::{Fault, Loss, Wanted};
use gtp_client::GtpClient;
pub use process::Allowance;
use process::{Failure, Process};

/// A program's slip at the end of one game shows only in the next, so a forfeit there says this.
pub const AFTER_AN_OUTCOME: &str = " (after an outcome, a program must neither answer nor exit)";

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
    /// What the program's last action has left of the time that it had.
    pub time_left: Duration,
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
        allowance: Allowance,
        question: Question,
        accept: &mut dyn FnMut(&str) -> Result<(), String>,
    ) -> Result<(), Loss> {
        self.actions_taken += 1;
        self.expect_silence(Duration::ZERO).map_err(Loss::Forfeit)?;
        let mut process = self.take_process(program, allowance)?;
        let answer = match question {
            Question::Json(news) => process.write_line(&news).and_then(|()| process.read_line()),
            Question::Gtp(set_up, played, side) => {
                let wanted = gtp_client::with_moves(set_up, &played, side);
                self.gtp.ask_for_move(&mut process, wanted, side)
            }
        };
        let resigns = self.speaks_gtp && answer.as_deref().ok() == Some("resign");
        let action = answer.and_then(|line| {
            accept(&line).map_err(|why| {
                let cause = format!("it answered {}: {}", quoted(&line), why.replace('\n', " "));
                Failure::Other(cause, Wanted::LegalAction)
            })
        });
        let action = match action {
            Err(failure) if !resigns => return Err(Loss::Forfeit(self.forfeit(process, failure))),
            action => action.map_err(|_| Loss::Resignation),
        };
        process.note_action();
        (self.time_left, self.was_told_of_end) = (process.time_left(), false);
        (self.process, self.has_forfeited) = (Some(process), false);
        action
    }

    /// Fails if anything more comes within `time`, since that must not pass for the next answer.
    pub fn expect_silence(&mut self, time: Duration) -> Result<(), Fault> {
        let read = if self.speaks_gtp { gtp_client::response_within } else { Process::line_within };
        let Some(line) = self.process.as_mut().and_then(|it| read(it, time)) else { return Ok(()) };
        let cause = format!("it answered twice: {} came before it was asked again", quoted(&line));
        let process = self.process.take().expect("it has just been read");
        let fault = self.forfeit(process, Failure::Other(cause, Wanted::Silence));
        Err(Fault { received: Some(line), ..fault })
    }

    /// Sends the `object` that has the outcome.
    pub fn announce_end(&mut self, program: &Program, object: &str, allowance: Allowance) {
        if self.has_forfeited {
            // After an undo the program starts anew, and must hear the whole game.
            self.told = 0;
        } else if program.protocol == Protocol::Json
            && let Ok(mut process) = self.take_process(program, allowance)
        {
            // A failure to write is ignored here, since it will show at the program's next move.
            process.write_line(object).ok();
            (self.process, self.was_told_of_end) = (Some(process), true);
        }
    }

    fn forfeit(&mut self, process: Process, failure: Failure) -> Fault {
        self.begin_game();
        self.has_forfeited = true;
        let mut fault = process.stop(failure);
        let may_be_stale = ![Wanted::Answer, Wanted::Start].contains(&fault.wanted);
        if std::mem::take(&mut self.was_told_of_end) && may_be_stale {
            fault.cause += AFTER_AN_OUTCOME;
        }
        fault
    }

    /// Takes the running program or else starts a new one, and starts its clock.
    fn take_process(&mut self, program: &Program, allowance: Allowance) -> Result<Process, Loss> {
        self.speaks_gtp = program.protocol == Protocol::Gtp;
        let process = self.process.take().map_or_else(|| Process::start(&program.command), Ok);
        let mut process = process.map_err(|error| {
            let (cause, sent) = (FileError::from(error).cause, String::new());
            Loss::Forfeit(Fault { cause, sent, received: None, wanted: Wanted::Start })
        })?;
        process.start_clock(allowance);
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
