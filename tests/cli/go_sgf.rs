//! SGF with illegal moves, and what the command `sgf` may replace.

use crate::sandbox::{Sandbox, assert_has, fixture};

const TWO: &str = "go --player2 human";

#[test]
fn a_retaken_ko_opens_with_a_warning_unless_it_is_marked_as_meant() {
    let (sandbox, game) = (Sandbox::new(), fixture("cases/go/ko-retaken.sgf"));
    let outcome = sandbox.write("g", &game).run("go score g", "");
    let warning =
        "warning: g: line 1: move 2: B4 retakes the ko at once, but is played as recorded\n";
    assert_eq!((outcome.code, outcome.stderr.as_str()), (0, warning));
    sandbox.write("marked", game.replace("W[bb];", "W[bb]KO[];"));
    assert_eq!(sandbox.play("go score marked", ""), outcome.stdout);
    assert_eq!(sandbox.play("go gtp", "loadsgf g\nundo\n"), "= \n\n= \n\n");
}

#[test]
fn a_game_with_an_illegal_move_is_saved_resumed_and_written() {
    let sandbox = Sandbox::new();
    sandbox.write("g", fixture("cases/go/ko-retaken.sgf"));
    let captures = "Captures by Black (X): 1  By White (O): 1";
    assert_has(&sandbox.run(&format!("{TWO} g"), "play\nsave s\n").stdout, captures);
    assert_has(&sandbox.play("resume s", "sgf out\n"), captures);
    assert_has(&sandbox.read("out"), ";B[cb];W[bb]KO[];");
}

#[test]
fn sgf_never_replaces_what_someone_has_added() {
    let sandbox = Sandbox::new();
    sandbox.play(TWO, "e5\nc3\nsgf g\n");
    let written = sandbox.read("g");
    for edited in [
        written.replace(";B[ee]", ";B[ee]C[My best move]"),
        written.replace(";W[cg])", "(;W[cg])(;W[gg]))"),
        written.replace("SZ[9]", "SZ[9]PB[Ann]"),
        written.replace("SZ[9]", "SZ[9]RE[B+T]"),
        written.replace(";W[cg]", ";W[cg]DD[aa]"),
        format!("{written}{written}"),
        format!("{written}Played at the club\n"),
        written.replace(";W[cg])", ";W[cg]C[Unfinished"),
    ] {
        assert_ne!(edited, written);
        let shown = sandbox.write("g", &edited).play(TWO, "d4\nsgf g\n");
        assert_has(&shown, "Could not save to g: that file has comments or other changes");
        assert_eq!(sandbox.read("g"), edited);
    }
    let untouched = written.replace(env!("CARGO_PKG_VERSION"), "0.0.1").replace('\n', "\r\n");
    assert_has(&sandbox.write("g", untouched).play(TWO, "d4\nsgf g\n"), "Saved as SGF to g.");
}
