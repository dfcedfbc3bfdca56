//! The `settings` command, and what a terminal makes of its file.

use std::fs;

use super::records::typed;
use crate::sandbox::{Sandbox, assert_has, fixture};
use crate::terminal::Terminal;

fn with_file(text: &str) -> (Sandbox, std::path::PathBuf) {
    let sandbox = Sandbox::new();
    let path = sandbox.settings_folder().join("cli-games/settings.txt");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    (sandbox, path)
}

#[test]
fn a_level_holds_on_a_terminal_unless_a_flag_outranks_it() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.play("settings reversi level 3", ""), "reversi.level: 3\n");
    for (arguments, lines, seat) in [
        ("reversi", "", "2: 3"),
        ("", "9\n", "2: 3"),
        ("reversi --level hard", "", "2: hard"),
        ("reversi --player2 human", "", "2: human"),
        ("reversi --daily", "", "2: medium"),
        ("", "settings reversi.level default\nreversi\n", "2: medium"),
    ] {
        sandbox.play("settings reversi.level 3", "");
        typed(&sandbox, arguments, &format!("{lines}save game\ny\n"));
        assert_has(&sandbox.read("game"), &format!("player {seat}\n"));
    }
    sandbox.play("settings reversi.level 3", "");
    sandbox.play("reversi", "save game\n");
    assert_has(&sandbox.read("game"), "player 2: medium\n");
}

#[test]
fn keys_narration_and_colour_are_kept_and_each_has_a_flag_against_it() {
    for (setting, sign, flag) in [
        ("keys on", "\x1b[?1049h", "--no-keys"),
        ("keys on", "\x1b[?1049h", "--narrate"),
        ("narrate yes", "Black has", "--no-narrate"),
        ("color never", " 4 . . * O X", "--color always"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.play(&format!("settings {setting}"), "");
        Terminal::start(sandbox.command("reversi")).wait_for(sign);
        assert!(
            !Terminal::start(sandbox.command(&format!("reversi {flag}")))
                .wait_for("move: ")
                .contains(sign)
        );
    }
}

#[test]
fn the_version_1_sample_is_read_and_a_line_that_is_not_understood_stays() {
    let sample = fixture("records/settings-1.txt");
    let shown = with_file(&sample).0.play("settings", "");
    assert!(sample.lines().skip(1).all(|line| shown.contains(&format!("{line}\n"))), "{shown}");
    let (sandbox, path) = with_file("\u{feff}# Mine\r\nKeys = On\r\nvolume: \x1b[2J11\r\n");
    let changed = sandbox.run("settings keys off", "");
    assert_has(&changed.stderr, "settings.txt: line 4: 'volume ^[[2j11' is no setting");
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        "cli-games settings 1\n# Mine\nkeys: off\nvolume: \x1b[2J11\n"
    );
    assert_has(&typed(&sandbox, "connect4", ""), "is no setting");
}

#[test]
fn a_wrong_name_or_value_or_a_newer_file_is_refused() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.error("settings sound on", "", 2), "is no setting");
    assert_has(&sandbox.error("settings go.level 12", "", 2), "10, 11 or default");
    assert_has(&sandbox.error("settings life.level easy", "", 2), "that game has no levels");
    assert!(!sandbox.settings_folder().exists());
    assert_has(
        &with_file("cli-games settings 2\n").0.error("settings keys on", "", 1),
        "from a newer cli-games",
    );
}

#[test]
fn a_changed_setting_keeps_its_place_and_every_comment() {
    let (sandbox, path) = with_file(
        "cli-games settings 1\nkeys = on   # For ssh\ncolor: never # Too dark\nkeys on # Again\n# End\n",
    );
    sandbox.play("settings keys off", "");
    sandbox.play("settings color default", "");
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        "cli-games settings 1\nkeys: off   # For ssh\n# Too dark\n# Again\n# End\n"
    );
}

#[test]
fn a_comment_that_is_not_utf8_stays_as_it_was_saved() {
    let (sandbox, path) = with_file("");
    fs::write(&path, b"cli-games settings 1\r# Caf\xe9\r\nkeys: on # Ren\xe9e\n").unwrap();
    assert_eq!(sandbox.play("settings keys off", ""), "keys: off\n");
    assert_eq!(fs::read(path).unwrap(), b"cli-games settings 1\n# Caf\xe9\nkeys: off # Ren\xe9e\n");
}
