//! Go's sets of rules: their counts, ko and suicide, and what `score` says of a file that differs.

use crate::sandbox::{Sandbox, assert_ends, assert_has, fixture, objects, play};

const TWO: &str = "go --player2 human";
/// Black has 15 points of territory, with a dead stone among them, and White has 10.
const WALLS: &str = "AB[da:dg][ab:cb][af:cf]AW[ea:eg][fb:gb][ff:gf][ad];B[];W[]";

/// The score, and then any warnings.
fn score(options: &str, file: &str) -> String {
    let outcome = Sandbox::new().run(&format!("go score {options}"), file);
    assert_eq!(outcome.code, 0);
    outcome.stdout + &outcome.stderr
}

#[test]
fn each_set_of_rules_has_its_own_count_of_a_handicap_game() {
    let game = fixture("cases/go/handicap-count.gtp");
    for (rules, score) in [
        ("area", "B+8.5"),
        ("chinese", "B+6.5"),
        ("aga", "B+7.5"),
        ("nz", "B+8.5"),
        ("japanese", "B+9.5"),
    ] {
        assert_ends(&play(&format!("go gtp --rules {rules}"), &game), &format!("= {score}\n\n"));
    }
    assert_ends(&play("go gtp", format!("kgs-rules chinese\n{game}")), "= B+6.5\n\n");
    assert_ends(&play("go --rules aga gtp", &game), "= B+7.5\n\n");
}

#[test]
fn a_seki_with_outside_liberties_is_counted_as_alive() {
    assert_eq!(score("", &fixture("cases/go/seki-outside-liberties.sgf")), "B+57\n");
}

#[test]
fn score_says_where_a_file_disagrees_with_it() {
    let japanese = fixture("cases/go/japanese.sgf");
    assert_eq!(score("--rules auto", &japanese), "W+0.5\n");
    assert_eq!(
        score("--rules area", &japanese),
        "B+2.5\nwarning: this count is by the area rules, but the file's are Japanese: --rules auto gives W+0.5\n"
    );
    for (root, printed, warning) in [
        ("KM[0.5]RU[Chinese]RE[B+6.5]", "B+6.5", ""),
        ("KM[0.5]RE[B+R]", "B+6.5", ""),
        ("KM[0.5]RE[W+R]", "B+6.5", "the file's result is a win for White by resignation"),
        ("KM[0.5]RE[B+30]", "B+6.5", "the file's result is B+30"),
        ("KM[0.5]RE[B+5.5]", "B+6.5", "the file's result is B+5.5, as --rules japanese gives"),
        (
            "KM[0.5]RU[a\x1bb]",
            "B+6.5",
            "'RU[a^[b]' names no known rules, so this count is by the area rules",
        ),
        ("RE[B+R]", "B+7", "the file gives no komi (KM), so none is counted"),
    ] {
        let warning =
            if warning.is_empty() { String::new() } else { format!("warning: {warning}\n") };
        assert_eq!(score("", &format!("(;SZ[7]{root}{WALLS})")), format!("{printed}\n{warning}"));
    }
    assert_has(
        &score("", &format!("(;SZ[7]KM[0]RE[B+0.5]{WALLS})")),
        "the komi seems to be missing",
    );
}

#[test]
fn a_seki_lives_and_its_eyes_count_only_by_area() {
    assert_eq!(score("", &fixture("cases/go/seki-three-stones.sgf")), "B+5.5\n");
    let with_eyes = "(;SZ[7]KM[0]AB[ba][ab:cb][ga:gb][dc:dg][ec:gc][fd][ee:ge][ff][eg:gg]\
        AW[da][fa][db:fb][ac:cc][bd:cd][ae:ce][bf:cf][ag:cg];B[];W[])";
    assert_eq!([score("", with_eyes), score("--rules japanese", with_eyes)], ["B+6\n", "B+2\n"]);
}

