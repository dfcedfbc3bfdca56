//! No long wait on a terminal is silent.

use std::time::Duration;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

/// Its last step is beyond any machine.
const ENDLESS: &str = "cli-games save 1\ngame: life\nplayed: 1\nseed: 1\nplayer 1: human\n\
                       [start]\nx = 2, y = 2, rule = B2/S\n2o$bo!\n[moves]\nstep 1000000000\nend";

#[test]
fn a_long_step_shows_progress_and_erases_it() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(sandbox.command("life soup --seed 1 --rule B2/S"));
    terminal.answer("step): ", "step 5000");
    terminal.wait_for("Working... ");
    assert!(terminal.wait_for("That would").ends_with("\x1b[K\x1b[KThat would"));
}

#[test]
fn a_long_replay_tells_a_screen_reader_in_a_plain_line() {
    let sandbox = Sandbox::new();
    let mut terminal =
        Terminal::start(sandbox.write("game", ENDLESS).command("resume game --narrate"));
    let line = terminal.wait_for("\n");
    assert!(line.starts_with("Working... ") && !line.contains('\x1b'), "{line}");
}

#[test]
fn a_command_shows_progress_while_its_output_goes_to_a_file() {
    let sandbox = Sandbox::new();
    Terminal::start(sandbox.shell("exec \"$0\" sudoku generate --count 100000000 > out"))
        .wait_for("Working... ");
}

#[test]
fn waiting_for_a_person_is_no_work() {
    let sandbox = Sandbox::new();
    let commands =
        ["connect4 --color never", "life run --generations 0", "connect4 solve /dev/stdin"];
    let mut terminals = commands.map(|command| Terminal::start(sandbox.command(command)));
    terminals[0].wait_for("move: ");
    std::thread::sleep(Duration::from_secs(1));
    for terminal in &mut terminals {
        terminal.press("typed");
        assert_eq!(terminal.wait_for("typed"), "typed");
    }
}

#[test]
fn work_on_a_pipe_of_input_is_one_wait() {
    let sandbox = Sandbox::new();
    // The program takes the shell's place, so that it is killed at the end, and `yes` with it.
    let script =
        "mkfifo pipe; yes \"$(printf '%081d' 0)\" > pipe & exec \"$0\" sudoku solve < pipe > out";
    Terminal::start(sandbox.shell(script)).wait_for("Working... ");
}
