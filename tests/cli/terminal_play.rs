//! What only a terminal gets: no echo, a tip, colour and paced watching.

use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::Terminal;

#[test]
fn a_line_appears_once_and_a_tip_names_help() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(sandbox.command("connect4"));
    assert!(terminal.answer("move: ", "oops").starts_with("Tip: type help "));
    assert_eq!(
        terminal.wait_for("move: "),
        "oops\nPlease enter a valid column!\nEnter player 1's move: "
    );
    terminal.press("\x04");
    assert_eq!(terminal.wait_for("\n"), "\n");
    assert_eq!(terminal.exit_code(), Some(0));
}

#[test]
fn colour_follows_the_environment_unless_it_is_overridden() {
    let sandbox = Sandbox::new();
    for (options, (variable, value), coloured) in [
        ("", ("NO_COLOR", ""), true),
        ("", ("NO_COLOR", "1"), false),
        ("", ("TERM", "dumb"), false),
        ("--color never", ("TERM", "xterm"), false),
        ("--color always", ("NO_COLOR", "1"), true),
    ] {
        let mut command = sandbox.command(&format!("maze example {options}"));
        command.env(variable, value);
        assert_eq!(Terminal::start(command).wait_for("move: ").contains('\x1b'), coloured);
    }
}

#[test]
fn the_maze_offers_its_maps() {
    let sandbox = Sandbox::new();
    assert_has(&Terminal::start(sandbox.command("maze")).wait_for("(Enter = example): "), "garden");
}

#[test]
fn a_maze_that_cannot_be_won_gets_a_warning_but_not_in_a_script() {
    let sandbox = Sandbox::new();
    sandbox.write("short", "1 4 2\nX..@\n").write("enough", "1 4 3\nX..@\n");
    let opening = |command| Terminal::start(sandbox.command(command)).wait_for("to move: ");
    assert_has(
        &opening("maze short"),
        "warning: this map cannot be won: it needs 3 moves and gives 2\n",
    );
    assert!(!opening("maze enough").contains("warning"));
    assert!(!sandbox.play("maze short", "").contains("warning"));
}

#[test]
fn a_missing_file_that_is_named_after_a_built_in_map_points_to_it() {
    let (sandbox, command) = (Sandbox::new(), "maze maps/example.txt");
    assert_has(&Terminal::start(sandbox.command(command)).wait_for("\n"), "try maze example\n");
    assert!(!sandbox.error(command, "", 1).contains("try"));
}

#[test]
fn enter_pauses_the_ai_and_typed_commands_act_at_once() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(sandbox.command("2048 --delay 600000"));
    terminal.answer("(y/n): ", "y");
    terminal.answer("Turn: 0", "");
    assert_has(&terminal.answer("reset): ", ""), "Paused.");
    terminal.press("t\n");
    terminal.wait_for("To reset, type q");
    terminal.answer("reset): ", "");
    terminal.press("q\n");
    assert_has(&terminal.wait_for("Play again?"), "Highest tile: ");
}

#[test]
fn a_move_takes_the_game_back_from_the_ai() {
    let sandbox = Sandbox::new();
    let mut terminal =
        Terminal::start(sandbox.command("2048 --seed 7 --level easy --delay 600000"));
    terminal.answer("(y/n): ", "n");
    terminal.answer("reset): ", "a");
    terminal.answer("reset): ", "ai");
    terminal.wait_for("AI plays");
    terminal.press("\n");
    terminal.answer("reset): ", "sdw");
    assert!(!terminal.wait_for("reset): ").contains("Paused"));
}

#[test]
fn frames_are_redrawn_in_place_unless_the_terminal_is_dumb() {
    let sandbox = Sandbox::new();
    for (kind, in_place) in [("xterm", true), ("dumb", false)] {
        let mut command = sandbox.command("2048 --delay 0 --target 16 --color never");
        command.env("TERM", kind);
        let mut terminal = Terminal::start(command);
        terminal.answer("(y/n): ", "y");
        assert_eq!(terminal.wait_for("You win!").contains('\x1b'), in_place);
    }
}

#[test]
fn one_ctrl_d_ends_a_command_that_reads_stdin() {
    let sandbox = Sandbox::new();
    for command in ["connect4 solve", "maze -", "go score", "life run --generations 1"] {
        let mut terminal = Terminal::start(sandbox.shell(&format!("\"$0\" {command}; echo Gone.")));
        terminal.press("\x04");
        terminal.wait_for("Gone.");
    }
}
