//! Layouts, keys of the player's own, keys that mean nothing, and the question before giving up.

use super::{games, moves, start};
use crate::sandbox::{Sandbox, assert_has};

fn with_settings(settings: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    settings.iter().for_each(|setting| drop(sandbox.play(&format!("settings {setting}"), "")));
    sandbox
}

#[test]
fn each_layout_steers_and_the_arrows_always_do() {
    for (layout, keys) in
        [("arrows", "wasd"), ("vim", "khjl"), ("azerty", "zqsd"), ("dvorak", ",aoe")]
    {
        let sandbox = with_settings(&[&format!("keys.layout {layout}")]);
        let mut terminal = start(&sandbox, "maze example");
        terminal.press(&format!("{keys}{}", super::LEFT));
        assert_eq!(moves(&mut terminal, &sandbox), ["up", "left", "down", "right", "left"]);
    }
}

#[test]
fn an_action_whose_letter_steers_has_the_capital() {
    let sandbox = with_settings(&["keys.layout vim"]);
    let mut terminal = start(&sandbox, "");
    terminal.see("j\r\r", "L look").see("", "H hint").see("H", "Hint 1 of 3");
    let sandbox = with_settings(&["keys.layout azerty"]);
    let mut terminal = start(&sandbox, "connect4");
    terminal.see("", "Q give up").press("é'");
    assert_eq!(moves(&mut terminal, &sandbox), ["2", "4"]);
}

#[test]
fn a_bound_key_acts_and_is_named_in_the_bottom_row_and_the_help() {
    let sandbox = with_settings(&["keys.minesweeper.flag ж", "keys.minesweeper.give-up -"]);
    assert_has(&sandbox.play("settings", ""), "keys.minesweeper.give-up: -\n");
    let mut terminal = start(&sandbox, "minesweeper");
    terminal.see("", "ж flag").see("?", "flag       ж ").see(" -", "Give up?").press("nfЖ");
    assert_eq!(moves(&mut terminal, &sandbox), ["flag e5"]);
    for (setting, cause) in [
        ("keys.go.jump j", "try one of the actions place, pass,"),
        ("keys.go.pass ?", "cannot be '?'"),
        ("keys.go.pass f1", "cannot be 'f1'"),
        ("keys.go.pass :", "no setting can be : or #"),
        ("keys.minesweeper.mark ж", "is the key of keys.minesweeper.flag already"),
        ("keys.rate 5000", "try 0 to 1000 milliseconds"),
    ] {
        assert_has(&sandbox.error(&format!("settings {setting}"), "", 2), cause);
    }
}

#[test]
fn a_key_that_means_nothing_says_so_once_in_one_line() {
    for game in games() {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &game);
        terminal.see("жжж", "The key ж does nothing here. Switch to Latin letters.");
        assert_eq!(terminal.text().matches('ж').count(), 1, "{game}");
        terminal.see("?", "seed is").see(" ж", "? help").settle("");
        assert!(!terminal.text().contains('ж'), "{game}");
    }
}

#[test]
fn q_asks_and_can_leave_with_the_game_kept() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "connect4");
    terminal.see("4qqq", "Give up?").see("5", "q give up");
    assert_eq!(moves(&mut terminal, &sandbox), ["4"]);
    terminal.press("ql");
    assert!(terminal.finish().success() && terminal.is_as_found());
    assert_has(&sandbox.play("resume", "\n"), "...X...\n");
}
