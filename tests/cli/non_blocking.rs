//! Standard streams that another program has left non-blocking.

use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use rustix::io::ioctl_fionbio;

use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::Terminal;

/// A sound program passes however long this is. The pause only lets a faulty one fail first.
const TIME_TO_FAIL: Duration = Duration::from_millis(200);

fn with_non_blocking_streams(mut command: Command) -> Command {
    let streams = [rustix::stdio::stdin(), rustix::stdio::stdout(), rustix::stdio::stderr()];
    let unblock = move || Ok(streams.iter().try_for_each(|stream| ioctl_fionbio(stream, true))?);
    // SAFETY: These are bare system calls, which are safe between fork and exec.
    unsafe { command.pre_exec(unblock) };
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[test]
fn input_that_comes_late_is_waited_for() {
    let sandbox = Sandbox::new();
    for (arguments, input) in [
        ("connect4", "4\n"),
        ("connect4 solve", "4453\n"),
        ("life run --generations 1", "3o!"),
        ("go gtp", "name\n"),
    ] {
        let mut child = with_non_blocking_streams(sandbox.command(arguments)).spawn().unwrap();
        thread::sleep(TIME_TO_FAIL);
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), sandbox.play(arguments, input));
    }
}

#[test]
fn output_that_is_read_late_arrives_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("bad", "8\n".repeat(5000)).write("wide", "ob".repeat(100_000) + "!");
    for arguments in [
        "maze generate --rows 500 --cols 500 --seed 1",
        "connect4 solve bad",
        "life run wide --generations 0 --output /dev/stdout",
    ] {
        let (mut reader, writer) = io::pipe().unwrap();
        let mut command = with_non_blocking_streams(sandbox.command(arguments));
        let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        drop(command);
        thread::sleep(TIME_TO_FAIL);
        let (mut printed, usual) = (String::new(), sandbox.run(arguments, ""));
        reader.read_to_string(&mut printed).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(usual.code));
        assert!(printed == usual.stdout + &usual.stderr, "{arguments}");
    }
}

#[test]
fn a_game_is_played_on_a_non_blocking_terminal() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::in_window(with_non_blocking_streams(sandbox.command("connect4")));
    terminal.wait_for("move: ");
    thread::sleep(TIME_TO_FAIL);
    terminal.see("1\nkeys\n", "? help").press("212121q");
    assert_eq!(terminal.finish().code(), Some(0));
    assert_has(&terminal.text(), "Player X wins!");
}
