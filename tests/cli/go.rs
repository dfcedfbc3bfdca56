//! Go's messages, its count, and SGF in and out.

use crate::sandbox::{Sandbox, assert_ends, assert_has, play};

const TWO: &str = "go --player2 human";
const WALLS: &str = "(;SZ[7]KM[0.5]AB[da:dg][ab:cb][af:cf]AW[ea:eg][fb:gb][ff:gf][ad])";
const COUNTING: &str = "Enter done, play, or a stone to mark dead or alive: ";

#[test]
fn the_board_skips_i_and_marks_the_last_move() {
    let shown = play(TWO, "J9\n");
    assert_has(&shown, "\n   A B C D E F G H J\n 9 . . . . . . . .(X)\n");
    assert_ends(&shown, "Komi: 7.5\nEnter White's move: \n");
    assert_has(&play("go --size 19", ""), "   A B C D E F G H J K L M N O P Q R S T\n19 .");
}

#[test]
fn a_refused_move_says_why() {
    let shown = play(TWO, "a2\nb2\nb1\nc1\na2\ni1\nk1\nfoo\nj9\na1\nb1\nb3\nb1\n");
    for message in [
        "A2 has a stone already!",
        "Go has no column I: after H comes J!",
        "K1 is off the board!",
        "Please enter a point from A1 to J9, pass or resign!",
        "B1 would retake the ko at once, before a move elsewhere!",
    ] {
        assert_has(&shown, &format!("\n{message}\nEnter Black's move: "));
    }
    assert_has(&play(TWO, "a2\npass\nb1\na1\n"), "A1 would be suicide");
}

#[test]
fn a_handicap_lowers_the_komi_and_lets_white_start() {
    let shown = play(&format!("{TWO} --size 13 --handicap 3 --narrate"), "");
    assert_has(&shown, "Black has D4, D10 and K10.\n");
    assert_ends(&shown, "Komi: 0.5\nEnter White's move: \n");
    assert_has(&play("go --handicap 2 --komi -3 --level easy", ""), "Komi: -3\nWhite plays ");
    for options in ["--size 20", "--size 8 --handicap 5", "--handicap 10", "--komi inf"] {
        Sandbox::new().error(&format!("go {options}"), "", 2);
    }
}

#[test]
fn the_count_is_proposed_and_can_be_corrected_or_put_off() {
    let sandbox = Sandbox::new();
    let after = |lines: &str| {
        sandbox.write("g", WALLS).play(&format!("{TWO} g"), format!("pass\npass\n{lines}"))
    };
    assert_has(&after(""), " 4 o b b X O w w\n");
    assert_ends(&after("done\n"), "Dead stones: 1\nBlack wins by 6.5!\nPlay again? (y/n): \n");
    assert_has(&after("a4\nhint\ndone\n"), "Hint: the count looks wrong. Dead: White's A4.\n");
    assert_has(&after("a4\ndone\n"), "White wins by 3.5!\n");
    assert_has(&after("b4\n"), "B4 has no stone to mark!\n");
    assert_ends(&after("play\n"), "Enter Black's move: \n");
    assert_ends(&after("done\nundo\n"), &format!("{COUNTING}\n"));
}

#[test]
fn a_person_has_the_last_word_on_the_count_whoever_passed_last() {
    let sandbox = Sandbox::new();
    for passes in [";B[];W[]", ";W[];B[]"] {
        sandbox.write("g", WALLS.replace(')', &format!("{passes})")));
        assert_ends(&sandbox.play("go g", ""), &format!("{COUNTING}\n"));
        assert_has(&sandbox.play("go g", "done\nundo\nsave s\n"), "Black wins by 6.5!\n");
        assert_has(&sandbox.read("s"), "player 1: human\nplayer 2: medium\n");
    }
    assert_has(
        &sandbox.play("go g --player1 easy --level easy", ""),
        "Both sides accept the count.",
    );
}

#[test]
fn resigning_ends_the_game() {
    assert_ends(&play(TWO, "e5\nresign\n"), "Black wins by resignation!\nPlay again? (y/n): \n");
}

#[test]
fn sgf_goes_out_with_the_agreed_count_and_spares_other_files() {
    let sandbox = Sandbox::new();
    let lines = "sgf Out.sgf\npass\npass\na4\ndone\nsgf Out.sgf\nsgf g\nsgf\n";
    let shown = sandbox.write("g", WALLS).play(&format!("{TWO} g"), lines);
    assert_has(&shown, "Saved as SGF to Out.sgf.\nPlay again?");
    assert_has(&shown, "Could not save to g: that file is not a game that cli-games wrote");
    assert_eq!(sandbox.read("g"), WALLS);
    assert_has(&sandbox.read("Out.sgf"), "RE[W+3.5]");
    assert_eq!(sandbox.play("go score", sandbox.read("Out.sgf")), "W+3.5\n");
}

#[test]
fn a_recorded_game_can_be_undone_saved_and_resumed() {
    let sandbox = Sandbox::new();
    sandbox.write("g", "(;SZ[9];B[aa];B[];AW[ee];W[cc];B[gg];W[cg])");
    let shown = sandbox.play(&format!("{TWO} g --narrate"), "undo\nundo\nsave s\n");
    assert_has(&shown, "Black has A9.\nWhite has E5 and C7.\n");
    assert_has(&sandbox.read("s"), "[start]\nblack a9\nblack pass\nset white e5\n[moves]\nc7\n");
    assert_has(&sandbox.play("resume s --narrate", "redo\n"), "Black has G3 and A9.\n");
}

#[test]
fn score_reads_utf_16_and_names_a_bad_file() {
    let wide: Vec<u8> =
        format!("\u{feff}{WALLS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.write("g", wide).play("go score g", ""), "W+3.5\n");
    assert_eq!(sandbox.error("go score none", "", 1), "error: none: no such file or folder\n");
    assert_eq!(
        sandbox.error("go score", vec![b' '; 17 << 20], 1),
        "error: stdin: the file is over 16 MiB\n"
    );
}
