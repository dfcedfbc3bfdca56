//! The terminal is given back as it was found, on every way out.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use super::{moves, start};
use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::Terminal;

#[test]
fn the_last_position_and_its_result_stay_on_the_first_screen() {
    for last_keys in ["n", "q", ":quit\r", "\x04", "mq"] {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, "connect4");
        assert!(!terminal.is_as_found());
        terminal.press(&format!("1212121{last_keys}"));
        assert_eq!(terminal.finish().code(), Some(0));
        assert!(terminal.is_as_found());
        assert_has(&terminal.text(), "Player X wins!");
        assert_eq!(terminal.text().matches("*X*").count(), 4);
    }
}

#[test]
fn a_terminal_with_no_second_screen_is_left_with_the_last_position_alone() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "connect4");
    terminal.press("1212121q");
    terminal.finish();
    let mut console = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    let sent = terminal.unread.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    console.process(sent.replace('\n', "\r\n").as_bytes());
    assert_eq!(console.screen().contents(), terminal.screen().contents());
}

#[test]
fn a_signal_ends_the_program_as_at_the_prompt_and_loses_no_move() {
    let signals = [Signal::INT, Signal::TERM, Signal::HUP, Signal::USR1];
    for signal in [None].into_iter().chain(signals.map(Some)) {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, "connect4");
        match signal {
            None => terminal.press("445\x1b[200~\x03"),
            Some(signal) => {
                terminal.see("445", "(X)").see("", "Player 2").settle("").signal(signal)
            }
        }
        assert_eq!(terminal.finish().signal(), Some(signal.unwrap_or(Signal::INT).as_raw()));
        assert!(terminal.is_as_found());
        assert_has(&terminal.text(), "(X)");
        assert_has(&sandbox.play("resume", "\n"), "...O...\n...XX..\n");
    }
}

#[test]
fn an_abort_gives_the_terminal_back() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::in_window(sandbox.shell("ulimit -c 0; exec \"$0\" 2048 --keys"));
    terminal.see("", "? help").signal(Signal::ABORT);
    assert_eq!(terminal.finish().signal(), Some(Signal::ABORT.as_raw()));
    assert!(terminal.is_as_found());
}

#[test]
fn ctrl_z_lends_the_terminal_to_the_shell_and_pauses_tetris() {
    let sandbox = Sandbox::new();
    let script = "set -m; \"$0\" tetris --keys; echo In the shell.; read line; bg; read line; fg";
    let mut terminal = Terminal::in_window(sandbox.shell(script));
    terminal.see("", "p pause").see("\x1a", "In the shell.");
    assert!(terminal.is_as_found());
    terminal.see("\n\n", "Paused.").see("", "Hold").see("p", "p pause").press("ql");
    assert_eq!(terminal.finish().code(), Some(0));
    assert!(terminal.is_as_found());
}

#[test]
fn thinking_holds_up_neither_q_nor_ctrl_c_nor_the_cursor() {
    let sandbox = Sandbox::new();
    for last_keys in ["44qyq", "\x03"] {
        let mut command = sandbox.command("connect4 --keys --move-time 600000 --player2");
        command.arg("exec:printf 'Hmm\\033[2J.\\n' >&2; sleep 600");
        let mut terminal = Terminal::in_window(command);
        terminal.see("", "? help").see("4", "Thinking... 0 s").see("", "Hmm^[[2J.");
        terminal.see(super::LEFT, "[3]").press(last_keys);
        terminal.finish();
        assert!(terminal.is_as_found());
    }
}

#[test]
fn while_the_computer_is_seen_to_think_a_key_cancels_moves_that_were_typed_ahead() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("connect4 --keys --move-time 600000 --player2");
    command.arg("exec:sleep 600");
    let mut terminal = Terminal::in_window(command);
    terminal.see("", "? help").see("44", "Thinking...").see("4u", "Player 1 (X) to move");
    assert_eq!(moves(&mut terminal, &sandbox), [""; 0]);
}

#[test]
fn an_engine_that_is_stopped_in_its_search_leaves_the_game_playable() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "go --size 19 --level best");
    terminal.see("\r", "Thinking...").see("u", "Black to move.").settle("");
    assert!(!terminal.text().contains('●'));
}
