//! Playing Sudoku, and its commands for scripts.

use crate::sandbox::{Sandbox, assert_ends, assert_has, play};

/// Each row is the one above, shifted.
fn solved() -> String {
    (0..81).map(|cell| char::from(b'1' + (cell / 9 * 3 + cell / 27 + cell) % 9)).collect()
}

/// With a1, b1 and a2 empty.
fn nearly_solved() -> String {
    format!("..{}.{}", &solved()[2..9], &solved()[10..])
}

#[test]
fn a_puzzle_is_played_to_its_end() {
    let shown = play(
        "sudoku -",
        format!("{}\n\nmark b1 25\na1 4\nA1 1\nc1 1\nread a2\nb1 2\nwhat\na2 4\n", nearly_solved()),
    );
    assert!(shown.starts_with(
        "    a b c   d e f   g h i\n  +-------+-------+-------+\n1 | . . 3 | 4 5 6 | 7 8 9 |\n"
    ));
    assert_has(&shown, "+\nMarks: b1=25\n\nEmpty squares: 3\n");
    assert_has(&shown, "a1 4\nThat conflicts with the 4 at d1 in row 1!\n");
    assert_has(&shown, "1 | 1'. 3 |");
    assert_has(&shown, "c1 1\nThe digit at c1 is a given, and stays!\n");
    assert_has(&shown, "Square a2 is blank.\nIn row 2: blank, 5, 6, 7, 8, 9, 1, 2, 3.\n");
    assert_has(&shown, "what\nPlease enter a square and a digit, such as c4 7!\n");
    assert_ends(&shown, "Empty squares: 0\nThe grid is complete. You win!\nPlay again? (y/n): \n");
}

#[test]
fn hints_teach_and_check_finds_a_wrong_digit() {
    assert_has(
        &play("sudoku -", nearly_solved() + "\nhint\n"),
        "Hint: hidden single: in the top left box, only a1 can be 1.\n",
    );
    let puzzle = play("sudoku generate --seed 1 --level expert", "");
    assert_eq!(puzzle, play("sudoku --level expert generate --seed 1", ""));
    let column = char::from(b'a' + puzzle.find('.').unwrap() as u8);
    let tries: String = (1..=9).map(|digit| format!("{column}1 {digit}\ncheck\nhint\n")).collect();
    let shown = play("sudoku -", puzzle + &tries);
    assert_has(&shown, "check\nThe grid can still be solved.\n");
    assert_has(&shown, "check\nThe grid can no longer be solved.");
    assert_has(&shown, &format!("Erase {column}1.\n"));
}

#[test]
fn a_files_puzzles_are_played_in_turn_and_a_bad_one_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("two", format!("{}\r\n.{}\r\n", nearly_solved(), &solved()[1..]));
    assert_has(&sandbox.play("sudoku two", "q\ny\n"), "Empty squares: 1\n");
    for (content, cause) in [
        (format!("\n11{}", ".".repeat(79)), "line 2: row 1 has two 1s, at a1 and b1"),
        (format!("12345678.........9{}", ".".repeat(63)), "line 1: the puzzle has no solution"),
        (".".repeat(80), "line 1: the line has 80 cells, but a row has 9 and a puzzle 81"),
        ("Just words".to_owned(), "there is no puzzle"),
    ] {
        assert_eq!(
            sandbox.write("bad", content).error("sudoku bad", "", 1),
            format!("error: bad: {cause}\n")
        );
    }
}

#[test]
fn solve_answers_each_puzzle_and_goes_on_after_a_bad_one() {
    let dots = |count| ".".repeat(count);
    let input =
        format!("{}\n{}\n11{}\n{}\n123456789\n", nearly_solved(), dots(80), dots(79), dots(81));
    let outcome = Sandbox::new().run("sudoku solve", input);
    assert_eq!((outcome.code, outcome.stdout), (1, format!("{}\nnone\nmultiple\n", solved())));
    assert_has(&outcome.stderr, "error: stdin: line 2: the line has 80 cells");
    assert_has(&outcome.stderr, "warning: stdin: line 3: row 1 has two 1s");
    assert_has(&outcome.stderr, "error: stdin: line 5: the puzzle has 1 row");
    assert_eq!(
        Sandbox::new().error("sudoku solve", "hello", 1),
        "error: stdin: there is no puzzle\n"
    );
}

#[test]
fn generated_puzzles_differ_and_solve() {
    let puzzles = play("sudoku generate --count 3 --level hard", "");
    let mut solutions: Vec<String> =
        play("sudoku solve", puzzles).lines().map(String::from).collect();
    solutions.dedup();
    assert_eq!(solutions.iter().map(String::len).collect::<Vec<_>>(), [81; 3]);
}

#[test]
fn candidates_are_shown_in_the_grid_or_told_and_play_no_move() {
    let input = format!("{}\nb1 2\ncandidates\nmoves\n", nearly_solved());
    let shown = play("sudoku -", &input);
    assert_has(&shown, "\n1 |1....  (2')  (3) | (4) ");
    assert_has(&shown, "\n2 |...4.  (5)   (6) | (7) ");
    assert!(!shown.contains("mark"));
    assert_has(&play("sudoku - --narrate", &input), "Row 1: a1 can be 1.\nRow 2: a2 can be 4.\n");
}

#[test]
fn rate_names_each_puzzles_hardest_technique() {
    let skyscraper =
        "5.634829.32469.5...9.25.436..39.56..6.2.837599.576....26.53914..31..69.5.59....6.";
    let puzzles = [&nearly_solved(), skyscraper, &solved(), &".".repeat(81)].join("\n");
    assert_eq!(play("sudoku rate", puzzles), "hidden single\nskyscraper\ncomplete\nmultiple\n");
}

#[test]
fn a_seed_keeps_its_master_puzzles() {
    let puzzles = play("sudoku generate --seed 3 --count 2 --level master", "");
    assert_eq!(
        puzzles,
        "..7.5.46.....18295...........5..........46....423.9....7.....8...913..7.231...5..\n\
         ...4.......7..2..9.8....4..59.....3....15..6......9.1.4.28.35....95...2.1.82.....\n"
    );
    assert_eq!(play("sudoku rate", puzzles), "XY-chain\nalternating chain\n");
}

#[test]
fn a_step_of_the_hint_is_shown_with_the_candidates_left_by_then() {
    let puzzle =
        "5.634829.32469.5...9.25.436..39.56..6.2.837599.576....26.53914..31..69.5.59....6.";
    let shown = play("sudoku - --narrate", format!("{puzzle}\nstep\nstep 2\nstep 3\n"));
    let (first, second) = shown.split_once("step 2\n").unwrap();
    assert_has(first, "c3 can be 7 or 8.");
    assert_has(first, "Step 1 of 2, skyscraper: b1 or c7 is 7, so c3 cannot be 7.\n  If b1 is not");
    assert_has(second, "c3 can be 8.");
    assert_has(second, "step 3\nPlease enter a step from 1 to 2!\n");
}
