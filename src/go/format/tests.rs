//! Tests of reading SGF as it is found in real files, and of writing it.

use clap::ValueEnum;

use super::writer::{is_text_of, text};
use crate::files::FileError;
use crate::front::GameNumber;
use crate::go::board::handicap_points;
use crate::go::file_score::Score;
use crate::go::moves::Move;
use crate::go::points::{Point, Points};
use crate::go::record::{Outcome, Record};
use crate::go::rules::{Choice, RuleSet};
use crate::go::state::State;
use crate::model::colour::Colour;
use crate::model::komi::{Komi, result};
use crate::model::{Position, Seed};
use crate::testing::public_data;

const PLAIN: &str = "black e5, white c7, black pass, white g3";

fn record(file: &[u8]) -> Result<Record, FileError> {
    Ok(super::read_game(file, GameNumber::default(), Choice::Auto)?.game)
}

fn warnings(file: &str) -> String {
    let opened = super::read_game(file.as_bytes(), GameNumber::default(), Choice::Auto).unwrap();
    opened.warnings.iter().map(FileError::to_string).collect()
}

fn steps(file: impl AsRef<[u8]>) -> String {
    let record = record(file.as_ref()).unwrap();
    Vec::from_iter(record.steps.iter().map(ToString::to_string)).join(", ")
}

fn score(file: &str) -> String {
    result(Score::new(&record(file.as_bytes()).unwrap(), Choice::Auto).lead)
}

#[test]
fn every_usual_spelling_reads_the_same() {
    for file in [
        "(;SZ[9];B[ee];W[cc];B[];W[gg])",
        "\u{feff}From: a friend (1996)\r\n\r\n( ;SZ [9:9]\r\n;B [ee] ;W[cc]\r;B[tt];W[g\ng]\n) Bye",
        "(;GaMe[1]SiZe[9];Black[ee];White[cc];Black[tt]BlackLeft[30];White[gg])",
        "(SZ[9];B[ee](W[cc](;B[];W[gg])(;B[aa]))(;W[ee]))",
        "(;SZ[9];B[ee];W[cc]\n-----\n;B[];W[gg]\n== \n)",
        "(C[a (b)] sz [9](;B[ee];W[cc];B[];W[gg])(;B[aa]))",
        "A game (KM[6.5]) from (fig[1] in) a book\n(;SZ[9];B[ee];W[cc];B[];W[gg])",
        "(;sz[9];b[EE];w[cc];b[pass];w[gg])",
        r"(;SZ[9]C[a \] ;B[aa\] (b) \\];B[ee]C[:-)]LB[aa:x][bb:y];W[cc];B[];W[gg])",
        "(;SZ[9];B[ee](;W[cc](;B[];W[gg])(;B[aa]))(;W[ee]))(;SZ[19];B[aa])",
        "(;FF[4]KM[]HA[0]PL[]RU[]AB[];SZ[9];;B[ee];C[];W[cc];B[];W[gg])",
    ] {
        assert_eq!(steps(file), PLAIN, "{file}");
    }
}

#[test]
fn comments_may_be_in_any_encoding() {
    let shift_jis_ending_in_a_backslash = b"\x95\x5c".as_slice();
    let shift_jis_with_a_bracket = b"\xb1\x83\x5d\x93\xaa";
    let big5_or_gbk = b"\xb3\x5c\xb3\x5d\xb3\x5c";
    let iso_2022_jp = b"\x1b$B$]$\\\x1b(B";
    let (latin_1, escaped_bytewise) = (b"caf\xe9", b"\x95\\\\");
    for comment in [
        shift_jis_ending_in_a_backslash,
        shift_jis_with_a_bracket,
        big5_or_gbk,
        iso_2022_jp,
        latin_1,
        escaped_bytewise,
    ] {
        let file = [b"(;SZ[9];B[ee]C[".as_slice(), comment, b"];W[cc];B[]C[", comment, b"];W[gg])"];
        assert_eq!(steps(file.concat()), PLAIN, "{comment:?}");
    }
}

#[test]
fn stones_are_set_up_by_point_range_or_custom() {
    assert_eq!(
        steps("(;SZ[3]AB[ba:ab]AW[cc]PL[W];AE[aa])"),
        "set black a2 b2 a3 b3, set white c1, turn white, set empty a3"
    );
    assert_eq!(steps("(;HA[2];W[cc])"), "set black d4 q16, white c17");
    assert_eq!(steps("(;HA[2]AB[aa][bb])"), "set black b18 a19, turn white");
}

#[test]
fn deep_nesting_needs_no_stack() {
    let depth = 1_000_000;
    assert_eq!(
        steps(format!("(;SZ[9]{}B[ee]{}", "(;".repeat(depth), ")".repeat(depth + 1))),
        "black e5"
    );
}

