//! Playing Tetris, and `tetris bench`.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_ends, assert_has, objects, play};

fn play_with(pieces: &str, input: &str) -> String {
    let save = format!(
        "cli-games save 1\ngame: tetris\nplayed: 0\nseed: 1\nplayer 1: human\nmode: sprint\n[start]\n{pieces}\n[moves]\nend"
    );
    Sandbox::new().write("game", save).play("resume game", input)
}

#[test]
fn the_well_fits_a_small_terminal_and_shows_the_ghost() {
    let shown = play_with("IJLOST", "");
    assert!(shown.lines().count() <= 24 && shown.lines().all(|line| line.len() < 80));
    assert_has(&shown, "| . . .[][][][] . . .|\n");
    assert_has(&shown, "|   Next: J L O S T\n");
    assert_has(&shown, "| . . .:::::::: . . .|\n  1 2 3 4 5 6 7 8 9 0\n");
}

#[test]
fn short_lines_place_pieces_and_clear_a_row() {
    let shown = play_with("IJLOST", "\n1 drop\n8X\n");
    assert_has(&shown, "Lines: 1 of 40");
    assert_has(&shown, "Single!");
    assert_has(&shown, "|## . . .:::: . . .##|\n  1 2");
}

#[test]
fn a_blocked_or_invalid_line_plays_nothing() {
    for (line, message) in
        [("xk", "Please enter a column"), ("cc", "only once"), ("ad", "changes nothing")]
    {
        let shown = play_with("IJLOST", &format!("{line}\n"));
        assert_has(&shown, message);
        assert_eq!(shown.matches("Next:").count(), 1);
    }
}

#[test]
fn each_listed_action_fills_the_cells_that_it_names_and_a_tuck_is_saved_as_keys() {
    let (sandbox, start) = (Sandbox::new(), "1x\n3x\nw2x\n7x\n");
    let last = |lines: &str| {
        objects(&sandbox.play("tetris --json --seed 1", format!("{start}{lines}"))).pop().unwrap()
    };
    let before = last("");
    let [actions, fills] =
        [&before["actions"], &before["view"]["fills"]].map(|it| it.as_array().unwrap());
    assert_eq!(actions.len(), fills.len());
    let rows = |view: &Value| serde_json::from_value::<Vec<String>>(view["board"].clone()).unwrap();
    for (action, cells) in actions.iter().map(|it| it.as_str().unwrap()).zip(fills) {
        let mut wanted = rows(&before["view"]);
        for (row, column) in serde_json::from_value::<[(usize, usize); 4]>(cells.clone()).unwrap() {
            wanted[row].replace_range(column..=column, "#");
        }
        assert_eq!(rows(&last(&format!("{action}\nsave game\n"))["view"]), wanted, "{action}");
        assert!(!sandbox.read("game").contains('@'));
    }
    assert!(actions.iter().any(|action| action.as_str().unwrap().contains('@')), "{actions:?}");
    assert_eq!(
        last("1@9x\n")["error"],
        "That is no place that the piece can be tucked or spun into!"
    );
}

#[test]
fn a_stack_at_the_top_ends_the_game() {
    let shown = play("tetris", "x".repeat(30) + "\n");
    assert_has(&shown, "Game over! The stack reached the top.\nScore: ");
    assert_ends(&shown, "Play again? (y/n): \n");
}

#[test]
fn a_hint_is_a_line_that_can_be_typed_and_the_ai_wins_both_modes() {
    let hint = play_with("SJLOIT", "hint\n");
    let line = hint.split("Hint: ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(play_with("SJLOIT", &format!("{line}\n")).matches("Next:").count(), 2);
    assert_has(&play_with("SJLOIT", "ai\n"), "You cleared 40 lines. You win!\n");
    assert_has(&play("tetris --watch --seed 1", ""), "You cleared 150 lines. You win!\n");
}

#[test]
fn the_prompts_say_what_is_possible_when_paused_and_after_the_game() {
    let shown = play_with("SJLOIT", "ai\nai\nundo\n");
    assert_has(&shown, "(y/n): ai\nNo game is under way.\n");
    assert_ends(&shown, "take over.\nEnter moves, such as w3x (Enter = go on): \n");
}

#[test]
fn bench_repeats_with_its_seed_on_any_threads() {
    let results = |threads: u8| {
        let shown =
            play(&format!("tetris bench --height 6 --games 20 --seed 1 --threads {threads}"), "");
        shown.split_once("pieces per").unwrap().0.to_owned()
    };
    assert_eq!(results(1), results(2));
    assert_has(&results(1), "mean lines: ");
}

#[test]
fn an_interval_of_lines_never_starts_below_zero() {
    assert_has(&play("tetris bench --games 2 --height 6 --seed 1", ""), "(95% interval 0.0 to ");
}
