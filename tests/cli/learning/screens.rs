//! Review and practice by keys, and stopping a review.

use super::records::{counts, typed};
use super::texts;
use crate::sandbox::{Sandbox, objects};
use crate::terminal::Terminal;

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn window(sandbox: &Sandbox, arguments: &str) -> Terminal {
    Terminal::in_window(sandbox.command(arguments))
}

#[test]
fn the_arrows_step_through_a_review_and_r_plays_on() {
    let sandbox = Sandbox::new();
    let mut terminal = window(&sandbox, "maze example --keys");
    terminal.see("", "? help").see("adaqy", "v review").see("v", "moves to spare");
    terminal.see("\r", "Review: move 2 of 3").see("", "The ? marks right and ! marks left.");
    terminal.see(RIGHT, "Review: move 3 of 3").see(&LEFT.repeat(5), "Review: move 1 of 3");
    terminal.see("\tr", "Number of moves left: 11").see("", "q give up");
    terminal.see("aawwddwddsd", "You win!").see("q", "");
    assert!(terminal.finish().success() && terminal.is_as_found());
    assert_eq!(counts(&sandbox), [1, 0, 0]);
}

#[test]
fn a_game_by_keys_is_timed_and_the_odds_are_help() {
    let sandbox = Sandbox::new();
    window(&sandbox, "maze example --keys").see("", "? help").see("aaawwddwddsd", "Play again?");
    assert_eq!(counts(&sandbox), [1, 1, 0]);
    assert!(super::records::stats(&sandbox)[0]["best_time"].is_number());
    let sandbox = Sandbox::new();
    window(&sandbox, "minesweeper --keys --seed 1").see("", "? help").see("\rooqy", "Play again?");
    assert_eq!(counts(&sandbox), [1, 0, 1]);
}

#[test]
fn practice_by_keys_judges_an_answer_and_goes_on() {
    let sandbox = Sandbox::new();
    let answer =
        &texts(&objects(&sandbox.play("practice --seed 1 --json", "new\n"))[1]["answers"])[0];
    let mut terminal = window(&sandbox, "practice --seed 1 --keys");
    terminal
        .see("", "Practice 1: connect4, easy")
        .see("u", "Nothing to undo.")
        .see(answer, "1 of 1 right");
    terminal.see("\r", "Practice 2: sudoku, easy").see("h", "1 of 2 right").press("q");
    assert!(terminal.finish().success() && terminal.is_as_found());
    window(&sandbox, "practice connect4 --keys").see("", "2 moves.");
}

#[test]
fn a_long_review_shows_progress_and_stops_on_a_key() {
    let sandbox = Sandbox::new();
    sandbox.play("go --size 13 --player1 easy --player2 easy --seed 1", "save game\n");
    let mut terminal = window(&sandbox, "resume game");
    terminal.see("review\n", "%. Enter stops it.").see("\n", "The review was stopped.");
    terminal.see("keys\n", "? help").see("v", "Reviewing [").see("\x1b", "Play again?");
    terminal.wait_until(|it| !it.text().contains("Reviewing [")).press("q");
    assert!(terminal.finish().success());
}

#[test]
fn the_history_is_a_list_to_choose_from_and_tetris_waits_in_practice() {
    let sandbox = Sandbox::new();
    typed(&sandbox, "tetris --seed 1", &format!("{}q\nreview\n", "1x\n".repeat(6)));
    let mut terminal = window(&sandbox, "history --keys");
    terminal.see("", "tetris marathon: given up").see("\r", "Pieces: 6");
    let mut terminal = window(&sandbox, "practice tetris --keys");
    let before = terminal.see("", "Find a better move.").settle("").text();
    std::thread::sleep(std::time::Duration::from_millis(1200));
    assert_eq!(terminal.settle("").text(), before);
    terminal.see(" ", "of 1 right");
}

#[test]
fn help_in_practice_names_only_keys_that_work_there() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::in_window(sandbox.command("practice connect4 --keys --seed 3"));
    terminal.see("", "h answer").see("?", "and see the answer");
    assert!(!terminal.text().contains("redo"), "{}", terminal.text());
}
