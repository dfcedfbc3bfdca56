//! Reversi's messages, endings and solver.

use crate::sandbox::{Sandbox, assert_ends, assert_has, play};

const TWO: &str = "reversi --player2 human";
const BLACK_MUST_PASS: &str = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";

fn typed(moves: &str) -> String {
    moves.replace(' ', "\n") + "\n"
}

#[test]
fn legal_moves_and_the_last_move_are_marked() {
    let rows = " 3 . . *(X)* . . .\n 4 . . . X X . . .\n 5 . . * X O . . .\n";
    assert_has(&play(TWO, "D3\n"), rows);
}

#[test]
fn the_usual_opponent_is_the_computer_on_the_other_side() {
    assert_has(&play("reversi", "d3\n"), "\nWhite plays ");
    assert_ends(&play("reversi --player1 easy", ""), "Enter White's move: \n");
    let medium = play("reversi --seed 1 --player2 medium", "d3\nc5\n");
    assert_eq!(play("reversi --seed 1", "d3\nc5\n"), medium);
    assert_eq!(play("reversi --seed 1 --level medium", "d3\nc5\n"), medium);
}

#[test]
fn computer_alone_keeps_the_level() {
    assert_has(&play("reversi --level easy", "computer\n"), "player 2, at level easy.");
}

#[test]
fn a_refused_move_says_why() {
    let shown = play(TWO, "d4\na1\ni1\npass\n");
    for message in [
        "There is a disc on d4 already!",
        "A disc on a1 would turn nothing!",
        "Please enter a square from a1 to h8!",
        "You have a move, so you cannot pass!",
    ] {
        assert_has(&shown, &format!("\n{message}\nEnter Black's move: "));
    }
}

#[test]
fn a_forced_pass_is_announced_and_play_goes_on() {
    let shown = play(&format!("{TWO} --narrate"), typed(BLACK_MUST_PASS));
    assert_has(&shown, "White can play c3, g3 or b4.\n");
    assert_ends(&shown, "Black has no move and passes.\nEnter White's move: \n");
}

#[test]
fn the_end_gives_the_count() {
    let shown = play(TWO, typed("d3 c3 b3 d2 e1 d6 d7 e3 f4"));
    assert_ends(&shown, "White (O): 0\nBlack wins, 13 to 0!\nPlay again? (y/n): \n");
    assert_has(&play("reversi --player1 easy --player2 medium --seed 1", ""), "\nWhite wins, ");
}

#[test]
fn solve_answers_good_lines_and_names_bad_ones() {
    let (rest, start) = ("X".repeat(56), format!("{0}OX------XO{0} X", "-".repeat(27)));
    let lines = [
        format!("XOOOOOO-{rest} X; H1:+64;"),
        format!("xoooooo.{}, o", rest.to_lowercase()),
        format!("XXXXXXX-{rest} O"),
        format!("XOOOOOO-{rest}"),
        format!("XOOOOOO?{rest} X"),
        start,
    ];
    let outcome = Sandbox::new().run("reversi solve", lines.join("\r\n"));
    assert_eq!((outcome.code, outcome.stdout.as_str()), (1, "h1 64\npass -64\n- -64\n"));
    assert_eq!(
        outcome.stderr,
        "error: stdin: line 4: 64 squares and the side to move make 65 symbols, not 64\n\
         error: stdin: line 5: '?' is not X, O or -\n\
         error: stdin: line 6: 60 squares are empty, and at most 36 can be solved\n"
    );
}

#[test]
fn training_writes_a_new_file_only() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.play("reversi train new --games 20", ""), "mean error at game 20: ");
    assert_has(&sandbox.error("reversi train new --games 20", "", 1), "error: new: ");
}
