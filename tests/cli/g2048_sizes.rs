//! 2048 on boards other than 4 by 4.

use crate::sandbox::{Sandbox, assert_ends, assert_has, objects, play};

/// A save of a board that starts with these tiles, and is empty after them.
fn save_of(side: usize, target: u32, tiles: &str) -> String {
    let empty = " 0".repeat(side * side - tiles.split(' ').count());
    format!(
        "cli-games save 1\ngame: 2048\nplayed: 0\nseed: 1\nplayer 1: human\ntarget: {target}\n\
         level: hard\nhighest tile: 2\nsize: {side}\n[start]\n{tiles}{empty}\n[moves]\nend"
    )
}

#[test]
fn every_size_is_drawn_told_and_listed_whole() {
    for side in 3..=8 {
        let shown = play(&format!("2048 --size {side}"), "n\n");
        let rows = Vec::from_iter(shown.lines().filter(|line| line.starts_with("    ")));
        assert_eq!(Vec::from_iter(rows.iter().map(|row| row.len())), vec![5 * side; side]);

        let told = play(&format!("2048 --size {side} --narrate"), "n\n");
        assert_eq!(told.matches("Row").count(), side);

        let view = &objects(&play(&format!("2048 --size {side} --json"), ""))[0]["view"];
        assert_eq!(view["board"][side - 1].as_array().unwrap().len(), side);
        assert_eq!(view["target"], if side == 3 { 256 } else { 2048 });
    }
}

#[test]
fn a_size_or_a_target_out_of_range_is_a_usage_error_with_the_range() {
    let error = |arguments| Sandbox::new().error(arguments, "", 2);
    for arguments in ["2048 --size 2", "2048 move --size 9", "2048 bench --size 0"] {
        assert_has(&error(arguments), "3..=8");
    }
    assert_has(&error("2048 --size 3 --target 2048"), "from 4 to 1024\n");
    assert_has(&error("2048 --target 262144"), "from 4 to 131072");
    assert_has(&play("2048 --size 5 --target 262144", "n\nhelp\n"), "Make a 262144 tile");
}

#[test]
fn tiles_beyond_131072_fit_the_grid_and_the_save() {
    let sandbox = Sandbox::new();
    sandbox.write("game", save_of(5, 1 << 22, "524288 524288 2"));
    let shown = sandbox.play("resume game", "a\nsave later\n");
    let board = shown.split("\n\n").find(|part| part.starts_with(" 1048576       2")).unwrap();
    assert_eq!(Vec::from_iter(board.lines().map(str::len)), [40; 5]);
    let resumed = sandbox.play("resume later", "");
    assert_has(&resumed, board);
    assert_has(&resumed, "Turn: 1  Points: 1048576  High score: 1048576\n");
}

#[test]
fn the_last_tile_ends_the_game() {
    let sandbox = Sandbox::new();
    sandbox.write("game", save_of(8, 1 << 26, "33554432 33554432"));
    let shown = sandbox.play("resume game", "a\ncontinue\n");
    assert_has(&shown, "You win! No tile is larger.\nHighest tile: 67108864");
    assert_ends(&shown, "continue\nThe game is over!\nPlay again? (y/n): \n");
}

#[test]
fn a_save_with_a_wrong_size_or_target_is_refused() {
    let error = |save: String| Sandbox::new().write("game", save).error("resume game", "", 1);
    assert_has(&error(save_of(9, 2048, "2")), "line 9: ");
    assert_has(&error(save_of(3, 2048, "2")), "line 6: ");
    assert_has(&error(save_of(5, 2048, "2").replace("size: 5", "size: 6")), "36 numbers, not 25");
}

#[test]
fn move_reads_boards_of_the_given_size_and_names_the_option_for_another() {
    assert_eq!(play("2048 move --size 3", "2 4 8 0 0 0 0 0 0\n2 . .\n4 . .\n8 . .\n"), "s\nd\n");
    let top_row = format!("2 4 8 16 1048576{}\n", " 0".repeat(20));
    assert_eq!(play("2048 --size 5 move --level best", &top_row), "s\n");
    let error = Sandbox::new().error("2048 move", top_row.replace("1048576", "2"), 1);
    assert_has(&error, "line 1: a board has 16 numbers, not 25; for that, give --size 5\n");
}

#[test]
fn the_ai_wins_on_every_size_and_a_large_board_is_left_at_the_target() {
    for side in 5..=8 {
        let games = objects(&play(
            &format!("match 2048 --size {side} --player1 medium --games 2 --seed 1 --json"),
            "",
        ));
        assert!(games.len() == 2 && games.iter().all(|game| game["result"] == "win"), "{games:?}");
    }
    assert_has(&play("2048 --size 3 --seed 1", "y\n"), "You win!\nHighest tile: 256 ");
}

#[test]
fn bench_reports_the_tiles_that_a_size_can_reach() {
    let tiles = |arguments: &str| {
        let report = play(&format!("2048 bench --games 1 --level medium {arguments}"), "");
        let lines =
            report.lines().filter_map(|line| line.strip_prefix("reached ")?.split_once(':'));
        Vec::from_iter(lines.map(|(tile, _)| tile)).join(" ")
    };
    assert_eq!(tiles("--size 3"), "256 512 1024");
    assert_eq!(tiles("--size 6"), "2048 4096 8192 16384 32768");
    assert_eq!(tiles("--until 4096"), "2048 4096");
}

#[test]
fn hints_and_reviews_work_on_every_size() {
    for side in [3, 5, 8] {
        let input = format!("n\nhint\n{}q\nreview\n", "w\na\ns\nd\n".repeat(4));
        let shown = play(&format!("2048 --size {side} --seed 1"), input);
        assert_has(&shown, "\nHint: ");
        assert_has(&shown, "in 16 decisions, by the engine's estimate.");
    }
}
