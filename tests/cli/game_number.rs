//! `--game N`, wherever a file of several games is opened.

use crate::sandbox::{Sandbox, assert_has, fixture};

fn note(count: usize) -> String {
    format!("note: file: this is the first of {count} games; --game N chooses another\n")
}

/// The first game's output, which must come with the number of games and equal that of `--game 1`.
#[track_caller]
fn first_of(count: usize, command: &str, sandbox: &Sandbox) -> String {
    let outcome = sandbox.run(&format!("{command} --seed 1"), "");
    assert_eq!((outcome.code, outcome.stderr), (0, note(count)), "{command}");
    assert_eq!(outcome.stdout, sandbox.play(&format!("{command} --seed 1 --game 1"), ""));
    outcome.stdout
}

#[test]
fn reversi_opens_any_game_of_an_archive_or_a_list() {
    let wthor = include_bytes!("../cases/reversi/two-games.wtb").to_vec();
    let text = |name: &str| fixture(&format!("cases/reversi/{name}")).into_bytes();
    let status = |[black, white]: [u8; 2]| format!("Black (X): {black}  White (O): {white}\n");
    for (file, count, first, last) in [
        (text("two-games.pgn"), 2, [6, 3], [3, 5]),
        (wthor, 2, [6, 3], [3, 5]),
        (text("openings.txt"), 3, [7, 5], [4, 8]),
    ] {
        let (sandbox, command) = (Sandbox::new(), "reversi file --player2 human");
        assert_has(&first_of(count, command, sandbox.write("file", file)), &status(first));
        assert_has(&sandbox.play(&format!("{command} --game {count}"), "save s\n"), &status(last));
        assert_has(&sandbox.play("resume s", ""), &status(last));
        first_of(count, "review file", &sandbox);
        let review = sandbox.play(&format!("review file --game {count} --json"), "");
        assert_eq!(review, sandbox.play("review s --json", ""));
    }
}

#[test]
fn go_opens_any_game_of_a_collection() {
    let sandbox = Sandbox::new();
    let games = ["(;SZ[5]KM[0.5];B[cc](;W[aa])(;W[bb]))\n", "(;SZ[3]KM[1.5];B[bb];W[];B[])\n"];
    sandbox.write("file", games.concat()).write("1", games[0]).write("2", games[1]);
    for command in ["go", "go score", "go estimate", "review"] {
        let shown = |rest: &str| sandbox.play(&format!("{command} {rest} --seed 1"), "");
        assert_eq!(first_of(2, &format!("{command} file"), &sandbox), shown("1"));
        assert_eq!(shown("file --game 2"), shown("2"));
    }
    assert_eq!(sandbox.play("go score --game 2", games.concat()), "B+7.5\n");
}

#[test]
fn sudoku_starts_at_any_puzzle_of_a_long_list() {
    let sandbox = Sandbox::new();
    let puzzle = |digits: &str| format!("{digits:.<81}\n");
    let list = puzzle("1").repeat(1200) + &puzzle("12") + &puzzle("123");
    assert_has(&first_of(1202, "sudoku file", sandbox.write("file", &list)), "Empty squares: 80");
    let shown = sandbox.play("sudoku file --game 1201", "q\ny\n");
    let statuses = Vec::from_iter(shown.lines().filter(|line| line.starts_with("Empty squares")));
    assert_eq!(statuses, ["Empty squares: 79", "Empty squares: 78"]);
    assert_has(&sandbox.play("sudoku - --game 1202", list + "i9 1\n"), "Empty squares: 77");
}

#[test]
fn a_game_that_is_not_there_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("two", "f5d6\nf5f6\n").play("connect4", "4\nsave one\n");
    for (command, error) in [
        ("reversi two --game 3", "error: two: there is no game 3: the file has 2 games\n"),
        ("review one --game 2", "error: one: there is no game 2: the file has 1 game\n"),
    ] {
        assert_eq!(sandbox.error(command, "", 1), error);
    }
    for command in ["reversi two --game 0", "reversi --game 2", "go --game 2", "sudoku --game 2"] {
        sandbox.error(command, "", 2);
    }
}