#[test]
fn a_broken_file_gets_its_cause_and_line() {
    for (file, fault) in [
        (" \n", "the file is empty"),
        ("hello (world)", "not SGF: no '(;' starts a game"),
        ("(;SZ[9]\n;B[ee]", "line 2: the game is cut off: it has no closing ')'"),
        ("(;\r\nC[oops)", "line 2: the game is cut off: a '[' is never closed"),
        ("(;[aa])", "line 1: a value has no property name before it"),
        ("(;B;W[aa])", "line 1: 'B' has no value in brackets"),
        ("(;B[aa]\x1b)", "line 1: '^[' does not belong here"),
        ("(;GM[2])", "line 1: 'GM[2]' is not Go, which is GM[1]"),
        ("(;SZ[9:13])", "line 1: 'SZ[9:13]' is not a square board of size 2 to 19"),
        ("(;SZ[1000000000])", "line 1: 'SZ[1000000000]' is not a square board of size 2 to 19"),
        ("(;KM[nan])", "line 1: 'KM[nan]' is wrong: komi is a number from -400 to 400"),
        ("(;SZ[9];B[jj])", "line 1: 'B[jj]' is off the 9 by 9 board"),
        ("(;B[e5])", "line 1: 'B[e5]' is not a point"),
        ("(;SZ[9];B[ee]\r;W[ee])", "line 2: move 2: E5 has a stone already"),
        (
            &format!("({})", ";B[]".repeat(10_001)),
            "line 1: move 10001: 10000 moves are the most that a game may have",
        ),
    ] {
        assert_eq!(record(file.as_bytes()).unwrap_err().to_string(), fault);
    }
}

#[test]
fn dead_stones_come_off_only_at_the_end() {
    let start = "(;SZ[7]KM[0,5]AB[da:dg][ab:cb][af:cf]AW[ea:eg][fb:gb][ff:gf][ad]";
    assert_eq!(score(&format!("{start})")), "W+3.5");
    assert_eq!(score(&format!("{start};B[];W[])")), "B+6.5");
    assert_eq!(score(&format!("{start}RE[B+R])")), "B+6.5");
    assert_eq!(score(&format!("{start};B[];W[]TB[aa]TW[ga])")), "W+3.5");
    assert_eq!(score(&format!("{start}TB[ac:ce])")), "B+6.5");
    assert_eq!(score(&format!("{start}TB[ac][bd][ae])")), "B+6.5");
    assert_eq!(score(&format!("{start}TB[]DD[ad])")), "B+6.5");
    assert_eq!([score("(;)"), score("(;KM[375])")], ["0", "W+7.5"]);
}

#[test]
fn only_a_file_from_fox_has_its_rarer_komi_converted() {
    for (written, from_fox, from_others) in [
        ("275", 5.5, 275.0),
        ("350", 7.0, 350.0),
        ("400", 8.0, 400.0),
        ("50", 0.5, 50.0),
        ("3.75", 7.5, 3.75),
        ("375", 7.5, 7.5),
        ("6.5", 6.5, 6.5),
        ("0", 0.0, 0.0),
    ] {
        let komi = |program: &str| {
            record(format!("(;AP[GNU Go:3.8]KM[{written}]{program})").as_bytes())
                .unwrap()
                .komi
                .unwrap()
                .0
        };
        assert_eq!([komi("AP[foxwq]"), komi("")], [from_fox, from_others]);
    }
    assert_eq!(score("(;AP[foxwq]KM[700])"), "W+7");
}

#[test]
fn suicide_is_read_under_the_rules_that_allow_it() {
    let file = |rules: &str| format!("(;SZ[5]RU[{rules}]AB[aa]AW[ca][ab][bb];B[ba])");
    for rules in
        ["NZ", "New Zealand", "GOE", "Ing", "Tromp-Taylor", "koPOSITIONALscoreAREAtaxNONEsui1"]
    {
        let state = State::at_end_of(&record(file(rules).as_bytes()).unwrap());
        assert_eq!((state.board().occupied().len(), state.captures()), (3, [0, 2]), "{rules}");
    }
    for rules in ["", "Japanese", "Chinese", "AGA", "koSIMPLEscoreAREAtaxNONEsui0"] {
        let warning = "line 1: move 1: B5 is suicide, but is played as recorded";
        assert_eq!(warnings(&file(rules)), warning);
    }
}

#[test]
fn an_illegal_move_is_played_and_gets_a_warning_unless_it_is_marked_as_meant() {
    let file = |moves: &str| format!("(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]\n{moves})");
    assert_eq!(
        warnings(&file(";W[bb];B[cb];W[bb]KO[];B[cb]")),
        "line 2: move 2: B4 retakes the ko at once, but is played as recorded, like 2 illegal moves \
         after it"
    );
    for (moves, captures) in
        [(";KO[]W[bb]", [1, 1]), (";W[aa]KO[]", [2, 0]), (";W[bc]KO[]", [1, 0])]
    {
        let state = State::at_end_of(&record(file(moves).as_bytes()).unwrap());
        assert_eq!(state.captures(), captures, "{moves}");
        assert_eq!([warnings(&file(moves)), warnings(&text(&state))], ["", ""], "{moves}");
    }
}

