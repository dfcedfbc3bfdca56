//! 2048's messages, endings, high score and AI.

use crate::sandbox::{Sandbox, assert_ends, assert_has, play};

const PROMPT: &str = "Enter move (w/a/s/d, t = tutorial, q = reset): ";

fn play_from(board: &str, input: &str) -> String {
    let fields = "game: 2048\nplayed: 0\nseed: 1\nplayer 1: human\ntarget: 2048\nlevel: hard\nhighest tile: 2";
    let save = format!("cli-games save 1\n{fields}\n[start]\n{board}\n[moves]\nend");
    Sandbox::new().write("game", save).play("resume game", input)
}

fn last_status(shown: &str) -> &str {
    shown.lines().rfind(|line| line.starts_with("Turn: ")).unwrap()
}

#[test]
fn the_ai_question_takes_yes_or_no_and_the_shared_commands() {
    let shown = play("2048", "w\nundo\nt\nq\n");
    assert_has(
        &shown,
        "w\nPlease enter y or n!\nWatch the AI play? (y/n): undo\nNo game is under way.\n",
    );
    assert_has(&shown, "To reset, type q and then y. To leave, type quit.");
    assert_ends(&shown, "Watch the AI play? (y/n): q\nPlay again? (y/n): \n");
}

#[test]
fn a_line_stops_at_a_move_with_no_effect_and_an_invalid_line_plays_nothing() {
    let board = "2 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0";
    let shown = play_from(board, "ws\nsx\n\n");
    let invalid = "Please enter w, a, s or d!";
    assert_ends(
        &shown,
        &format!(
            "ws\nThat move changes nothing. Try again!\n{PROMPT}sx\n{invalid}\n{PROMPT}\n{invalid}\n{PROMPT}\n"
        ),
    );
    let after = |line: &str| {
        play_from(board, line)
            .split_once("reset): ")
            .unwrap()
            .1
            .split_once('\n')
            .unwrap()
            .1
            .to_owned()
    };
    assert_has(&after("SD\n"), "Turn: 2 ");
    assert_eq!(after("down right\n"), after("sd\n"));
    assert_eq!(after("\x1b[B\x1b[C\n"), after("sd\n"));
}

#[test]
fn a_win_can_be_continued() {
    let shown =
        play_from("1024 1024 0 0  0 0 0 0  0 0 0 0  0 0 0 0", "as\ncontinue\ns\nq\ncontinue\n");
    let ending =
        "You win!\nHighest tile: 2048  Turns: 1  High score: 2048\nType continue to play on.\n";
    assert_has(
        &shown,
        &format!("Turn: 1  Points: 2048  High score: 2048\n{ending}Play again? (y/n): continue\n"),
    );
    assert!(last_status(&shown).starts_with("Turn: 2 "));
    assert_eq!(shown.matches("You win!").count(), 1);
    assert_ends(&shown, "continue\nPlease enter y or n!\nPlay again? (y/n): \n");
}

#[test]
fn a_stuck_board_ends_the_game_with_the_status_lines_figures() {
    let shown = play_from("8 16 8 16  16 8 16 8  8 16 8 16  32 32 128 256", "a\n");
    let ending = "Game over! No moves left.\nHighest tile: 256  Turns: 1  High score: 256\n";
    assert_ends(
        &shown,
        &format!("Turn: 1  Points: 64  High score: 256\n{ending}Play again? (y/n): \n"),
    );
}

#[test]
fn the_high_score_outlasts_undo_a_reset_and_the_menu() {
    let board = "64 64 0 0  0 0 0 0  0 0 0 0  0 0 0 0";
    for input in ["a\nundo\n", "a\nq\ny\nn\n", "a\nmenu\n3\nn\n"] {
        assert_eq!(last_status(&play_from(board, input)), "Turn: 0  Points: 0  High score: 128");
    }
}

#[test]
fn rows_stay_equally_wide_with_the_largest_tile() {
    let shown = play_from("65536 65536 0 0  0 0 0 0  0 0 0 0  0 0 0 2", "continue\na\n");
    assert!(shown.starts_with(" 65536 65536     .     .\n"));
    let rows = shown.split_once("reset): a\n\n").unwrap().1.lines().take(4);
    assert_eq!(rows.map(str::len).collect::<Vec<_>>(), [28; 4]);
    assert_has(&shown, " 131072 ");
}

#[test]
fn the_ai_wins_and_reads_nothing_until_then() {
    let shown = play("2048 --seed 1", "y\nn\n");
    assert!(!shown.contains(PROMPT));
    assert_has(&shown, "\nAI plays a.\n\n");
    assert_has(&shown, "You win!\nHighest tile: 2048 ");
    assert_ends(&shown, "Play again? (y/n): n\n");
}

#[test]
fn ai_takes_over_a_game_under_way() {
    let shown = play("2048 --seed 1 --target 64", "n\nai wizard\nai easy\nai\n");
    assert_has(&shown, "Please enter easy, medium, hard or best as the level!\n");
    assert_has(&shown, "ai easy\nAI plays ");
    assert_ends(&shown, "ai\nNo game is under way.\nPlay again? (y/n): \n");
}

#[test]
fn a_hint_ranks_the_four_moves() {
    let shown = play_from("1024 1024 8 4  2 4 16 2  4 8 2 4  2 4 8 0", "hint\n");
    assert_has(&shown, "), which makes 2048.\n");
    assert_eq!(
        shown.lines().filter(|line| line.starts_with("  ") && line.contains('(')).count(),
        3
    );
    let shown = play_from("2 4 8 16  0 0 0 0  0 0 0 0  0 0 0 0", "hint\n");
    assert_has(&shown, "Hint: s (down).\n  w (up) changes nothing\n  a (left) changes nothing\n");
}

#[test]
fn the_tutorial_names_the_target_in_force() {
    assert_has(&play("2048 --target 8192", "n\nt\n"), "Make an 8192 tile to win");
}
