//! The commands of the feature `training`: `train`, `tetris tune` and `connect4 book`.

use std::fs;

use crate::sandbox::{Sandbox, assert_has, play};

#[test]
fn a_book_goes_on_from_an_earlier_one_and_spares_other_files() {
    let sandbox = Sandbox::new();
    let make = |file: &str, lines: usize| {
        format!("connect4 book {file} --from 44444433355 --hardest 0 --lines {lines} --megabytes 8")
    };
    assert_eq!(sandbox.play(&make("resumed", 11), ""), "positions: 1\n");
    assert_eq!(sandbox.play(&make("resumed", 14), ""), sandbox.play(&make("whole", 14), ""));
    assert_eq!(
        fs::read(sandbox.path("resumed")).unwrap(),
        fs::read(sandbox.path("whole")).unwrap()
    );

    assert_has(&sandbox.write("notes", "hello\n").error(&make("notes", 11), "", 1), "not a book");
    assert_eq!(sandbox.read("notes"), "hello\n");
}

#[cfg(unix)]
#[test]
fn a_book_is_written_through_a_link() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink("book", sandbox.write("book", "").path("link")).unwrap();
    sandbox.play("connect4 book link --from 44444433355 --hardest 0 --lines 11 --megabytes 8", "");
    assert!(sandbox.path("link").is_symlink());
    assert_ne!(sandbox.path("book").metadata().unwrap().len(), 0);
}

#[test]
fn train_spares_a_file_that_is_there() {
    let sandbox = Sandbox::new();
    assert_has(
        &sandbox.write("notes", "mine").error("2048 train notes --moves 1", "", 1),
        "error: notes: ",
    );
    assert_eq!(sandbox.read("notes"), "mine");
}

#[test]
fn tuning_repeats_with_its_seed() {
    let round = play("tetris tune --seed 1 --rounds 1", "");
    assert!(round.starts_with("round 1: 448 lines, [74, 5, -194, "), "{round}");
}

#[test]
fn reversi_train_writes_a_new_file_only() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.play("reversi train new --games 20", ""), "mean error at game 20: ");
    let report = sandbox.play("reversi train net --network --games 20", "");
    assert_has(&report, " discs, from ");
    assert_has(&sandbox.error("reversi train new --games 20", "", 1), "error: new: ");
}

#[test]
fn go_train_writes_weights_that_bench_reads() {
    let sandbox = Sandbox::new();
    sandbox.write("games", crate::go_network::GAME);
    let training = "go train new --records games --positions 1";
    assert_has(&sandbox.play(training, ""), "80 positions: first choice ");
    assert_has(&sandbox.play("go bench games --games 1 --weights new", ""), "positions: 10\n");
    assert_has(&sandbox.error(training, "", 1), "error: new: ");
}

#[test]
fn go_train_needs_no_records_to_play_itself() {
    let sandbox = Sandbox::new();
    let report = sandbox.play("go train new --self-play --positions 1", "");
    assert_has(&report, "352 positions: in self-play first choice ");
    assert_has(&sandbox.error("go train other --positions 1", "", 2), "--records");
}

#[test]
fn a_folder_is_named_as_one() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("out")).unwrap();
    for command in ["connect4 book out", "2048 train out --moves 1"] {
        assert_eq!(sandbox.error(command, "", 1), "error: out: it is a folder, not a file\n");
    }
}
