//! The controller's side of the Go Text Protocol: keeps an engine's board in step, and asks it to move.

use super::process::{Failure, Process};
use crate::console::quoted;
use crate::model::Side;
use crate::model::colour::Colour;

const MAX_RESPONSE_LINES: usize = 1000;

/// Asks for a move after the `wanted` commands. `sent` has the commands that made the engine's board, which is set up anew if
/// the game has gone another way since.
pub fn ask_for_move(
    process: &mut Process,
    sent: &mut Vec<String>,
    wanted: Vec<String>,
    side: Side,
) -> Result<String, Failure> {
    let known = if wanted.starts_with(sent) { sent.len() } else { 0 };
    let mut ask = |command: &str| {
        process.write_line(command)?;
        let response = read_response(process)?;
        match response.strip_prefix('=') {
            Some(result) => Ok(result.trim().to_owned()),
            // Where a pass is forced, some engines make it by themselves, and refuse to be told.
            None if command.ends_with(" pass") => Ok(String::new()),
            None => {
                Err(Failure::Other(format!("it answered '{command}' with {}", quoted(&response))))
            }
        }
    };
    wanted[known..].iter().try_for_each(|command| ask(command).map(drop))?;
    let vertex = ask(&format!("genmove {}", colour(side)))?.to_ascii_lowercase();
    *sent = wanted;
    sent.push(format!("play {} {vertex}", colour(side)));
    Ok(vertex)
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

/// A response's first line. It ends with an empty one.
fn read_response(process: &mut Process) -> Result<String, Failure> {
    let mut first = None;
    for _ in 0..MAX_RESPONSE_LINES {
        match (process.read_line()?, first) {
            (line, Some(first)) if line.is_empty() => return Ok(first),
            (line, None) if !line.is_empty() && !line.starts_with(['=', '?']) => {
                return Err(Failure::Other(format!("it sent {}, which is not GTP", quoted(&line))));
            }
            (line, earlier) => first = earlier.or((!line.is_empty()).then_some(line)),
        }
    }
    Err(Failure::Other(format!("it sent a response of over {MAX_RESPONSE_LINES} lines")))
}
