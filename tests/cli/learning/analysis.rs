//! The analysis board, a review's two lines, and the questions that a listener can ask.

use super::texts;
use crate::sandbox::{Sandbox, assert_has, lines_of, objects, play};

fn said(arguments: &str, lines: &str) -> String {
    let last = objects(&play(&format!("{arguments} --json"), lines)).pop().unwrap();
    texts(&last["said"]).join(" ")
}

#[test]
fn both_sides_move_there_and_back_finds_the_game_as_it_was() {
    let all =
        objects(&play("connect4 --level easy --seed 1 --json", "4\nanalyze\n1\n1\nundo\nback\n"));
    let turns = Vec::from_iter(all.iter().map(|it| it["turn"].as_u64().unwrap()));
    assert_eq!(turns, [0, 2, 2, 3, 4, 3, 2]);
    assert!(all[3]["analysis"] == true && all[3]["ratings"][0]["line"].is_array());
    assert_eq!(all[6]["view"], all[1]["view"]);
    let shown = play("connect4 --from 121212", "analyze\nback\n1\n");
    assert_has(&shown, "column 1 wins");
    assert_has(&shown, "Back in the game.");
    assert_has(&shown, "Player X wins!");
}

#[test]
fn the_board_is_the_same_whatever_is_hidden() {
    let after_analysis = |mines: &str| {
        let save = format!(
            "cli-games save 1\ngame: minesweeper\nplayed: 1\nseed: {}\nrows: 2\ncolumns: 7\n\
             mines: 2\nno guess: false\n[moves]\na1 mines {mines}\nend",
            mines.as_bytes()[3]
        );
        Sandbox::new().write("game", save).play("resume game", "analyze\nc1\nundo\ng1\nundo\ne2\n")
    };
    assert_eq!(after_analysis("c1 g1"), after_analysis("c2 e2"));
    let tiles = |seed| {
        let game = format!("2048 --from 2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,8 --seed {seed} --json");
        objects(&play(&game, "analyze\ndown\nright\nup\n")).pop().unwrap()["view"].clone()
    };
    assert_eq!(tiles(1), tiles(2));
}

#[test]
fn a_reviewed_move_has_a_theme_a_lesson_and_two_lines_to_step_through() {
    let sandbox = Sandbox::new();
    sandbox.play("connect4", lines_of("1212131") + "save game\n");
    let own = &objects(&sandbox.play("review game 6 --json", ""))[0];
    assert!(own["theme"] == "missed-block" && own["lesson"] == 1, "{own}");
    assert!(own["line"][0] == "1" && texts(&own["refutation"]) == ["3", "1"], "{own}");
    let shown =
        sandbox.play("resume game", "line\nreview 6\nrefutation\nrefutation\nanalyze\nback\n");
    assert_has(&shown, "Type review and a move's number first.");
    assert_has(&shown, "(learn connect4 1)");
    assert_has(&shown, "Back in the review, at move 6.");
}

#[test]
fn a_listener_can_ask_for_threats_flags_odds_and_candidates() {
    assert_has(&said("connect4 --from 12121", "threats\n"), "column 1");
    assert_has(&said("go --player2 human --from a1,b1", "threats\n"), "A2");
    let field = "minesweeper --from 1../.../Mines:1";
    assert_has(&said(field, "flag c2\nflags\n"), "c2");
    assert_has(&said(field, "odds b1\n"), "33%");
    assert_has(&said("sudoku --seed 1", "candidates a1\n"), "4");
    assert_has(&said("sudoku --seed 1", "candidates box 1\n"), "a1");
}

#[test]
#[cfg(unix)]
fn by_keys_the_editor_sets_up_a_board_and_analysis_is_help() {
    let sandbox = Sandbox::new();
    let mut terminal =
        crate::terminal::Terminal::in_window(sandbox.command("go --size 5 --level easy --keys"));
    terminal.see("", "? help").see("b", "C3 wins ");
    terminal.settle("x\x1b[Co\x1b[Co").see(":save edited\r", "Saved");
    let edited = objects(&sandbox.play("resume edited --json", ""));
    assert_eq!(texts(&edited[0]["view"]["board"])[2], "..XOO");
    terminal.see("q", "Back in the game.").see("\r", "White plays").see("qy", "Play again?");
    assert_eq!(super::records::counts(&sandbox), [1, 0, 1]);
}
