//! `learn`. The lessons' answers are confirmed in `src/testing/`.

use crate::sandbox::{Sandbox, assert_has, objects, play};

#[test]
fn every_game_has_its_lessons_in_a_numbered_list() {
    for (game, least) in [
        ("go", 10),
        ("sudoku", 8),
        ("connect4", 6),
        ("reversi", 6),
        ("2048", 5),
        ("minesweeper", 5),
        ("tetris", 4),
        ("maze", 2),
        ("battleship", 2),
    ] {
        let list = play(&format!("learn {game} --list"), "");
        assert!(list.lines().count() >= least, "{list}");
        assert!(
            (1..).zip(list.lines()).all(|(number, line)| line.starts_with(&format!("{number} ")))
        );
    }
    assert_has(&Sandbox::new().error("learn maze 3", "", 2), "lessons 1 to 2");
}

#[test]
fn a_program_that_takes_each_hint_finishes_just_its_lesson() {
    let last = |lines: &str| objects(&play("learn go 1 --json", lines)).pop().unwrap();
    assert!(last("")["text"].as_str().unwrap().contains("liberties"));
    let mut lines = String::new();
    while !last(&lines)["task"].is_null() {
        lines += &format!("{}\n", last(&format!("{lines}hint\n"))["hint"].as_str().unwrap());
        assert!(last(&lines)["correct"] == true && last(&lines)["lesson"] == 1);
    }
    assert_eq!(lines.lines().count(), 2);
}

#[test]
fn a_wrong_answer_is_refuted_and_tried_again_by_eye_or_by_ear() {
    for option in ["", "--narrate"] {
        let shown = play(&format!("learn go 2 {option}"), "\n\npass\n\n");
        let first_problem = shown.split("position 1 of").nth(1).unwrap();
        assert!(!first_problem.split("pass").next().unwrap().contains("captured at"), "{shown}");
        assert_has(&shown, "Not quite.");
        assert_has(&shown, "Press Enter to try again");
        assert_eq!(shown.matches("position 1 of").count(), 2, "{shown}");
        assert_eq!(shown.contains(" . . "), option.is_empty(), "{shown}");
    }
}

#[test]
#[cfg(unix)]
fn progress_is_kept_on_a_terminal_only() {
    let (sandbox, skipping) = (Sandbox::new(), "\n\nnew\n\nnew\n\n");
    sandbox.play("learn maze", skipping);
    assert!(!sandbox.state_folder().exists());
    super::records::typed(&sandbox, "learn maze", skipping);
    assert_has(&super::records::typed(&sandbox, "learn maze", ""), "Lesson 2 of 2");
    assert_has(&super::records::typed(&sandbox, "learn maze --list", ""), "Dead ends (done)");
}

#[test]
fn a_whole_game_is_judged_only_at_its_end() {
    let shown = play("learn go 12", "\n\na1\npass\n");
    assert!(shown.contains("White plays") && !shown.contains("Right!"), "{shown}");
    assert_has(&shown, "Your opponent plays on.");
}

#[test]
fn a_hold_does_not_change_a_task_in_tetris() {
    assert_has(&play("learn tetris 2", "\n\nc\n1x\n"), "Not quite.");
}
