//! Play by keys, seen through a screen emulator.

mod every_game;
mod games;
mod held_keys;
mod layouts;
mod leaving;
mod look;
mod picture;
mod sequences;
mod ways_in;

use std::thread;
use std::time::Duration;

use crate::sandbox::{Sandbox, play};
use crate::terminal::Terminal;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// Every game in the menu. One that would first ask something is given the answer.
pub fn games() -> Vec<String> {
    let menu = play("", "");
    let names = menu
        .lines()
        .take_while(|row| !row.is_empty())
        .map(|row| row.split_whitespace().nth(1).unwrap());
    names.map(|name| name.replace("maze", "maze labyrinth")).collect()
}

#[track_caller]
fn start(sandbox: &Sandbox, arguments: &str) -> Terminal {
    let mut terminal = Terminal::in_window(sandbox.command(&format!("{arguments} --keys")));
    terminal.see("", "? help").settle("");
    terminal
}

/// Button 0 is the left one, 1 the middle one, and 2 the right.
fn click(button: u8, (row, column): (u16, u16)) -> String {
    format!("\x1b[<{button};{0};{1}M\x1b[<{button};{0};{1}m", column + 1, row + 1)
}

/// The moves in force, from a save that is made now.
#[track_caller]
fn moves(terminal: &mut Terminal, sandbox: &Sandbox) -> Vec<String> {
    terminal.settle(":save now\r");
    moves_in(&sandbox.read("now"))
}

/// The moves, once there are more than `count`. Each look interrupts the game, so they grow rarer.
#[track_caller]
fn wait_for_more_moves(terminal: &mut Terminal, sandbox: &Sandbox, count: usize) -> Vec<String> {
    let mut looks = (4..14).map(|power| {
        thread::sleep(Duration::from_millis(1 << power));
        moves(terminal, sandbox)
    });
    let found = looks.find(|moves| moves.len() > count);
    found.unwrap_or_else(|| panic!("no move came in:\n{}", terminal.text()))
}

fn moves_in(save: &str) -> Vec<String> {
    let lines = save.lines().skip_while(|line| *line != "[moves]").skip(1);
    lines
        .take_while(|line| !line.starts_with('[') && !line.starts_with("check:"))
        .map(String::from)
        .collect()
}
