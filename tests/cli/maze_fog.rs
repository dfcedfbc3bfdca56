//! The maze with `--fog`.

use crate::sandbox::{Sandbox, assert_ends, assert_has, objects, play};

#[test]
fn the_board_shows_what_has_been_in_sight_and_undo_forgets() {
    let shown = play("maze example --fog", "left 3\nundo\n");
    let start = "???????\n???????\n???????\n#.#####\n#...X.#\n#######\n";
    assert!(shown.starts_with(&format!("6 7 12\n{start}")), "{shown}");
    assert_has(&shown, "###????\n#.#????\n#..????\n#.#####\n#X....#\n#######\n");
    assert_has(&shown, "undo\n\n???????\n");
}

#[test]
fn nothing_that_is_printed_depends_on_what_the_fog_hides() {
    let maps = ["@...#", "#...@"].map(|last| format!("4 5 30\n..X..\n.###.\n.....\n{last}\n"));
    let lines = "hint\nlook\nread\nread a4\nup\nhint\nq\nreview\nreview 1\n";
    for (options, input) in [("", lines), ("--narrate", lines), ("--json", "hint\nup\nhint\n")] {
        let [one, other] = maps.each_ref().map(|map| {
            Sandbox::new().write("map", map).play(&format!("maze map --fog {options}"), input)
        });
        assert_eq!(one, other);
    }
    let board = &objects(&play("maze example --fog --json", ""))[0]["view"]["board"];
    assert_eq!(board[0], "???????");
}

#[test]
fn the_ai_can_win_any_random_map_in_the_moves_given() {
    for level in ["easy", "medium", "hard"] {
        let report =
            play(&format!("match maze --fog --level {level} --player1 best --games 5"), "");
        assert_has(&report, "wins: 5\n");
    }
}

#[test]
fn review_blames_only_what_the_player_could_see() {
    let shown = play("maze example --fog", "right\nleft 4\nq\nreview\n").replace('\n', " ");
    assert_eq!(shown.matches("wasted").count(), 1, "{shown}");
    assert_has(&shown, "From e5, all of the way right has been seen, and it is a dead end.");
}

#[test]
fn a_map_too_large_for_fog_is_refused() {
    let map = |width: usize| format!("1 {width} 5\nX@{}\n", ".".repeat(width - 2));
    assert_has(&play("maze --fog", map(256) + "right\n"), "You win!");
    assert_ends(&Sandbox::new().error("maze --fog", map(257), 1), "at most 256 rows and columns\n");
}