#[test]
fn only_new_zealand_allows_suicide_and_only_japan_a_long_cycle() {
    let after = |rules: &str, size: usize, moves: &str| {
        play(&format!("{TWO} --size {size} --rules {rules} --narrate"), moves.replace(' ', "\n"))
    };
    for rules in ["area", "chinese", "japanese", "aga", "nz"] {
        let suicide = after(rules, 5, "a1 a2 e5 b2 e4 c1 b1");
        assert_eq!(suicide.contains("B1 is suicide, and is captured with A1."), rules == "nz");
        assert_eq!(suicide.contains("B1 would be suicide"), rules != "nz");
        let cycle = after(rules, 2, "a1 b2 b1 a2 a1 b1 a1");
        assert_eq!(cycle.contains("A1 would repeat"), rules != "japanese", "{rules}");
        // A lone stone's suicide would only be a pass.
        assert_has(&after(rules, 5, "a2 pass b1 a1"), "A1 would be suicide");
    }
}

#[test]
fn the_rules_go_with_a_game_into_its_count_its_save_and_its_sgf() {
    let sandbox = Sandbox::new();
    sandbox.write("g", format!("(;SZ[7]KM[0.5]RU[Japanese]{WALLS})"));
    let shown = sandbox.play(&format!("{TWO} g --rules auto"), "save s\n");
    assert_has(&shown, "Black (X): 15 + 1 taken  White (O): 10 + 0 taken and 0.5 komi");
    assert_has(&sandbox.play("resume s", "done\nsgf out\n"), "Black wins by 5.5!");
    assert_has(&sandbox.read("out"), "KM[0.5]RU[Japanese]RE[B+5.5]");
    assert_eq!(score("--rules auto", &sandbox.read("out")), "B+5.5\n");
    let first = &objects(&play(&format!("{TWO} --rules Japanese --json"), ""))[0];
    assert_has(&first.to_string(), r#""rules":"japanese""#);
    assert_has(&first.to_string(), r#""komi":6.5"#);
    assert_has(&sandbox.error("go --rules auto", "", 2), "--rules auto needs an SGF file");
    assert_has(&sandbox.error("go --rules ing", "", 2), "the rules are area, chinese,");
}

#[test]
fn a_written_handicap_game_names_rules_that_give_its_count() {
    for (rules, root, count) in [
        ("area", "RU[NZ]RE[B+80.5]", "0 and"),
        ("chinese", "RU[Chinese]HA[2]RE[B+78.5]", "0 + 2 for the handicap and"),
        ("aga", "RU[AGA]HA[2]RE[B+79.5]", "0 + 1 for the handicap and"),
    ] {
        let sandbox = Sandbox::new();
        let shown = sandbox
            .play(&format!("{TWO} --handicap 2 --rules {rules}"), "pass\npass\ndone\nsgf g\n");
        assert_has(&shown, &format!("White (O): {count} 0.5 komi"));
        assert_has(&sandbox.read("g"), root);
        assert_eq!(score("--rules auto", &sandbox.read("g")).lines().count(), 1);
    }
}

#[test]
fn a_files_own_rules_count_unless_others_are_chosen() {
    let sandbox = Sandbox::new();
    sandbox.write("g", fixture("cases/go/japanese.sgf"));
    assert_has(&sandbox.play("go g", "done\nsave s\n"), "White wins by 0.5!");
    assert_has(&sandbox.read("s"), "rules: japanese");
    assert_has(&sandbox.play("go g --rules area", "done\n"), "Black wins by 2.5!");
    let estimate = |options: &str| sandbox.play(&format!("go estimate g {options}"), "");
    assert_eq!(estimate(""), estimate("--rules japanese"));
    assert_ne!(estimate(""), estimate("--rules area"));
}

#[test]
fn the_rules_of_a_file_in_gtp_last_as_long_as_its_game() {
    let sandbox = Sandbox::new();
    let game = fixture("cases/go/japanese.sgf");
    sandbox.write("g", &game).write("plain", game.replace("RU[Japanese]", ""));
    for (options, commands, score) in [
        ("", "", "W+0.5"),
        ("--rules area", "", "B+2.5"),
        ("", "kgs-rules chinese\n", "B+2.5"),
        ("", "loadsgf plain\n", "B+2.5"),
        ("", "clear_board\nplay b e5\n", "B+74.5"),
    ] {
        let input = format!("loadsgf g\n{commands}final_score\n");
        assert_ends(&sandbox.play(&format!("go gtp {options}"), input), &format!("= {score}\n\n"));
    }
}
