//! `save` and `resume FILE`.

use crate::sandbox::{Sandbox, assert_ends, assert_has, fixture};

const SAMPLES: [&str; 23] = [
    "connect4",
    "connect4-opening",
    "connect4-5x9",
    "connect4-from",
    "maze",
    "maze-fog",
    "2048",
    "2048-5x5",
    "sudoku",
    "minesweeper",
    "minesweeper-marks",
    "battleship",
    "battleship-two-people",
    "life",
    "life-macrocell",
    "life-torus",
    "tetris",
    "tetris-from",
    "tetris-ultra",
    "reversi",
    "reversi-position",
    "go",
    "go-japanese",
];

fn sample(game: &str) -> String {
    fixture(&format!("saves/1/{game}.save"))
}

#[test]
fn version_1_samples_open_whole() {
    for game in SAMPLES {
        let sandbox = Sandbox::new();
        let shown = sandbox.write("old", sample(game)).play("resume old", "redo\nundo\nsave new\n");
        assert_eq!(shown, fixture(&format!("saves/1/{game}.out")));
        assert_eq!(sandbox.read("new"), sample(game));
    }
}

#[test]
fn a_save_survives_an_editor() {
    for game in SAMPLES {
        let (sandbox, text) = (Sandbox::new(), sample(game));
        let expected = sandbox.write("game", &text).play("resume game", "");
        for edited in
            [format!("\u{feff}{text}\n"), text.replace('\n', " \r\n"), text.replace('\n', "\n\n")]
        {
            assert_eq!(sandbox.write("game", edited).play("resume game", ""), expected);
        }
    }
}

#[test]
fn a_save_cut_at_any_byte_is_refused() {
    let sandbox = Sandbox::new();
    // A cut is found before the game is looked at, so the other games need only a sample of cuts.
    for (index, text) in SAMPLES.map(sample).into_iter().enumerate() {
        for length in (0..text.len()).rev().step_by(if index == 0 { 1 } else { 23 }) {
            let error = sandbox.write("cut", &text[..length]).error("resume cut", "", 1);
            assert!(error.starts_with("error: cut: "), "{error}");
            assert!(length < "cli-games save 1".len() || error.contains("cut off"), "{error}");
        }
    }
}

#[test]
fn a_damaged_or_newer_save_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (from, to, cause) in [
        ("save 1", "save 2", "line 1: the save has format 2, from a newer cli-games"),
        ("cli-games", "other", "line 1: not a save"),
        ("connect4", "chess", "line 2: 'chess' is no valid game"),
        ("seed: 1", "seed: 2", "its checksum does not match"),
        ("seed: 1\n", "", "it has no 'seed' line"),
        ("seed: 1\n", "seed: 1\ncolour: red\n", "line 5: 'colour: red' does not belong here"),
        (
            "[moves]\n4",
            "[moves]\n9",
            "line 8: '9' is against the rules: The board has no such column!",
        ),
        ("[moves]\n", "[moves]\n1\n1\n1\n1\n1\n1\n1\n", "line 14: '1' is against the rules"),
        ("[moves]\n4\n", "[moves]\n", "'played' is 4, but it lists 3"),
    ] {
        let damaged = sample("connect4").replacen(from, to, 1);
        assert_has(&sandbox.write("game", damaged).error("resume game", "", 1), cause);
    }
}

#[test]
fn saving_replaces_an_earlier_save_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "precious");
    let shown = sandbox.play(
        "connect4",
        "save My Game\n4\nSAVE My Game\nsave notes.txt\nsave .\nsave no/folder\n5\n",
    );
    assert_eq!(shown.matches("Saved to My Game.\n").count(), 2);
    assert_has(
        &shown,
        "Could not save to notes.txt: that file is not a save, so it was left as it is.\n",
    );
    assert_has(&shown, "Could not save to .: it is a folder, not a file.\n");
    assert_has(&shown, "Could not save to no/folder: no such file or folder.\n");
    assert_ends(&shown, "...XO..\n\nEnter player 1's move: \n");
    assert_eq!(sandbox.files(), ["My Game", "notes.txt"]);
    assert_eq!(sandbox.read("notes.txt"), "precious");
    assert_has(&sandbox.read("My Game"), "played: 1\n");
}

#[cfg(unix)]
#[test]
fn a_failed_write_spares_the_game_and_the_earlier_file() {
    let sandbox = Sandbox::new();
    sandbox.write("game", sample("maze"));
    // A file size limit fails a write as a full disk does.
    let limited = sandbox.shell("trap '' XFSZ; ulimit -f 0; exec \"$0\" connect4");
    let shown = crate::sandbox::pipe(limited, b"4\nsave game\n5\n").stdout;
    assert_has(&shown, "Could not save to game: file too large.\n");
    assert_ends(&shown, "...XO..\n\nEnter player 1's move: \n");
    assert_eq!((sandbox.files(), sandbox.read("game")), (vec!["game".into()], sample("maze")));
}

#[cfg(unix)]
#[test]
fn the_draft_of_a_killed_save_goes_with_the_next_save() {
    let sandbox = Sandbox::new();
    // Going over a file size limit kills the program in the middle of its write.
    let killed = sandbox.shell("ulimit -c 0; ulimit -f 0; echo save game | \"$0\" connect4");
    assert_ne!(crate::sandbox::pipe(killed, b"").code, 0);
    assert!(matches!(&sandbox.files()[..], [draft] if draft.ends_with(".draft")));
    sandbox.write(".cli-games-notes.draft", "precious").play("connect4", "save game\n");
    assert_eq!(sandbox.files(), [".cli-games-notes.draft", "game"]);
}

#[test]
fn a_saved_maze_needs_no_map_file() {
    let sandbox = Sandbox::new();
    sandbox.play("maze", "1 4 9\nX..@\nright\nsave game\n");
    let shown = sandbox.play("", "resume game\nright 2\ny\n");
    assert_has(&shown, "resume game\n\n.X.@\n\nNumber of moves left: 8\nEnter direction");
    assert_ends(
        &shown,
        "You win!\nPlay again? (y/n/menu): y\n\n1 4 9\nX..@\n\nEnter direction to move: \n",
    );
}

#[test]
fn an_empty_state_folder_has_nothing_to_resume() {
    assert_eq!(Sandbox::new().play("resume", ""), "There is nothing to resume.\n");
}
