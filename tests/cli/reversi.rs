//! Reversi's messages, endings and solver.

use crate::sandbox::{Sandbox, assert_ends, assert_has, fixture, play};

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
fn a_file_is_gone_on_from_and_its_game_printed_as_a_transcript() {
    let (sandbox, moves) = (Sandbox::new(), "f5d6c3d3c4f4f6f3e6e7");
    let shown = sandbox.write("game", moves).play("reversi game", "transcript\nundo\ntranscript\n");
    assert_has(&shown, "Black (X): 6  White (O): 8\nEnter Black's move: transcript\n");
    assert_has(&shown, &format!("transcript\n{moves}\n"));
    assert_has(&shown, &format!("transcript\n{}\n", &moves[..16]));
    assert_eq!(
        sandbox.write("bad", "Some words").error("reversi bad", "", 1),
        "error: bad: there is no game: no transcript, GGF, PGN, WTHOR or OBF\n"
    );
}

#[test]
fn a_position_survives_a_save_and_a_review() {
    let position = format!("{}OX------XXX-----O{} O;", "-".repeat(27), "-".repeat(20));
    let sandbox = Sandbox::new();
    sandbox
        .write("position", &position)
        .play("reversi position --player2 human", "f6\nsave game\n");
    assert_has(&sandbox.play("resume game", "transcript\n"), &format!("\n{position}\nf6\n"));
    assert_has(&sandbox.play("review game 1", ""), "f6");
    assert_has(&sandbox.play("review position", ""), "Hint: ");
}

#[test]
fn a_pasted_transcript_plays_both_sides_and_leaves_the_computer_seated() {
    let shown = play("reversi --seed 1", "f5 d6 c3 a1\nF5D6 c3\nq\ntranscript\n");
    assert_has(&shown, "Nothing is played: move 4, 'a1', is against the rules: A disc on a1 would");
    assert_has(&shown, "Black (X): 5  White (O): 2\nWhite plays ");
    assert_has(&shown, "transcript\nf5d6c3");
}

#[test]
fn nboard_gets_moves_hints_and_an_analysis() {
    let moves = BLACK_MUST_PASS.split(' ').map(|square| format!("move {square}/1.0/0.1\n"));
    let input = format!(
        "nboard 2\nset depth 3\nset contempt 0\nping 7\nhint 2\nmove a1\n{}go\nmove PA\ngo\nlearn\n",
        String::from_iter(moves)
    );
    let shown = play("reversi nboard", input);
    assert!(shown.starts_with("set myname cli-games\npong 7\n"), "{shown}");
    assert_eq!(
        shown.lines().take_while(|it| *it != "status").filter(|it| it.ends_with(" 0 3")).count(),
        2
    );
    assert_has(&shown, "status Error: 'a1' is not a legal move\n");
    let chosen =
        Vec::from_iter(shown.lines().filter_map(|it| Some(&it.strip_prefix("=== ")?[..2])));
    assert!(matches!(chosen[..], ["PA", "B4" | "C3" | "G3"]), "{shown}");
    assert_ends(&shown, "learned\n");

    let board = format!("-O*{}", "O".repeat(61).replacen('O', "*", 1));
    let game = format!("set game (;GM[Othello]BO[8 {board} *];)\nhint 5\nmove a1\nanalyze\n");
    let shown = play("reversi nboard", game);
    assert_has(&shown, "search A1 -56.00 0 100%\n");
    assert_ends(&shown, "analysis 1 -56.00\nanalysis 0 -56.00\nstatus\n");
}

#[test]
fn a_pgn_game_starts_from_its_fen_and_survives_a_save() {
    let sandbox = Sandbox::new();
    sandbox.write("game", fixture("cases/reversi/from-position.pgn"));
    let start = format!("X{0}OX------XO{0}X X;", "-".repeat(26));
    assert_has(&sandbox.play("reversi game", "save s\n"), "Black (X): 5  White (O): 3\n");
    assert_has(&sandbox.play("resume s", "transcript\n"), &format!("\n{start}\nf5d6\n"));
}

#[test]
fn a_ggf_game_opens_however_its_colours_were_given_out() {
    let sandbox = Sandbox::new();
    let open = |tags: &str| {
        sandbox.write("g", format!("(;GM[Othello]{tags}B[f5]W[d6];)")).run("reversi g", "")
    };
    assert_has(&open("TY[8b]").stdout, "Black (X): 3  White (O): 3\n");
    assert_eq!(open("TY[8w]"), open("TY[8]"));
    assert_eq!(
        open("TY[8k]KB[f5/1.5]KW[f5/2.5]KM[2]").stderr,
        "warning: g: line 1: the game has a komi of 2, but only discs count here\n"
    );
    assert_has(&open("TY[8a]").stderr, "it is anti-Othello");
}
