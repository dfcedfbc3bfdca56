//! A program in a seat as a process: its terminal, its stderr, its suspension and its end.

use std::fs::{self, File};
use std::io::Read;
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::Terminal;

fn with_named_pipes(names: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    assert!(sandbox.shell(&format!("mkfifo {names}")).status().unwrap().success());
    sandbox
}

/// The bot's child holds a named pipe open, which so ends only when that child does.
#[test]
fn no_child_outlives_the_program_however_it_ends() {
    let mut bots = vec!["trap '' TERM HUP INT; sh child.sh & sleep 100"];
    if cfg!(target_os = "linux") {
        // Each of these leaves its process group. The second is an orphan as well.
        bots.extend([
            "timeout 100 sh child.sh; exit",
            "(timeout 100 sh child.sh &); sleep 100",
            "setsid sh child.sh; exit",
        ]);
    }
    let check = |bot: &str, is_killed: bool| {
        let sandbox = with_named_pipes("held");
        sandbox.write("child.sh", "echo 4; exec sleep 100 >held");
        let mut command = sandbox.command("connect4 --move-time 600000 --player1");
        command.arg(format!("exec:{bot}")).stdin(Stdio::piped()).stdout(Stdio::null());
        let mut game = command.spawn().unwrap();
        let mut held = File::open(sandbox.path("held")).unwrap();
        if is_killed {
            game.kill().unwrap();
        }
        assert_eq!(game.wait().unwrap().success(), !is_killed);
        let (sender, ended) = mpsc::channel();
        thread::spawn(move || sender.send(held.read(&mut [0]).unwrap()));
        assert_eq!(ended.recv_timeout(Duration::from_secs(60)), Ok(0), "{bot}");
    };
    thread::scope(|scope| {
        for (bot, is_killed) in bots.iter().flat_map(|bot| [(bot, false), (bot, true)]) {
            scope.spawn(move || check(bot, is_killed));
        }
    });
}

#[test]
fn a_bot_can_neither_read_the_terminal_nor_write_to_it() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("match connect4 --games 1 --player1");
    command.arg(r"exec:read l; (printf '\033[?5h' >/dev/tty); head -n 1 /dev/tty || exit 7");
    let mut terminal = Terminal::in_window(command);
    terminal.see("", "player 1 forfeits: it exited with code 7");
    assert!(!terminal.unread.contains("\x1b[?5h"));
    assert_eq!(terminal.finish().code(), Some(0));
}

#[test]
fn a_bot_that_stops_its_process_group_forfeits_in_time() {
    let sandbox = Sandbox::new();
    let mut command =
        sandbox.command("match connect4 --games 1 --move-time 200 --start-time 0 --player1");
    command.arg("exec:kill -s STOP 0");
    Terminal::in_window(command).see("", "forfeits: it gave no answer within 200 ms");
}

/// The bot waits at a named pipe until the program has been stopped for longer than a move may take.
#[test]
fn time_spent_suspended_is_not_charged_to_a_program() {
    let wait = "[ -e waited ] || { : >waited; echo >asked; read l <resumed; sleep 0.1; }";
    let answer = r"case $l in gen*) printf '= resign\n\n';; *) printf '=\n\n';; esac";
    let check = |game: &str, player: String, move_made: &str| {
        let sandbox = with_named_pipes("asked resumed");
        let mut command =
            sandbox.command(&format!("{game} --move-time 3000 --start-time 0 --player1"));
        command.arg(player).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let game = command.spawn().unwrap();
        fs::read(sandbox.path("asked")).unwrap();
        kill_process(Pid::from_child(&game), Signal::STOP).unwrap();
        thread::sleep(Duration::from_millis(3100));
        fs::write(sandbox.path("resumed"), "\n").unwrap();
        kill_process(Pid::from_child(&game), Signal::CONT).unwrap();
        let output = game.wait_with_output().unwrap();
        assert_eq!(String::from_utf8(output.stderr).unwrap(), "");
        assert_has(&String::from_utf8(output.stdout).unwrap(), move_made);
    };
    thread::scope(|scope| {
        let engine = format!("gtp:while read l; do {wait}; {answer}; done");
        scope.spawn(|| check("reversi", engine, "Player 1 resigns."));
        check("connect4", format!("exec:while read l; do {wait}; echo 4; done"), "plays 4.");
    });
}

/// The bot writes 100 MB before its move, and never stops after it.
#[cfg(target_os = "linux")]
#[test]
fn by_keys_a_flood_on_stderr_takes_no_memory_and_holds_up_no_move() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("connect4 --keys --move-time 600000 --player2");
    let flood = "yes $(printf %01000d 0) | head -n 100000";
    command.arg(format!("exec:read l; {flood} >&2; echo 7; yes Hmm. >&2"));
    let mut terminal = Terminal::in_window(command);
    terminal.see("", "? help").see("4", "Player 2 plays 7.").see("", "Hmm.");
    let status = fs::read_to_string(format!("/proc/{}/status", terminal.process_id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kilobytes: usize = peak.trim().strip_suffix(" kB").unwrap().parse().unwrap();
    assert!(kilobytes < 50_000, "{peak}");
}
