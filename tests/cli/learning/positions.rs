//! `--from` and `from`.

use super::texts;
use crate::sandbox::{Sandbox, assert_has, objects, play};

fn view(arguments: &str, lines: &str) -> serde_json::Value {
    objects(&play(&format!("{arguments} --json --seed 1"), lines)).pop().unwrap()["view"].clone()
}

#[test]
fn a_line_gives_the_position_that_playing_it_would() {
    for (game, line, moves) in [
        ("connect4", "4453", "4\n4\n5\n3\n"),
        ("reversi --player2 human", "f5d6c3", "f5\nd6\nc3\n"),
        ("go --player2 human --size 19", "d4,q16", "d4\nq16\n"),
        ("maze example", "left,left", "left\nleft\n"),
        ("2048", "left,up", "left\nup\n"),
    ] {
        assert_eq!(view(&format!("{game} --from {line}"), ""), view(game, moves), "{game}");
        assert_eq!(view(game, &format!("from {}\n", line.replace(',', " "))), view(game, moves));
    }
}

#[test]
fn a_board_comes_from_a_file_or_with_slashes_and_brings_its_size() {
    let rows = ["....", "....", ".O..", ".XXO"];
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", format!("\u{feff}{}\r\n", rows.join("\r\n")));
    for position in ["board.txt".to_owned(), rows.join("/")] {
        let shown = objects(&sandbox.play(&format!("connect4 --json --from {position}"), ""));
        assert_eq!(texts(&shown[0]["view"]["board"]), rows);
    }
}

#[test]
fn a_board_from_a_web_page_keeps_its_turn() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", ". X .\n. O .\n. . .\nWhite to move\n".replace(' ', "\u{a0}"));
    assert_eq!(
        objects(&sandbox.play("go --player2 human --json --from board.txt", ""))[0]["side"],
        2
    );
}

#[test]
fn a_position_against_the_rules_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (game, position, cause) in [
        ("connect4", "4444444", "move 7, '4', cannot be played"),
        ("connect4", "..../..../.X../....", "column 2 has an empty cell below it"),
        ("connect4", "..../..../..../XXX.", "X has 3 and O has 0"),
        ("connect4", "1212121", "already over"),
        ("go", "XO./O../...", "Black's group at A3 has no liberty"),
        ("reversi", "f5f5", "move 2, 'f5', cannot be played"),
        ("2048", "2,3,0/0,0,0/0,0,0", "3"),
        ("minesweeper", "0..../...../...../.....", "the 0 at a1 has a covered square"),
        ("tetris", "#########./##########", "row 2 is full"),
    ] {
        assert_has(&sandbox.error(&format!("{game} --from {position}"), "", 2), cause);
        let opening = if game == "2048" { "n\n" } else { "" };
        assert_has(&play(game, format!("{opening}from {position}\n")), cause);
    }
    assert_has(&sandbox.error("go --from missing.txt", "", 1), "missing.txt");
}

#[test]
fn the_next_game_has_the_usual_board_again() {
    assert_eq!(view("connect4", "from ..../..../..../.XO.\nnew\n"), view("connect4", ""));
    assert_eq!(view("2048 --from 2,0,0/0,0,0/0,0,4", "new\n")["target"], 2048);
}

#[test]
#[cfg(unix)]
fn the_game_that_was_left_for_a_copy_of_itself_is_helped() {
    use super::records::{counts, typed};
    let sandbox = Sandbox::new();
    typed(&sandbox, "minesweeper --seed 1", "e5\nfrom e5\n");
    typed(&sandbox, "resume 1", "q\n");
    assert_eq!(counts(&sandbox), [1, 0, 1]);
}

#[test]
#[cfg(unix)]
fn such_a_game_sets_no_record_also_after_a_save() {
    use super::records::{stats, typed};
    let sandbox = Sandbox::new();
    typed(&sandbox, "connect4 --level easy --from 121212", "save near\n1\n");
    typed(&sandbox, "resume near", "1\n");
    assert_has(&sandbox.read("near"), "from a position: yes\n");
    assert!(
        stats(&sandbox).iter().all(|row| row["best_streak"] == 0 && row["best_score"].is_null())
    );
}
