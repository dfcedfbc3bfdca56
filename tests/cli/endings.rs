//! A finished game reaches the history, whatever fails between its last move and its record.

use std::fs::{self, File};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::learning::records::{counts, kept, typed};
use crate::sandbox::{Sandbox, assert_has, lines_of, objects, pipe};
use crate::terminal::Terminal;
use crate::unfinished::{on_offer, under_way};

/// After these moves, column 1 wins.
const ALMOST_WON: &str = "121212";

fn saves_in(sandbox: &Sandbox, folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(kept(sandbox, folder)).into_iter().flatten().flatten();
    let paths = paths.map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "save")).collect()
}

/// Waits until a save in that folder holds the winning move.
#[track_caller]
fn wait_for_last_move_in(sandbox: &Sandbox, folder: &str) {
    let deadline = Instant::now() + Duration::from_secs(20);
    let is_won = |path: &PathBuf| fs::read_to_string(path).is_ok_and(|it| it.contains("played: 7"));
    while !saves_in(sandbox, folder).iter().any(is_won) {
        assert!(Instant::now() < deadline, "the last move is not in {folder}");
        thread::sleep(Duration::from_millis(2));
    }
}

#[track_caller]
fn assert_resuming_records_the_win(sandbox: &Sandbox) {
    assert_eq!(on_offer(sandbox), ["7 moves"]);
    assert_has(&typed(sandbox, "resume", "\n"), "Player X wins!");
    assert_eq!((counts(sandbox), on_offer(sandbox).len()), ([1, 1, 0], 0));
    assert_eq!(objects(&sandbox.play("history --json", ""))[0]["moves"], 7);
}

#[test]
fn a_failed_write_leaves_the_whole_game_on_offer_however_the_player_goes_on() {
    let blocks = [
        ("finished", "finished", ""),
        ("history.lock", "history.lock/file", ""),
        ("history.txt", "history.txt/file", ""),
        ("history.txt", "history.txt", "cli-games history 2\n"),
    ];
    for ((name, file, text), after) in blocks.into_iter().zip(["", "n\n", "y\n", "q\n"]) {
        let sandbox = Sandbox::new();
        fs::create_dir_all(kept(&sandbox, file).parent().unwrap()).unwrap();
        fs::write(kept(&sandbox, file), text).unwrap();
        let shown = typed(&sandbox, "connect4", &(lines_of("1212121") + after));
        assert_has(&shown, "warning: cannot record this game: ");
        fs::rename(kept(&sandbox, name), kept(&sandbox, "out of the way")).unwrap();
        assert_resuming_records_the_win(&sandbox);
    }
}

#[test]
fn playing_on_from_an_unrecorded_ending_does_not_replace_it() {
    for lines in ["undo\n7\n", "retry 3\n7\n"] {
        let sandbox = Sandbox::new();
        fs::create_dir_all(kept(&sandbox, "history.txt")).unwrap();
        typed(&sandbox, "connect4", &(lines_of("1212121") + lines));
        assert_has(&sandbox.play("resume 2", ""), "Player X wins!");
    }
}

#[test]
fn an_ending_that_no_file_could_take_is_recorded_on_the_way_out() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.state_folder(), "a file in the folder's place").unwrap();
    let mut terminal = under_way(&sandbox, ALMOST_WON);
    terminal.press("1\n");
    terminal.wait_for("Play again?");
    fs::remove_file(sandbox.state_folder()).unwrap();
    terminal.press("n\n");
    terminal.finish();
    assert_eq!((counts(&sandbox), on_offer(&sandbox).len()), ([1, 1, 0], 0));
}

#[test]
fn a_kill_before_the_endings_save_loses_nothing() {
    let sandbox = Sandbox::new();
    let mut terminal = under_way(&sandbox, ALMOST_WON);
    // The program waits for ever to read a history that is a pipe.
    let history = kept(&sandbox, "history.txt");
    pipe(sandbox.shell(&format!("mkfifo '{}'", history.display())), b"");
    terminal.press("1\n");
    wait_for_last_move_in(&sandbox, "unfinished");
    drop(terminal);
    fs::remove_file(history).unwrap();
    assert_resuming_records_the_win(&sandbox);
}

#[test]
fn a_kill_between_the_endings_save_and_its_line_loses_nothing() {
    let sandbox = Sandbox::new();
    let mut terminal = under_way(&sandbox, ALMOST_WON);
    let lock = File::create(kept(&sandbox, "history.lock")).unwrap();
    lock.lock().unwrap();
    terminal.press("1\n");
    wait_for_last_move_in(&sandbox, "finished");
    drop(terminal);
    lock.unlock().unwrap();
    assert_resuming_records_the_win(&sandbox);
}

#[test]
fn a_kill_or_a_full_disk_within_the_line_loses_nothing() {
    for trap in ["", "trap '' XFSZ;"] {
        let sandbox = Sandbox::new();
        // The limit on a file's size, in blocks of 512 bytes, leaves no room for another line.
        fs::create_dir_all(kept(&sandbox, "")).unwrap();
        fs::write(kept(&sandbox, "history.txt"), format!("{:\n<4096}", "cli-games history 1"))
            .unwrap();
        let script = format!("{trap} ulimit -c 0; ulimit -f 8; exec \"$0\" connect4");
        let mut terminal = Terminal::start(sandbox.shell(&script));
        terminal.press(&lines_of("1212121n"));
        terminal.finish();
        assert_resuming_records_the_win(&sandbox);
    }
}

#[test]
fn a_kill_after_the_line_does_not_count_the_game_twice() {
    let sandbox = Sandbox::new();
    let mut terminal = under_way(&sandbox, ALMOST_WON);
    let lock = File::create(kept(&sandbox, "history.lock")).unwrap();
    lock.lock().unwrap();
    terminal.press("1\n");
    wait_for_last_move_in(&sandbox, "unfinished");
    let slot = saves_in(&sandbox, "unfinished").remove(0);
    let text = fs::read(&slot).unwrap();
    lock.unlock().unwrap();
    terminal.wait_for("Play again?");
    drop(terminal);
    fs::write(slot, text).unwrap();
    assert_resuming_records_the_win(&sandbox);
}

#[test]
fn ctrl_c_just_after_the_winning_move_loses_nothing() {
    for (arguments, keys) in
        [("connect4", lines_of("1212121")), ("connect4 --keys", "1212121".into())]
    {
        let sandbox = Sandbox::new();
        // The lock holds the record up, so that the signal is sure to come before it.
        fs::create_dir_all(kept(&sandbox, "")).unwrap();
        let lock = File::create(kept(&sandbox, "history.lock")).unwrap();
        lock.lock().unwrap();
        let mut terminal = Terminal::in_window(sandbox.command(arguments));
        terminal.wait_until(|it| it.text().contains("move"));
        terminal.press(&keys);
        wait_for_last_move_in(&sandbox, "finished");
        terminal.signal(Signal::INT);
        lock.unlock().unwrap();
        terminal.finish();
        typed(&sandbox, "resume", "\n");
        assert_has(&sandbox.play("history", ""), "player 1 won in 7 moves");
        assert_eq!(counts(&sandbox), [1, 1, 0], "{arguments}");
    }
}

#[test]
fn a_retried_game_is_kept_before_its_next_move() {
    let sandbox = Sandbox::new();
    typed(&sandbox, "connect4", "1\n2\n3\nq\nretry 3\n");
    assert_has(&sandbox.play("resume all", ""), "connect4, 2 moves");
}
