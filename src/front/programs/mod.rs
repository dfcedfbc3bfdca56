//! Other programs as players, through JSON or GTP.

mod gtp_client;
mod move_clock;
mod pipes;
mod process;
mod process_tree;

use std::fmt::{self, Display};
use std::time::Duration;

use super::command::{Command, is_exit, one_action};
use super::json::{Json, report};
use super::{ActionOf, Game};
use crate::console::quoted;
use crate::files::Fault;
use crate::model::{Match, Position, Program, Protocol, Side};
use gtp_client::GtpClient;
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

enum Question {
    /// The object to send.
    Json(String),
    /// The commands that set up the board, the actions since, and the side to move.
    Gtp(Vec<String>, Vec<(Side, String)>, Side),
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
    gtp: GtpClient,
}

impl Bot {
    pub fn begin_game(&mut self) {
        (self.has_forfeited, self.actions_taken, self.told) = (false, 0, 0);
        self.gtp = GtpClient::default();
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
        let side = current.side_to_act();
        let question = match program.protocol {
            Protocol::Json => Question::Json(self.news::<G>(current, side)),
            Protocol::Gtp => {
                let set_up = G::GTP_SET_UP.map_or(Vec::new(), |it| it(current.history.start()));
                Question::Gtp(set_up, current.actions_since(0, side), side)
            }
        };
        let mut chosen = None;
        self.ask(program, move_time, question, &mut |line| {
            chosen = Some(legal_action::<G>(line, current)?);
            Ok(())
        })?;
        Ok(chosen.expect("the answer was accepted"))
    }

    /// `accept` gives the cause for an answer that is no legal action.
    fn ask(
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
            let accepted = match Command::parse(&line).is_some() || is_exit(&line) {
                true => Err("That is a command, not an action!".to_owned()),
                false => accept(&line),
            };
            accepted.map_err(|why| {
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

    /// What a running program has sent since its last answer, which must not pass for its next one.
    fn extra_answer(&mut self) -> Option<String> {
        let process = self.process.as_mut()?;
        if self.speaks_gtp { gtp_client::waiting_response(process) } else { process.waiting_line() }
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

fn legal_action<G: Game>(line: &str, current: &Match<G::State>) -> Result<ActionOf<G>, String> {
    let action = one_action::<G>(line, current.state())?;
    let play = G::State::PLAY_WITHIN_BUDGET.unwrap_or(G::State::play);
    let next = current.resolve(action.clone());
    let played = next.and_then(|next| play(&mut current.state().clone(), next));
    played.map(|()| action).map_err(|illegal| illegal.to_string())
}
