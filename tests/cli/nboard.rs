//! NBoard's clock, and the sign of its analysis.

use crate::sandbox::{assert_ends, play};

const START: &str = "BO[8 ---------------------------O*------*O--------------------------- *]";

/// The depth of the last search that the `commands` report, where 3 is allowed.
fn depth_reached(game: &str, commands: &str) -> String {
    let input = format!("set depth 3\nset game (;GM[Othello]{game};)\n{commands}\n");
    let shown = play("reversi nboard", input);
    let last = shown.lines().rfind(|line| line.starts_with("search ")).unwrap();
    last.rsplit(' ').next().unwrap().to_owned()
}

#[test]
fn go_keeps_to_the_clock_of_the_side_to_move_and_hint_does_not() {
    for (clock, moves, commands, depth) in [
        ("TI[9:00:00]", "B[F5//9:00:00]W[F6//1]", "go", "1"),
        ("TI[9:00:00]", "B[F5//9:00:00]W[F6//1]", "hint 1", "3"),
        ("TI[9:00:00]", "B[F5//9:00:00]", "go", "3"),
        ("TB[9:00:00]TW[10]", "B[F5]", "move F6/0.5/10\nmove E6//10\ngo", "1"),
        ("TB[9:00:00]TW[10]", "B[F5]", "move F6/0.5/10\ngo", "3"),
        ("TI[0]", "B[F5//60]W[F6//60]", "go", "3"),
    ] {
        let game = format!("{clock}{START}{moves}");
        assert_eq!(depth_reached(&game, commands), depth, "{game} {commands}");
    }
}

#[test]
fn an_analysis_gives_blacks_margin_whoever_is_to_move() {
    let game = format!("BO[8 -*O{} O]W[A1]", "O".repeat(60) + "*");
    let shown = play("reversi nboard", format!("set game (;GM[Othello]{game};)\nanalyze\n"));
    assert_ends(&shown, "analysis 1 -62.00\nanalysis 0 -62.00\nstatus\n");
}
