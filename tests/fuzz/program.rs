//! Runs the program within this process, and checks what must hold for any input.

use std::fs;
use std::io::Cursor;

use crate::console::{Console, visible};
use crate::front::{Session, Stop};
use crate::testing::Transcript;
use crate::{GAMES, command_line};

/// Runs a command as it is typed at the menu, and gives its output if it succeeds.
pub fn run(command: &str, input: impl Into<Vec<u8>>) -> Option<String> {
    let request = command_line::parse_choice(GAMES, &format!("{command} --seed 1")).unwrap();
    run_request(command, request, input.into())
}

/// Runs a command that the menu does not take.
pub fn run_arguments(command: &str) -> Option<String> {
    let arguments = command.split(' ').chain(["--seed", "1"]).map(Into::into).collect();
    run_request(command, command_line::parse(GAMES, arguments).unwrap(), Vec::new())
}

fn run_request(command: &str, request: command_line::Request, input: Vec<u8>) -> Option<String> {
    let transcript = Transcript::default();
    let session = &mut Session::new(Console::piped(Cursor::new(input), transcript.clone()));
    let outcome = crate::start(request, session);
    session.console.finish().unwrap();
    let output = transcript.text();
    for line in output.split('\n') {
        assert_eq!(visible(line), line, "{command} printed a control code");
        if command.contains("--json") && !line.is_empty() {
            serde_json::from_str::<serde_json::Value>(line).expect(line);
        }
    }
    matches!(outcome, Ok(()) | Err(Stop::Exit | Stop::Menu)).then_some(output)
}

/// Types the lines into a game, if it starts. Its save must then open, with the same board.
pub fn play(command: &str, lines: &str) {
    const LOOK: &str = "board\nquit\n";
    fs::remove_file("played.save").ok();
    let played = run(command, format!("{lines}save played.save\n{LOOK}"));
    if let Some(played) = played.filter(|_| fs::exists("played.save").unwrap()) {
        let resumed = run("resume played.save", LOOK).expect("the save opens");
        assert_eq!(last_board(&played), last_board(&resumed));
    }
}

/// Finds the lines between the command `board` and the next prompt.
fn last_board(output: &str) -> &str {
    let board = output.rsplit_once(": board\n").expect(output).1;
    board.trim_end().rsplit_once('\n').expect(output).0
}
