//! Held keys in Tetris, on terminals that report releases and on those that do not.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;

use super::{LEFT, moves, start, wait_for_more_moves};
use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::Terminal;

const REPORT: &str = "\x1b[>31u";
const STOP: &str = "\x1b[<u";
const REPORTS_RELEASES: &str = "\x1b[?31u";

fn count(terminal: &mut Terminal, sandbox: &Sandbox, key: char) -> usize {
    moves(terminal, sandbox).iter().filter(|next| next.starts_with(key)).count()
}

#[test]
fn a_held_space_drops_one_piece_and_a_second_press_another() {
    // A busy machine may stretch the keyboard's delay into a pause between two real presses.
    let drops_once = (0..5).any(|_| {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, "tetris --seed 1");
        terminal.see(" ", "##");
        sleep(Duration::from_millis(300));
        terminal.press(&" ".repeat(60));
        let while_held = count(&mut terminal, &sandbox, 'x');
        terminal.press(" ");
        [while_held, count(&mut terminal, &sandbox, 'x')] == [1, 2]
    });
    assert!(drops_once);
}

#[test]
fn where_releases_are_reported_a_direction_repeats_by_the_settings_and_nothing_else_does() {
    let sandbox = Sandbox::new();
    sandbox.play("settings keys.delay 0", "");
    sandbox.play("settings keys.rate 0", "");
    let mut terminal = start(&sandbox, "tetris --seed 1");
    terminal.press(&format!("{REPORTS_RELEASES}{LEFT}"));
    terminal.wait_until(|it| it.text().contains("│::"));
    terminal.press("\x1b[1;1:3D\x1b[32;;32u\x1b[32;1:2;32u\x1b[32;1:2;32u\x1b[32;1:3u");
    let played = moves(&mut terminal, &sandbox).len();
    wait_for_more_moves(&mut terminal, &sandbox, played);
    assert_eq!(['a', 'x'].map(|key| count(&mut terminal, &sandbox, key)), [3, 1]);
}

#[test]
fn releases_are_asked_for_only_in_real_time_and_never_after_any_way_out() {
    let sandbox = Sandbox::new();
    let script = "ulimit -c 0; exec \"$0\" tetris --keys";
    let ways = ["ql", "qyn", ":quit\r", ":menu\rq", "\x04", "\x03", "\x1b[99;5u"].map(Ok);
    for way in ways.into_iter().chain([Signal::TERM, Signal::HUP, Signal::ABORT].map(Err)) {
        let mut terminal = Terminal::in_window(sandbox.shell(script));
        terminal.wait_for(REPORT);
        match way {
            Ok(keys) => terminal.press(keys),
            Err(signal) => terminal.signal(signal),
        }
        terminal.finish();
        let (before, after) = terminal.unread.split_once("\x1b[?1049l").unwrap();
        assert_eq!([before, after].map(|sent| sent.matches(STOP).count()), [1, 0], "{way:?}");
        assert!(terminal.is_as_found() && !terminal.unread.contains(REPORT), "{way:?}");
    }
    assert!(!start(&sandbox, "2048").unread.contains(REPORT));
}

#[test]
fn a_restart_leaves_no_unfinished_game_and_an_ultra_counts_down() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "tetris --mode ultra --level 3 --seed 1");
    terminal.see("f ", "##").see("", "1:5").press("\x7f");
    terminal.wait_until(|it| !it.text().contains("##")).see("qy", "Play again?").press("n");
    terminal.finish();
    assert_has(&sandbox.play("history", ""), "tetris ultra-3: given up");
    assert_eq!(sandbox.play("resume", ""), "There is nothing to resume.\n");
}
