//! Two real processes that play through one file.

use std::fs;

use crate::sandbox::{Sandbox, assert_has, fixture, objects};
use crate::terminal::Terminal;

fn open(sandbox: &Sandbox, arguments: &str) -> Terminal {
    let mut terminal = Terminal::in_window(sandbox.command(&format!("{arguments} --color never")));
    terminal.see("", "You are ");
    terminal
}

fn pair(sandbox: &Sandbox, game: &str) -> [Terminal; 2] {
    let first = open(sandbox, &format!("{game} --share game --names Ann,Bob"));
    [first, open(sandbox, "join game")]
}

#[test]
fn lines_play_keys_and_nobody_moves_out_of_turn() {
    let sandbox = Sandbox::new();
    let mut ann = open(&sandbox, "connect4 --share game --names Ann,Bob");
    let mut bob = open(&sandbox, "join game --keys");
    bob.see("7", "It is not your turn!");
    ann.see("", "Bob has joined.")
        .see("4\n", "Waiting for Bob.")
        .see("4\n", "It is not your turn!");
    ann.see("computer\n", "cannot be done in a shared game");
    bob.see("", "Ann plays 4.").press("5");
    ann.see("", "Bob plays 5.").see("", "...XO..").see("undo\n", "You have asked");
    bob.see("", "Ann asks to take").see("u", "Waiting for Ann.").see("qy", "Bob gives up.");
    ann.see("", "Score: Ann 1, Bob 0.").see("y\n", "You have asked to start");
    bob.see("", "Ann asks to start").see("y", "Bob (X) to move").press("1");
    ann.see("", "Bob plays 1.").see("", "\nX......\n").press("quit\n");
    assert!(ann.finish().success());
    bob.see("", "Ann has left.");
    assert_eq!(sandbox.files(), ["game"]);
    assert_eq!(sandbox.play("resume", ""), "There is nothing to resume.\n");
    assert_has(&sandbox.play("join game --side 1", ""), "Enter Ann's move: ");
}

#[test]
fn a_killed_side_comes_back_and_a_third_only_watches() {
    let sandbox = Sandbox::new();
    let [mut ann, mut bob] = pair(&sandbox, "reversi");
    ann.press("f5\n");
    bob.see("", "Ann plays f5.");
    for side in ["", "--side 2"] {
        open(&sandbox, &format!("join game {side}")).see("d6\n", "You are only watching!");
    }
    let mut third = open(&sandbox, "join game --keys");
    drop(bob);
    open(&sandbox, "join game --side 2").see("d6\n", "Waiting for Ann.");
    ann.see("", "Bob plays d6.");
    third.see("", "Bob plays d6.");
}

#[test]
fn a_count_in_go_needs_both_and_a_clock_runs_out_for_a_side_that_is_gone() {
    let sandbox = Sandbox::new();
    let [mut ann, mut bob] = pair(&sandbox, "go --size 5");
    ann.press("pass\n");
    bob.see("", "Ann passes.")
        .see("pass\n", "Enter done")
        .see("done\n", "You have asked to accept");
    ann.see("", "Bob asks to accept the count.").see("done\n", "Bob wins by");
    bob.see("", "Bob wins by");

    let sandbox = Sandbox::new();
    let mut ann = open(&sandbox, "connect4 --share game --clock 0.02+0");
    ann.see("4\n", "Waiting");
    drop(open(&sandbox, "join game"));
    ann.see("", "Player 2 has run out of time. Player 1 wins!");
}

#[test]
fn a_side_that_is_killed_gets_no_time_back() {
    let sandbox = Sandbox::new();
    let [mut ann, mut bob] = pair(&sandbox, "connect4 --clock 10+0");
    ann.see("", "Bob has joined.").press("4\n");
    bob.see("", "Ann plays 4.");
    drop(bob);
    std::thread::sleep(std::time::Duration::from_millis(1100));
    let mut bob = open(&sandbox, "join game --side 2 --keys");
    let is_told = |_: &Terminal| sandbox.read("game").contains("1 clock ms=5");
    bob.wait_until(is_told).see("", "> 9:5");
}

#[test]
fn a_damaged_or_rewritten_file_is_reported_and_the_game_is_kept() {
    type Change = fn(String) -> String;
    let changes: [(Change, &str); 4] = [
        (|text| text + "2 play 4 check=0\n", "it is damaged"),
        (|text| text.replace("play 4", "play 5"), "has been rewritten"),
        (|text| text[..text.len() / 2].to_owned(), "has been rewritten"),
        (|text| text.replace("Bob", "\x1b[2J"), "line 8: the file has been rewritten"),
    ];
    for (change, cause) in changes {
        let sandbox = Sandbox::new();
        let mut ann = open(&sandbox, "connect4 --share game --names Ann,Bob");
        ann.see("4\n", "Waiting");
        fs::rename(
            sandbox.write("new", change(sandbox.read("game"))).path("new"),
            sandbox.path("game"),
        )
        .unwrap();
        assert_eq!(ann.finish().code(), Some(1));
        assert_has(&ann.unread, cause);
        assert_has(&sandbox.play("resume", "\n"), "...X...\n");
        assert_has(&sandbox.error("join game", "", 1), "error: game: ");
    }
}

#[test]
fn the_version_1_sample_opens_and_a_name_in_it_stays_text() {
    let (sandbox, sample) = (Sandbox::new(), fixture("records/share-1.txt"));
    let shown = sandbox.write("game", &sample).play("join game --side 1", "moves\n");
    assert_has(&shown, "1 move so far: 3.\n");
    assert_has(&shown, "Bob is X, and Ann is O.");
    let unchecked = sample.split("check:").next().unwrap().replace("Ann", "\x1b[2J\u{9b}") + "end";
    let shown = sandbox.write("other", unchecked).play("join other", "");
    assert!(shown.contains("Waiting for ^[[2J<U+009B>.") && !shown.contains('\x1b'), "{shown}");
}

#[test]
fn a_file_that_holds_anything_is_never_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("notes", "Mine.\n").write("empty", "").play("go --share empty", "e5\n");
    assert_has(&sandbox.error("go --share notes", "", 1), "left as it is");
    assert_has(&sandbox.error("go --share empty", "", 1), "holds a shared game already");
    assert_has(&sandbox.error("join notes", "", 1), "not a shared game");
    assert_eq!(sandbox.read("notes"), "Mine.\n");
}

#[test]
fn a_script_and_a_json_program_each_wait_for_their_turns() {
    let sandbox = Sandbox::new();
    sandbox.play("connect4 --share game", "");
    std::thread::scope(|scope| {
        let first = scope.spawn(|| sandbox.play("join game --side 1", "1\n1\n1\n1\n"));
        let second = objects(&sandbox.play("join game --json", "2\n2\n2\nmoves\n"));
        assert_eq!(second[3]["outcome"]["winner"], 1);
        assert_has(&first.join().unwrap(), "Player X wins!");
    });
}
