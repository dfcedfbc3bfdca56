//! Connect 4 with `--rows` and `--cols`.

use crate::sandbox::{Sandbox, assert_ends, assert_has, fixture, lines_of, objects, play};

const LARGEST: &str = "connect4 --rows 8 --cols 9";

#[test]
fn the_board_its_columns_and_its_help_follow_the_size() {
    let shown = play("connect4 --rows 4 --cols 5", lines_of("555556") + "help\n");
    assert_has(&shown, "....O\n....X\n....O\n....X\n\nEnter player 1's move: 5\nColumn 5 is full!");
    assert_has(&shown, "6\nPlease enter a valid column!\n");
    assert_has(&shown, "  1 to 5       drop a piece");
    assert_has(&play(&format!("{LARGEST} --narrate"), ""), "9 columns, 8 high");
    assert_ends(&play(LARGEST, lines_of("9988776")), "X wins!\nPlay again? (y/n): \n");
}

#[test]
fn a_size_out_of_range_is_a_usage_error_that_gives_the_range() {
    for command in ["connect4", "connect4 solve", "practice connect4", "match connect4"] {
        for (option, range) in [("rows 3", "4..=8"), ("rows 9", "4..=8"), ("cols 10", "4..=9")] {
            assert_has(&Sandbox::new().error(&format!("{command} --{option}"), "", 2), range);
        }
    }
    assert_has(&Sandbox::new().error("practice go --rows 5", "", 2), "another game");
}

#[test]
fn a_save_names_only_an_unusual_size_and_refuses_a_wrong_one() {
    let sandbox = Sandbox::new();
    sandbox.play("connect4 --rows 6 --cols 7", "4\nsave usual\n");
    assert!(!sandbox.read("usual").contains("rows"));
    for (from, to, cause) in [("rows: 5", "rows: 9", "rows"), ("columns: 9\n", "", "columns")] {
        let damaged = fixture("saves/1/connect4-5x9.save").replace(from, to);
        assert_has(&sandbox.write("damaged", damaged).error("resume damaged", "", 1), cause);
    }
}

#[test]
fn solve_gives_the_published_result_for_each_small_empty_board() {
    let drawn = [(4, 4), (5, 4), (7, 4), (5, 5), (6, 5), (7, 5), (4, 6), (5, 6)].map(|it| (it, 0));
    let lost = [(6, 4), (8, 4), (6, 6)].map(|it| (it, -1));
    for ((columns, rows), score) in drawn.into_iter().chain(lost) {
        let shown = play(&format!("connect4 solve --rows {rows} --cols {columns}"), "-\n");
        assert_eq!(shown, format!("- {score}\n"), "{columns} columns, {rows} rows");
    }
}

#[test]
fn solve_scores_a_board_with_an_odd_number_of_cells_by_the_same_rule() {
    // Six pieces and then seven stand before the winning one.
    let shown = play("connect4 --rows 5 --cols 5 solve", "121212\n1212325\n");
    assert_eq!(shown, "121212 10\n1212325 9\n");
    let shown = play(&format!("{LARGEST} solve --all"), "33445\n");
    assert_eq!(shown, format!("33445{}\n", " -33".repeat(9)));
    assert_has(&Sandbox::new().error("connect4 solve --cols 4", "5\n", 1), "from 1 to 4");
}

#[test]
fn every_level_finishes_its_games_on_the_smallest_board_and_best_loses_none() {
    for level in 1..=11 {
        let players = format!("--player1 {level} --player2 best --seed {level}");
        let shown = play(&format!("connect4 --rows 4 --cols 4 {players}"), "");
        assert!(shown.contains("Play again?") && !shown.contains("X wins"), "{shown}");
    }
}

#[test]
fn best_and_hints_estimate_what_they_cannot_prove() {
    let shown = play(&format!("{LARGEST} --level best"), "5\nhint\n");
    assert_has(&shown, "Player 2 plays ");
    assert_has(&shown, "looks best, as an estimate.\n");
}

#[test]
fn a_review_of_a_large_board_names_only_the_results_that_it_proves() {
    let shown =
        play(LARGEST, lines_of("44556") + "q\nreview\n").replace("\n  ", " ").replace('\n', " ");
    assert_has(&shown, "O played column 5, which let X force a win");
    assert_has(&shown, "by the engine's estimate");
    assert!(!shown.contains("threw away"), "{shown}");
}

#[test]
fn practice_sets_its_positions_on_the_board_asked_for() {
    for (rows, columns, level) in [(4, 4, "expert"), (8, 9, "medium")] {
        let options = format!("--rows {rows} --cols {columns} --level {level} --seed 1 --json");
        let set = &objects(&play(&format!("practice connect4 {options}"), ""))[0];
        assert_eq!(set["view"]["board"].as_array().unwrap().len(), rows);
        assert_has(set["task"].as_str().unwrap(), "make four in");
    }
}
