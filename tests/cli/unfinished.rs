//! Games on a terminal outlive the program.

use std::fs;

use crate::sandbox::{Sandbox, assert_ends, assert_has};
use crate::terminal::Terminal;

/// A Connect 4 game that waits at its prompt after these moves.
fn under_way(sandbox: &Sandbox, moves: &str) -> Terminal {
    let mut terminal = Terminal::start(sandbox.command("connect4"));
    for column in moves.chars() {
        terminal.answer("move: ", &column.to_string());
    }
    terminal.wait_for(": ");
    terminal
}

fn on_offer(sandbox: &Sandbox) -> Vec<String> {
    let listed = sandbox.play("resume", "");
    let counts = listed.lines().filter_map(|line| line.split(", ").nth(1));
    counts.map(str::to_owned).collect()
}

#[test]
fn the_menu_offers_a_killed_game_at_its_last_move() {
    let sandbox = Sandbox::new();
    drop(under_way(&sandbox, "455"));
    let mut terminal = Terminal::start(sandbox.command("--color never"));
    assert_has(
        &terminal.answer("Choose a game: ", "resume 1"),
        "resume 1     connect4, 3 moves, just now\n",
    );
    assert_ends(&terminal.answer("move: ", "1"), "....X..\n...XO..\n\nEnter player 2's move: ");
    terminal.wait_for("move: ");
    drop(terminal);
    assert_eq!(on_offer(&sandbox), ["4 moves"]);
    assert!(sandbox.files().is_empty());
}

#[test]
fn a_finished_game_is_not_offered() {
    let sandbox = Sandbox::new();
    drop(under_way(&sandbox, "1122334"));
    assert!(on_offer(&sandbox).is_empty());
}

#[test]
fn a_fresh_start_says_so_and_the_last_five_games_stay() {
    let sandbox = Sandbox::new();
    for count in 1..=6 {
        drop(under_way(&sandbox, &"444444"[..count]));
    }
    assert_has(
        &Terminal::start(sandbox.command("connect4")).wait_for("\n"),
        "your unfinished game",
    );
    assert_eq!(on_offer(&sandbox), ["6 moves", "5 moves", "4 moves", "3 moves", "2 moves"]);
}

#[test]
fn two_copies_keep_a_game_each() {
    let sandbox = Sandbox::new();
    let copies = [under_way(&sandbox, "1"), under_way(&sandbox, "77")];
    assert!(on_offer(&sandbox).is_empty(), "a game is not offered while it is played");
    drop(copies);
    assert_eq!(on_offer(&sandbox), ["2 moves", "1 move"]);
    assert_has(&sandbox.play("resume", "2\n"), "X......\n");
}

#[test]
fn an_unwritable_state_folder_gives_one_warning() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.state_folder(), "a file in the folder's place").unwrap();
    let mut terminal = Terminal::start(sandbox.command("connect4"));
    terminal.press("1\n1\n2\n2\n3\n3\n4\n");
    assert_eq!(terminal.wait_for("Player X wins!").matches("warning: cannot keep").count(), 1);
}
