//! On a terminal, `save` asks before it replaces another game.

use crate::learning::records::typed;
use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::Terminal;

const QUESTION: &str = "That file holds another game. Replace it?";

fn with_save() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.play("connect4 --seed 1", "4\n4\nsave game\n");
    let save = sandbox.read("game");
    (sandbox, save)
}

#[test]
fn another_game_stays_unless_the_answer_is_yes() {
    for (arguments, lines) in [
        ("tetris", "save game\nn\n"),
        ("connect4 --seed 2", "4\n4\nsave game\nq\n"),
        ("connect4 --seed 1", "5\nsave game\n\nundo\nno\n"),
        ("connect4", "save game\n"),
    ] {
        let (sandbox, save) = with_save();
        assert_has(&typed(&sandbox, arguments, lines), QUESTION);
        assert_eq!(sandbox.read("game"), save);
    }
    let sandbox = Sandbox::new();
    sandbox.write("game", "cli-games save 2\n");
    assert_has(&typed(&sandbox, "tetris", "save game\ny\n"), "(y/n): Saved to game.");
    assert_has(&sandbox.read("game"), "game: tetris");
}

#[test]
fn a_game_replaces_its_own_save_unasked_and_so_does_a_pipe() {
    let sandbox = with_save().0;
    let shown = typed(&sandbox, "resume game", "undo\n1\nsave game\nundo\n2\nsave game\n");
    assert_eq!((shown.matches("Saved to game.").count(), shown.contains(QUESTION)), (2, false));
    assert_has(&sandbox.play("tetris", "save game\n"), "Saved to game.");
}

#[test]
fn by_keys_the_question_offers_no_first() {
    let (sandbox, save) = with_save();
    let mut terminal = Terminal::in_window(sandbox.command("reversi --keys"));
    terminal.see("", "Black").see(":save game\r", QUESTION).see("\r", "Not saved.");
    assert_eq!(sandbox.read("game"), save);
    terminal.see(":save game\r", QUESTION).see("\x1b[B\r", "Saved to game.");
    assert_has(&sandbox.read("game"), "game: reversi");
}
