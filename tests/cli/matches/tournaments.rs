//! `match --player`: pairings, the table, openings and `--sprt`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::programs::{BOT, with_bot};
use crate::sandbox::{Sandbox, assert_ends, assert_has, objects, play};

/// Gives the words of each row below the table's heading.
fn rows(report: &str) -> Vec<Vec<&str>> {
    let rows = report.lines().skip(3).take_while(|line| line.starts_with("  "));
    rows.map(|row| row.split_whitespace().collect()).collect()
}

fn count_by(games: &[Value], key: impl Fn(&Value) -> String) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    games.iter().for_each(|game| *counts.entry(key(game)).or_default() += 1);
    counts
}

#[test]
fn every_pair_meets_from_both_sides_and_the_table_agrees_with_the_games() {
    let series =
        "match connect4 --player 2 --player top=4 --player easy --player 2 --games 41 --seed 1";
    let games = objects(&play(&format!("{series} --json"), ""));
    let counts = count_by(&games, |game| game["players"].to_string());
    assert_eq!((counts.len(), games.len()), (12, 6 * 41));
    assert_eq!(
        [counts[r#"["2","top"]"#], counts[r#"["top","2"]"#], counts[r#"["easy","2-2"]"#]],
        [21, 20, 21]
    );
    let report = play(series, "");
    assert_eq!(report, play(&format!("{series} --jobs 3"), ""));
    let (rows, number) = (rows(&report), |word: &str| word.parse::<f64>().unwrap());
    assert_eq!([&rows[0][..3], &rows[3][..3]], [["1", "top", "123"], ["4", "easy", "123"]]);
    for row in &rows {
        let points = games.iter().filter_map(|game| {
            let side = 1 + game["players"].as_array()?.iter().position(|name| name == row[1])?;
            Some(game["outcome"]["winner"].as_u64().map_or(0.5, |it| f64::from(it == side as u64)))
        });
        assert_eq!(row[3], format!("{:.1}%", points.sum::<f64>() / 1.23));
        // At the fit, each player's points are those that the ratings lead one to expect.
        let others = rows.iter().filter(|other| other[0] != row[0]);
        let expected =
            others.map(|it| 1.0 / (1.0 + 10_f64.powf((number(it[4]) - number(row[4])) / 400.0)));
        assert!(
            (expected.sum::<f64>() / 0.03 - number(row[3].trim_end_matches('%'))).abs() < 1.0,
            "{report}"
        );
        assert!(number(row[5]) < number(row[4]) && number(row[4]) < number(row[7]));
    }
    assert!(rows.iter().map(|row| number(row[4])).sum::<f64>().abs() <= 2.0);
}

#[test]
fn a_gauntlet_pairs_only_the_first_and_a_clean_sweep_gets_a_bound() {
    let series =
        "match connect4 --player hard --player 1 --player 1 --gauntlet --games 10 --seed 1";
    let report = play(series, "");
    let rows = rows(&report);
    assert_eq!([&rows[0][1..4], &rows[0][5..7]].concat(), ["hard", "20", "100.0%", "at", "least"]);
    assert_eq!([&rows[2][1..4], &rows[2][5..7]].concat(), ["1-2", "10", "0.0%", "at", "most"]);
    assert_has(&report, "Some players took every point from the rest.");
}

#[test]
fn solo_players_get_the_same_deals_and_are_compared_on_each() {
    let (sandbox, series) = (with_bot(), "match 2048 --size 3 --games 8 --seed 1 --player easy");
    let games = objects(&sandbox.run_with(&format!("{series} --json --player"), BOT, "").stdout);
    let seeds = count_by(&games, |game| game["outcome"]["seed"].to_string());
    assert_eq!(Vec::from_iter(seeds.into_values()), [2; 8]);
    let score = |game: &Value| game["outcome"]["score"].as_f64().unwrap();
    let gaps = Vec::from_iter(games.chunks(2).map(|deal| score(&deal[0]) - score(&deal[1])));
    let mean = gaps.iter().sum::<f64>() / 8.0;
    let margin = 2.365 * (gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f64>() / 56.0).sqrt();
    let report = sandbox.run_with(&format!("{series} --player"), BOT, "").stdout;
    let row = &rows(&report)[1];
    assert_eq!([row[1], row[5]], ["easy", &format!("{mean:+.2}")]);
    assert!((row[8].parse::<f64>().unwrap() - mean - margin).abs() < margin / 100.0, "{report}");
}

#[test]
fn a_bot_that_always_plays_alike_meets_many_games_and_a_pair_is_one_sample() {
    let run = |options: &str| {
        with_bot().run_with(
            &format!("match connect4 --games 40 --seed 1 --player1 best {options} --player2"),
            BOT,
            "",
        )
    };
    let games = objects(&run("--json").stdout);
    assert!(games.chunks(2).all(|pair| pair[0]["opening"] == pair[1]["opening"]));
    assert!(count_by(&games, |game| game["opening"].to_string()).len() >= 19);
    // This is Wilson's interval for 20 wins of 20.
    assert_has(&run("").stdout, "win rate: 100.00% (95% interval 83.89 to 100.00)");
    assert_has(&run("--opening 0").stderr, " of 40 games differ, so the intervals are too narrow");
}

#[test]
fn a_long_match_has_longer_openings() {
    let series =
        "match connect4 --games 2000 --seed 1 --sprt 500,1000 --level hard --json --player1";
    let games = objects(&with_bot().run_with(series, BOT, "").stdout);
    assert_eq!(games[0]["opening"].as_str().unwrap().split(", ").count(), 5);
}

#[test]
fn each_opening_of_a_file_is_played_from_both_sides() {
    let (sandbox, series) =
        (Sandbox::new(), "match reversi --player easy --player 2 --openings book");
    sandbox.write("book", "\u{feff}# The two usual ones\r\nF5d6 \r\n\r\nf5\tf6 e6 # diagonal");
    let games = objects(&sandbox.play(&format!("{series} --json --records out --seed 1"), ""));
    let seen = BTreeSet::from_iter(
        games.iter().map(|it| json!([it["opening"], it["players"][0]]).to_string()),
    );
    assert_eq!((games.len(), seen.len()), (4, 4));
    assert_has(&sandbox.read("out/reversi-1-4.save"), "opening: f5 f6 e6\n[moves]\nf5\nf6\ne6\n");
    for (book, cause) in [
        ("f5\nf5 a1\n", "line 2: move 2, 'a1', cannot be played: "),
        ("e6f4e3f6g5d6e7f5c5", "line 1: the game is already over there"),
        ("# none\n", "there is no opening"),
    ] {
        assert_has(
            &sandbox.write("book", book).error(series, "", 1),
            &format!("error: book: {cause}"),
        );
    }
}

#[test]
fn a_test_stops_as_soon_as_it_knows_and_at_the_same_game_for_any_jobs() {
    for (players, verdict) in [("3 --player 1", "accepted"), ("1 --player 3", "rejected")] {
        let series = format!("match connect4 --player {players} --sprt -10,40 --seed 1");
        let report = play(&series, "");
        assert_ends(&report, &format!("\nsprt: {verdict}\n"));
        assert_eq!(report, play(&format!("{series} --jobs 4"), ""));
        let games = objects(&play(&format!("{series} --json"), ""));
        let (last, earlier) = games.split_last().unwrap();
        assert!(last["sprt"] == verdict && earlier.iter().all(|game| game["sprt"] == "undecided"));
        assert!(games.len() < 100 && report.starts_with(&format!("games: {}\n", games.len())));
    }
    assert_ends(
        &play("match connect4 --player1 3 --sprt 0,5 --games 10", ""),
        "\nsprt: undecided\n",
    );
}

#[test]
fn each_player_has_a_process_of_its_own_and_forfeits_are_told_by_name() {
    let sandbox = with_bot();
    let mut series = sandbox.command("match connect4 --games 2 --seed 1");
    series.args(["--player", BOT, "--player", BOT, "--player", "ill=exec:read l; echo 9"]);
    let run = crate::sandbox::pipe(series, b"");
    assert_eq!(sandbox.read("starts"), "started\n".repeat(2));
    assert!(run.stderr.starts_with("game 3: ill forfeits: it answered '9'"), "{}", run.stderr);
    assert_ends(&run.stdout, "\nForfeited by ill: 4 games\n");
}

#[test]
fn a_player_may_have_a_name_in_a_single_game_too() {
    let shown = play("connect4 --player1 Ann=human --player2 easy --seed 1", "4\n");
    assert_has(&shown, "Enter Ann's move: 4\n");
    assert_has(&shown, "easy plays ");
}
