//! `connect4 solve`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::sandbox::{Sandbox, play};

#[test]
fn solve_prints_the_moves_and_their_score() {
    let input = "\u{feff}-\r\n\n# a comment\n 112233 and the rest\n33445\t7";
    let expected = "- 1\n112233 18\n33445 -18\n";
    assert_eq!(play("connect4 solve", input), expected);
    assert_eq!(
        Sandbox::new().write("set", input).play("connect4 solve set --threads 2", ""),
        expected
    );
    assert_eq!(play("connect4 solve - --no-book", "3344\n"), "3344 18\n");
}

#[test]
fn all_gives_a_score_for_each_column_and_a_dash_for_a_full_one() {
    assert_eq!(play("connect4 solve --all", "-\n"), "- -2 -1 0 1 0 -1 -2\n");
    assert_eq!(
        play("connect4 solve --all", "11111133445\n"),
        "11111133445 - -15 -15 -15 -15 -15 -15\n"
    );
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_answered() {
    let input = format!("48\n1111111\n1212121\n12121212\n{}\n4\x1b\n3344\n", "4".repeat(70_000));
    let outcome = Sandbox::new().run("connect4 solve", input);
    assert_eq!((outcome.code, outcome.stdout.as_str()), (1, "3344 18\n"));
    assert_eq!(
        outcome
            .stderr
            .lines()
            .map(|line| line.strip_prefix("error: stdin: ").unwrap())
            .collect::<Vec<_>>(),
        [
            "line 1: move 2 is '8', not a column from 1 to 7",
            "line 2: move 7 is in column 1, which is full",
            "line 3: the game is over: X has won",
            "line 4: move 8 comes after the game is over",
            "line 5: the line is over 64 KiB",
            "line 6: move 2 is '^[', not a column from 1 to 7",
        ]
    );
}

#[test]
fn another_program_can_converse_with_it() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("connect4 solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (moves, answer) in [("3344", "3344 18"), ("4", "4 -1")] {
        writeln!(child.stdin.as_ref().unwrap(), "{moves}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}
