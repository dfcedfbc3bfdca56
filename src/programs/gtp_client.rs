//! The controller's side of GTP, which keeps an engine's board in step and asks it to move.

use std::time::Duration;

use super::fault::Wanted;
use super::process::{Allowance, Failure, Process};
use crate::console::quoted;
use crate::model::Side;
use crate::model::colour::Colour;

const MAX_RESPONSE_LINES: usize = 1000;

/// What an engine has been told in this game.
#[derive(Default)]
pub struct GtpClient {
    /// The commands that made the engine's board.
    sent: Vec<String>,
    /// Whether the engine has accepted `time_settings`, which is optional in the protocol.
    keeps_time: bool,
}

impl GtpClient {
    /// Asks for a move after the `wanted` commands. The engine's board is set up anew if the game
    /// has gone another way than it was told.
    pub fn ask_for_move(
        &mut self,
        process: &mut Process,
        wanted: Vec<String>,
        side: Side,
    ) -> Result<String, Failure> {
        let known = if wanted.starts_with(&self.sent) { self.sent.len() } else { 0 };
        wanted[known..].iter().try_for_each(|command| require(process, command).map(drop))?;
        // GTP spells a limit for each move as no main time, and then periods of one stone. It has no
        // bonus for a move, so an engine sees that only in the time that it has left.
        let Allowance { action, bank, .. } = process.allowance;
        let stones = u8::from(bank.is_none());
        if known == 0 {
            let [main, period] =
                bank.map_or([0, whole_seconds(action)], |it| [whole_seconds(it), 0]);
            let settings = format!("time_settings {main} {period} {stones}");
            self.keeps_time = exchange(process, &settings)?.starts_with('=');
        }
        if self.keeps_time {
            let seconds = whole_seconds(process.time_left());
            exchange(process, &format!("time_left {} {seconds} {stones}", colour(side)))?;
        }
        let vertex = require(process, &format!("genmove {}", colour(side)))?.to_ascii_lowercase();
        self.sent = wanted;
        self.sent.push(format!("play {} {vertex}", colour(side)));
        Ok(vertex)
    }
}

/// Gives the start of any response that no command has asked for. Empty lines are skipped.
pub fn response_within(process: &mut Process, time: Duration) -> Option<String> {
    let lines = std::iter::from_fn(|| process.line_within(time));
    lines.take(MAX_RESPONSE_LINES).find(|line| !line.is_empty())
}

/// GTP has no fractions of a second, and engines take 0 for no limit or for a game lost on time.
fn whole_seconds(time: Duration) -> u64 {
    time.as_secs().max(1)
}

/// Sends a command that the engine may not refuse, and gives its result.
fn require(process: &mut Process, command: &str) -> Result<String, Failure> {
    let response = exchange(process, command)?;
    match response.strip_prefix('=') {
        Some(result) => Ok(result.trim().to_owned()),
        // Where a pass is forced, some engines make it by themselves, and refuse to be told.
        None if command.ends_with(" pass") => Ok(String::new()),
        // An engine need not know a server's extensions.
        None if command.starts_with("kgs-") => Ok(String::new()),
        None => Err(breach(format!("it answered '{command}' with {}", quoted(&response)))),
    }
}

fn breach(cause: String) -> Failure {
    Failure::Other(cause, Wanted::GtpSuccess)
}

fn exchange(process: &mut Process, command: &str) -> Result<String, Failure> {
    process.write_line(command)?;
    read_response(process)
}

/// Adds the commands for the actions `played`, after which it is the turn of `side`.
pub fn with_moves(mut commands: Vec<String>, played: &[(Side, String)], side: Side) -> Vec<String> {
    let next_sides = played.iter().skip(1).map(|&(side, _)| side).chain([side]);
    for ((mover, action), next) in played.iter().zip(next_sides) {
        commands.push(format!("play {} {action}", colour(*mover)));
        commands.extend((next == *mover).then(|| format!("play {} pass", colour(next.other()))));
    }
    commands
}

fn colour(side: Side) -> String {
    Colour::BOTH[side].to_string().to_ascii_lowercase()
}

/// Reads a response up to the empty line that ends it, and gives its first line.
fn read_response(process: &mut Process) -> Result<String, Failure> {
    let mut first = None;
    for _ in 0..MAX_RESPONSE_LINES {
        match (process.read_line()?, first) {
            (line, Some(first)) if line.is_empty() => return Ok(first),
            (line, None) if !line.is_empty() && !line.starts_with(['=', '?']) => {
                return Err(breach(format!("it sent {}, which is not GTP", quoted(&line))));
            }
            (line, earlier) => first = earlier.or((!line.is_empty()).then_some(line)),
        }
    }
    Err(breach(format!("it sent a response of over {MAX_RESPONSE_LINES} lines")))
}
