//! Going from lines to keys and back, the menu, and refusals.

use super::{DOWN, RIGHT, click, moves, start};
use crate::sandbox::{Sandbox, assert_has, play};
use crate::terminal::Terminal;

#[test]
fn one_game_goes_from_lines_to_keys_and_back() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::in_window(sandbox.command("connect4 --color never"));
    assert_has(&terminal.answer("move: ", "4"), "keys");
    terminal.answer("move: ", "KEYS");
    terminal.see("", "(X)").see("5", "(O)").press(":lines\r");
    terminal.wait_until(Terminal::is_as_found).see("", "...XO..");
    terminal.see("3\n", "..XXO..").see("q\nkeys\n", "Play again?  y yes").see("u", "Player 2 (O)");
}

#[test]
fn keys_work_at_every_question_between_games() {
    for (arguments, title) in
        [("", "Choose a game"), ("maze", "Choose a map"), ("2048", "Watch the AI play?")]
    {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::in_window(sandbox.command(arguments));
        terminal.see("keys\n", "q quit").settle("");
        assert_eq!(terminal.rows()[0].trim_end(), title);
        terminal.see("\r", "q give up");
    }
}

#[test]
fn the_menu_takes_arrows_numbers_clicks_and_typed_lines() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "--seed 1");
    terminal
        .see(&format!("{RIGHT}{RIGHT}"), "connect4 --level medium")
        .see("\r4", "Player 2 plays");
    terminal
        .see(":menu\r", "connect4, 2 moves")
        .see("10\r", "Komi: 7.5")
        .see("qym", "Choose a game");
    terminal
        .see(&format!("{DOWN}\r"), "Choose a map")
        .see("4\r", "moves left")
        .see("qym", "Choose a game");
    let sudoku = terminal.settle("").find("sudoku");
    terminal.see(&click(0, sudoku), "Empty squares").see("qym", "Choose a game");
    terminal
        .see("chess\r", "Please enter a game's number or name!")
        .see("?", "resume FILE")
        .see(" ", "q quit");
    terminal.see("minesweeper expert\r", "Mines left: 99").see("qym", "Choose a game");
    let unfinished = terminal.settle("").find("resume 1");
    terminal.see(&click(0, unfinished), "Player 1 (X) to move");
    assert_eq!(moves(&mut terminal, &sandbox).len(), 2);
}

#[test]
fn a_list_takes_a_name_of_digits_goes_back_on_escape_and_quits_on_q() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "");
    terminal.see("2048\r", "i watch the AI").see("qym2\r", "Choose a map");
    terminal.see("\x1b", "Choose a game").see("2\r", "Choose a map").press("q");
    assert_eq!(terminal.finish().code(), Some(0));
}

#[test]
fn the_command_line_can_be_edited_and_shows_text_as_text() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "connect4");
    terminal.see(":junk\x15save x y\x17\x7f\x7f\x1b[200~é\x1b[2J日\r\x1b[201~", ":save é^[[2J?");
    terminal.see("\r", "Saved to é^[[2J?.");
    assert_eq!(sandbox.files(), ["é\x1b[2J日"]);
    terminal.see(":help\r", "cli-games resume FILE").see(" ", "q give up");
    let undo = terminal.settle("4").find("u undo");
    terminal.see(&click(0, undo), "Player 1 (X) to move");
}

#[test]
fn without_a_capable_terminal_keys_are_refused_in_a_line() {
    let sandbox = Sandbox::new();
    let refusal = "keys need a terminal that can move its cursor, for both input and output";
    assert_eq!(sandbox.error("connect4 --keys", "", 2), format!("error: {refusal}\n"));
    assert_has(
        &play("connect4", "keys\n4\n"),
        &format!("keys\nSorry, {refusal}.\nEnter player 1's"),
    );
    for (arguments, kind, cause) in [
        ("go --keys", "dumb", refusal),
        ("go --keys --narrate", "xterm", "--narrate"),
        ("go --keys --json", "xterm", "a person's play"),
        ("maze generate --keys", "xterm", "a person's play"),
    ] {
        let mut command = sandbox.command(arguments);
        command.env("TERM", kind);
        let mut terminal = Terminal::in_window(command);
        assert_eq!(terminal.finish().code(), Some(2));
        assert_has(&terminal.wait_for("\n"), cause);
    }
}

#[test]
fn a_map_whose_file_is_called_keys_opens_by_its_path() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.write("keys", "1 2 5\nX@\n").play("", "maze\n./keys\nright\n"), "You win!");
}
