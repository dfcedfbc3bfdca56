//! What Go's network gives people: `estimate`, analysis through GTP, and `bench`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::sandbox::{Sandbox, assert_ends, assert_has, fixture, play};

pub const GAME: &str =
    "(;SZ[7]KM[7]RE[B+R];B[dd];W[cc];B[cd];W[dc];B[ec];W[eb];B[fc];W[bd];B[be];W[bc])\n";

#[test]
fn estimate_shows_each_sides_corner_and_a_lost_stone() {
    let moves = "d5 f5 d3 f3 d7 f7 d6 f6 d4 f4 d8 f8 d2 f2 e5 b5 estimate\n".replace(' ', "\n");
    let shown = play("go --player2 human --komi=-20", &moves);
    let estimate = shown.rsplit_once("estimate\n").unwrap().1;
    assert_has(estimate, "\n 6 b b b X ");
    assert_has(estimate, " O w w w\n 5 b(o)b X X O w w w\n");
    assert_has(estimate, "\nEstimate: Black leads by about ");
    assert_has(&play("go --player2 human --narrate", moves), "Dead: White's B5.\nBlack's area: ");
}

#[test]
fn the_estimate_of_a_finished_game_is_its_count() {
    let game = "(;SZ[7]KM[1]AB[da:dg][ab:cb][af:cf]AW[ea:eg][fb:gb][ff:gf][ad])";
    assert_ends(
        &play("go estimate", game),
        "Black's area: 28  White's: 21  Open: 0\nEstimate: Black leads by about 6 points, after komi.\n",
    );
    assert_has(&play("go estimate --rules japanese", game), "about 5 points");
}

#[test]
fn analysis_goes_on_until_the_next_command() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("go gtp");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "7 lz-analyze B 1").unwrap();
    assert_eq!(lines.next().unwrap(), "=7 ");
    for line in lines.by_ref().take(3) {
        let words = Vec::from_iter(line.split(' '));
        let keys = [0, 1, 3, 5, 7, 9, 10, 11].map(|place| words[place]);
        assert_eq!(keys, ["info", "move", "visits", "winrate", "prior", "order", "0", "pv"]);
        assert!(
            words[12] == words[2] && (1000..9000).contains(&words[6].parse().unwrap()),
            "{line}"
        );
    }
    writeln!(input, "8 undo").unwrap();
    drop(input);
    let rest = Vec::from_iter(lines.skip_while(|line| line.starts_with("info")));
    assert_eq!(rest, ["", "?8 cannot undo", ""]);
    assert!(child.wait().unwrap().success());
}

/// Gives the expected line of each move in the first report for these arguments.
fn lines_analysed(arguments: &str) -> Vec<Vec<String>> {
    let shown = play("go gtp --seed 1", format!("boardsize 9\nlz-analyze {arguments}\nname\n"));
    let report = shown.lines().find(|line| line.starts_with("info")).expect(&shown);
    let lines = report.split(" info ").map(|entry| entry.split_once(" pv ").unwrap().1);
    lines.map(|line| line.to_lowercase().split(' ').map(String::from).collect()).collect()
}

#[test]
fn analysis_keeps_to_the_moves_that_are_allowed_for_as_deep_as_asked() {
    let firsts = |arguments: &str| {
        let mut firsts =
            Vec::from_iter(lines_analysed(arguments).into_iter().map(|it| it[0].clone()));
        firsts.sort();
        firsts
    };
    assert_eq!(
        firsts("b interval 10 minmoves 9 allow b B2:A1,J9 1"),
        ["a1", "a2", "b1", "b2", "j9"]
    );
    assert_eq!(firsts("minmoves 9 allow B a1 1 allow B pass 1 10"), ["a1", "pass"]);
    assert_eq!(firsts("w 10 avoid w a1:j9,pass,resign 1"), ["pass"]);
    assert_eq!([firsts("minmoves 30").len(), firsts("minmoves 999").len()], [30, 82]);
    let best = &lines_analysed("b 10")[0][0];
    assert!(!firsts(&format!("b 10 avoid b {best} 1")).contains(best));
    assert!(firsts(&format!("b 10 avoid w {best} 1")).contains(best));
    assert_eq!(lines_analysed("allow b e5 1 allow w a1 2")[0][..2], ["e5", "a1"]);
    assert_ne!(lines_analysed("allow b e5 1 allow w a1 1")[0][1], "a1");
    assert_has(&play("go gtp", "lz-genmove_analyze b allow b a1 1\n"), "\nplay A1\n");
    for bad in ["allow b a1", "avoid x a1 1", "allow b t19 1", "avoid b a1:pass 1", "minmoves"] {
        assert_eq!(
            play("go gtp", format!("boardsize 9\nlz-analyze {bad}\n")),
            "= \n\n? syntax error\n\n"
        );
    }
}

#[test]
fn a_move_can_come_with_its_analysis() {
    let shown = play("go gtp --level 6", "lz-genmove_analyze w 50\nundo\nlz-analyze b fast\n");
    let lines = Vec::from_iter(shown.lines());
    let first = lines[1].split(' ').nth(2).unwrap();
    assert_eq!(lines[2..], [&format!("play {first}"), "", "= ", "", "? syntax error", ""]);
}

#[test]
fn it_plays_on_against_a_bent_four_until_the_corner_is_taken() {
    let sandbox = Sandbox::new();
    sandbox.write("g", fixture("cases/go/bent-four.sgf"));
    let turns = "genmove b\ngenmove w\n".repeat(12);
    let shown = sandbox.play("go gtp --seed 1", format!("loadsgf g\n{turns}final_score\n"));
    let replies = Vec::from_iter(shown.split_terminator("\n\n"));
    assert!(replies[1] != "= pass" && replies[25].starts_with("= B+"), "{replies:?}");
}

#[test]
fn bench_reads_a_game_a_line() {
    let sandbox = Sandbox::new();
    sandbox
        .write("games", format!("\u{feff}{GAME}\r\n(;B[aa];W[aa])\n{GAME}"))
        .write("bad", "hello\n");
    assert_has(
        &sandbox.play("go bench games --games 3 --seed 1", ""),
        "positions: 30\nfirst choice: ",
    );
    assert_has(&sandbox.error("go bench bad", "", 1), "line 1: that is not a whole game in SGF");
    assert_has(&sandbox.error("go bench games --weights bad", "", 1), "bad: these are not weights");
}
