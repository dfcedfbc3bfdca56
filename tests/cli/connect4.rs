//! Connect 4's endings, messages and computer player.

use crate::sandbox::{assert_ends, assert_has, lines_of, play};

const DRAW: &str = "775463143716125446467741723255116323232556";
const WIN_WITH_THE_LAST_PIECE: &str = "533551172714257375353237116174664466224426";

#[test]
fn each_ending_follows_the_board_and_a_blank_line() {
    for (moves, ending) in [
        ("1122334", "OOO....\nXXXX...\n\nPlayer X wins!"),
        ("12121232", "XO.....\nXOX....\n\nPlayer O wins!"),
        (DRAW, "\n\nIt's a draw!"),
        (WIN_WITH_THE_LAST_PIECE, "\n\nPlayer O wins!"),
    ] {
        assert_ends(
            &play("connect4", lines_of(moves)),
            &format!("{ending}\nPlay again? (y/n): \n"),
        );
    }
}

#[test]
fn full_and_invalid_columns_do_not_lose_the_turn() {
    let prompt = "Enter player 1's move: ";
    let shown = play("connect4", lines_of("1111110187"));
    let invalid = "Please enter a valid column!";
    assert_has(
        &shown,
        &format!(
            "{prompt}0\n{invalid}\n{prompt}1\nColumn 1 is full!\n{prompt}8\n{invalid}\n{prompt}7\n"
        ),
    );
    assert_ends(&shown, "X.....X\n\nEnter player 2's move: \n");
}

#[test]
fn the_computers_move_takes_the_place_of_the_prompt() {
    let shown = play("connect4 --seed 1", "1\n7\n1\n7\n1\n6\ncomputer hard\nundo\n");
    assert_has(&shown, "The computer is now player 2, at level hard.\n");
    let shown = play("connect4 --seed 1", "1\n7\n1\n7\ncomputer\n1\n");
    assert_has(&shown, "X.....O\n\nPlayer 2 plays 1.\n\n.......\n.......\nO......\n");
    assert_has(&play("connect4", "computer genius\n"), "Please enter easy, medium, hard or best");
}

#[test]
fn two_computers_read_nothing_until_the_end() {
    let shown = play("connect4 --player1 easy --player2 medium --seed 1", "n\n");
    assert!(!shown.contains("Enter player"));
    assert_ends(&shown, "Player O wins!\nPlay again? (y/n): n\n");
}

#[test]
fn undo_returns_to_the_players_own_turn_even_after_the_end() {
    let empty = format!("undo\n\n{}\nEnter player 1's move: ", ".......\n".repeat(6));
    assert_ends(
        &play("connect4 --player2 easy", "4\nundo\nundo\n"),
        &format!("{empty}undo\nNothing to undo.\nEnter player 1's move: \n"),
    );
    let shown = play("connect4", lines_of("1122334") + "undo\nredo\nredo\n");
    assert_has(&shown, "OOO....\nXXX....\n\nEnter player 1's move: redo\n");
    assert_ends(
        &shown,
        "Player X wins!\nPlay again? (y/n): redo\nNothing to redo.\nPlay again? (y/n): \n",
    );
}

#[test]
fn undo_takes_back_giving_up() {
    assert_ends(&play("connect4", "4\nq\nundo\n"), "...X...\n\nEnter player 2's move: \n");
}

#[test]
fn a_hint_gives_each_columns_outcome() {
    let shown = play("connect4", lines_of("12121") + "hint\n");
    assert_has(&shown, "  column 2 loses in 1 move\n  column 3 loses in 1 move\n");
    assert_has(&shown, "hint\nHint: column 1 ");
}

#[test]
fn a_hint_says_when_it_is_an_estimate() {
    assert_has(&play("connect4", lines_of("27137612") + "hint\n"), "(estimate)\n");
    assert!(!play("connect4", "hint\n").contains("estimate"));
}

#[test]
fn a_review_names_the_moves_that_threw_a_result_away() {
    let shown = play("connect4", "3\nq\nReview\n").replace('\n', " ");
    assert_has(
        &shown,
        "column 4 was better, but X played column 3, which threw away a win for a draw.",
    );
    assert_has(&play("connect4", "4\nq\nreview\n"), "X made no mistake in 1 decision.\n");
}

#[test]
fn best_wins_moving_first_with_its_last_piece() {
    let shown = play("connect4 --player1 best --player2 best", "");
    assert_eq!(shown.matches(" plays ").count(), 41);
    assert_has(&shown, "Player X wins!");
}