#[test]
fn each_game_of_a_collection_stands_alone() {
    let file = b"A remark (KM[1])\n(;SZ[9]C[:-) (;\x95\x5c];B[aa](;W[bb])(;W[cc]))\n(;B[zz])\n\
        Next (perhaps): (SZ[5];B[cc])(;SZ[5];B[";
    let game = |number| match super::read_game(file, GameNumber::of(number), Choice::Auto) {
        Ok(opened) => opened.game.steps[0].to_string(),
        Err(fault) => fault.to_string(),
    };
    assert_eq!(
        [1, 2, 3, 4, 5].map(game),
        [
            "black a9",
            "line 3: 'B[zz]' is off the 19 by 19 board",
            "black c3",
            "line 4: the game is cut off: a '[' is never closed",
            "there is no game 5: the file has 4 games"
        ]
    );
}

#[test]
fn a_written_file_is_recognised_at_every_stage_of_a_game() {
    let mut rng = Seed(1).start_rng();
    for (game, &rules) in RuleSet::value_variants().iter().cycle().take(40).enumerate() {
        let mut state = State::new(7, Komi(0.5));
        state.rules = rules;
        handicap_points(7, game % 3 + 1).into_iter().for_each(|it| state.give_handicap(it));
        for _ in 0..200 {
            let file = text(&state);
            assert!(is_text_of(&record(file.as_bytes()).unwrap(), file.as_bytes()), "{file}");
            let point = Point::new(rng.below(7), rng.below(7));
            let next = match rng.below(200) {
                0 => Move::Resign,
                1..4 => Move::Done,
                4..20 => Move::PlayOn,
                20..50 => Move::Pass(Points::NONE),
                50..80 => Move::Mark(point),
                _ => Move::Stone(point),
            };
            state.play(next).ok();
        }
    }
}

#[test]
fn rules_and_results_are_read_as_servers_and_programs_spell_them() {
    let read = |root: String| record(format!("(;{root})").as_bytes()).unwrap();
    for (name, rules) in [
        ("Korean", RuleSet::Japanese),
        ("JP", RuleSet::Japanese),
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", RuleSet::Japanese),
        ("chinese-ogs", RuleSet::Chinese),
        ("AGA (area)", RuleSet::Aga),
        ("Tromp-Taylor", RuleSet::Nz),
    ] {
        assert_eq!(read(format!("RU[{name}]")).rules, Some(rules), "{name}");
    }
    for (text, outcome) in [
        ("W+ 6.50", Some(Outcome::Counted(-6.5))),
        ("B+1.75", Some(Outcome::Counted(3.5))),
        ("Jigo", Some(Outcome::Counted(0.0))),
        ("B+Resign", Some(Outcome::Resigned { winner: Colour::Black })),
        ("W+Time", Some(Outcome::Awarded { winner: Colour::White })),
        ("Void", None),
    ] {
        assert_eq!(read(format!("RE[{text}]")).result, outcome, "{text}");
    }
}

#[test]
fn the_longest_game_reads_back_after_its_last_passes() {
    let longest = format!("(;SZ[5];B[cc]{})", ";W[]".repeat(9999));
    let mut state = State::at_end_of(&record(longest.as_bytes()).unwrap());
    state.play_all("pass, done").unwrap();
    assert_eq!(score(&text(&state)), "B+25");
}

#[test]
fn what_is_written_reads_back_the_same() {
    for file in [
        "(;SZ[9]KM[6.5];B[ee];W[cc];B[];W[gg])",
        "(;SZ[5]RU[NZ]AB[aa]AW[ca][ab][bb];B[ba];W[dd])",
        "(;SZ[5]KM[375.0])",
        "(;SZ[5];B[];PL[B];PL[W])",
        "(;SZ[13]HA[2]AB[dj][jd]PL[W])",
        "(;SZ[5]AB[aa:bb]AW[cc];W[dd];W[ee];AE[aa];B[ae];PL[B])",
    ] {
        let state = State::at_end_of(&record(file.as_bytes()).unwrap());
        let again = State::at_end_of(&record(text(&state).as_bytes()).unwrap());
        assert_eq!((again.steps(), again.komi), (state.steps(), state.komi), "{file}");
        assert_eq!(text(&again), text(&state));
    }
}

#[test]
#[ignore = "reads a public set"]
fn public_games_get_their_scores() {
    for line in public_data::lines("go/scores.txt") {
        let (name, expected) = line.split_once(' ').unwrap();
        assert_eq!(score(&public_data::lines(&format!("go/{name}")).concat()), expected);
    }
}
