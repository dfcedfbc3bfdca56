//! Playing Minesweeper, and its commands for scripts.

use crate::sandbox::{Sandbox, assert_ends, assert_has, play};

/// Shows `  1..`, `  12.` and `   1.`.
fn play_on(input: &str) -> String {
    let fields =
        "game: minesweeper\nplayed: 1\nseed: 1\nrows: 3\ncolumns: 5\nmines: 2\nno guess: false";
    let save = format!("cli-games save 1\n{fields}\n[moves]\na1 mines d1 e3\nend");
    Sandbox::new().write("game", save).play("resume game", input)
}

#[test]
fn the_field_is_cleared_by_revealing_and_chording() {
    let shown = play_on("f e3\nd3\ne1 z9\nc2 d1\ne1\n");
    assert!(shown.starts_with("    a b c d e\n1 |     1 . . |\n2 |     1 2 . |\n3 |       1 . |\n\nMines left: 2  Safe squares left: 2\n"));
    assert_has(&shown, "e1 z9\nPlease enter a square from a1 to e3!\n");
    assert_has(&shown, "c2 d1\nThe 1 at c2 has 0 flags around it!\n");
    assert_ends(
        &shown,
        "Safe squares left: 0\nYou cleared the field. You win!\nPlay again? (y/n): \n",
    );
}

#[test]
fn a_loss_shows_the_mines_and_the_wrong_flags() {
    let shown = play_on("flag e1\nd1\n");
    assert_has(&shown, "1 |     1 # x |\n2 |     1 2 . |\n3 |       1 * |\n");
    assert_has(&shown, "You hit a mine at d1. You lose!\n");
}

#[test]
fn a_hint_goes_by_the_numbers_and_not_by_the_flags() {
    assert_has(&play_on("flag e1\nhint\n"), "Hint: e1 is safe in spite of its flag, because ");
    let shown = play("minesweeper --rows 2 --cols 2 --mines 1", "a1\nhint\n");
    assert_has(&shown, "no square is sure to be safe.");
    assert_has(&shown, "33.3%");
}

#[test]
fn surplus_flags_count_below_zero() {
    assert_has(&play("minesweeper", "flag a1 a2 a3 a4 a5 a6 a7 a8 a9 b1 b2\n"), "Mines left: -1 ");
}

#[test]
fn too_many_mines_start_or_are_refused_at_once() {
    assert!(!play("minesweeper --mines 73", "e5\n").contains("You lose"));
    assert_has(&play("minesweeper --mines 80", "e5\n"), "You win!");
    for options in
        ["--mines 81", "--mines 0", "--rows 101", "--cols 0", "--mines 30 --no-guess", "odds"]
    {
        assert!(
            Sandbox::new().error(&format!("minesweeper {options}"), "", 2).starts_with("error: ")
        );
    }
    assert_ends(&play("", "5 --mines 81\n"), "one square without\nChoose a game: \n");
}

#[test]
fn an_expert_board_fits_a_small_terminal() {
    let shown = play("minesweeper --level expert", "");
    assert!(shown.lines().count() <= 24 && shown.lines().all(|line| line.len() < 80));
    assert_has(&shown, " a a a a\n     a b c");
}

#[test]
fn odds_are_printed_for_each_covered_cell() {
    let odds = "1 2 0.333333333\n1 3 0\n2 1 0.333333333\n2 2 0.333333333\n2 3 0\n";
    assert_eq!(play("minesweeper odds --mines 1", "1..\r\n\r\n. . .\r\n"), odds);
    for (board, cause) in [
        ("3.\n1.", "the board is impossible"),
        ("1.\n...", "line 2: this row has 3 cells, but the first has 2"),
        ("# a comment\n#.\n1.", "line 2: unknown character '#'"),
        ("1M", "line 1: unknown character 'M'"),
        (&".\n".repeat(101), "line 101: a board is at most 100 by 100"),
        ("", "there is no board"),
    ] {
        assert_has(&Sandbox::new().error("minesweeper odds --mines 1", board, 1), cause);
    }
}

#[test]
fn the_bot_wins_every_game_that_needs_no_guess() {
    assert_has(
        &play("minesweeper bench --games 30 --no-guess --threads 2", ""),
        "\nwin rate: 100.00% ",
    );
}
