//! `cli-games match` and `check-bot`. The tests here are of one level against another.

// These have bots that are shell scripts.
#[cfg(unix)]
mod check_bot;
#[cfg(unix)]
mod clocks;
#[cfg(unix)]
mod resuming;
#[cfg(unix)]
mod tournaments;

use std::collections::BTreeSet;

use crate::sandbox::{Sandbox, assert_has, objects, play};

#[test]
fn the_figures_are_the_first_named_players_and_agree_with_the_games() {
    let series = "match connect4 --player1 medium --player2 easy --games 30 --seed 1";
    let games = objects(&play(&format!("{series} --json"), ""));
    let (mut wins, mut score) = (0, 0.0);
    for (game, side) in games.iter().zip([1, 2].into_iter().cycle()) {
        assert_eq!(game["side"], side);
        assert_eq!(game["result"] == "win", game["outcome"]["winner"] == side);
        wins += usize::from(game["result"] == "win");
        score += game["outcome"]["score"].as_f64().unwrap() * if side == 1 { 1.0 } else { -1.0 };
    }
    let figures = play(series, "");
    assert!(wins > 25 && figures.starts_with(&format!("games: 30\nseed: 1\nwins: {wins}\n")));
    assert_has(&figures, &format!("\nwin rate: {:.2}% (95% interval ", wins as f64 / 0.3));
    assert_has(&figures, &format!("\nmean score: {:.2} (95% interval ", score / 30.0));
    assert_has(&figures, "\nplayer 2 time a move: ");
}

#[test]
fn a_draw_counts_half() {
    let figures = play("match connect4 --player1 hard --level hard --games 4 --seed 1", "");
    let number = |key: &str| -> f64 {
        let value = figures.lines().find_map(|line| line.strip_prefix(key)).unwrap();
        value.split('%').next().unwrap().parse().unwrap()
    };
    assert!(number("draws: ") > 0.0, "{figures}");
    assert_eq!(number("win rate: "), 25.0 * number("wins: ") + 12.5 * number("draws: "));
}

#[test]
fn games_between_two_levels_vary_by_themselves_or_by_their_openings() {
    let games = |game: &str| {
        let sandbox = Sandbox::new();
        let series =
            format!("match {game} --player1 hard --level hard --games 8 --seed 1 --records .");
        sandbox.play(&series, "");
        let saves = sandbox.files().into_iter().map(|name| sandbox.read(&name));
        let moves = |save: String| {
            let lines = save.lines().skip_while(|line| *line != "[moves]").skip(1);
            Vec::from_iter(lines.take_while(|line| !line.starts_with("check")).map(str::to_owned))
        };
        Vec::from_iter(saves.map(moves))
    };
    assert_eq!(BTreeSet::from_iter(games("connect4")).len(), 8);
    let openings = Vec::from_iter(games("reversi").iter().map(|moves| moves[..4].concat()));
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]));
    assert_eq!(BTreeSet::from_iter(openings).len(), 4);
}

#[test]
fn a_solo_game_takes_its_options_and_plays_as_bench_does() {
    let series = "match 2048 --player1 easy --target 16 --games 1 --seed 5 --json";
    let game = objects(&play(series, "")).remove(0);
    let (seed, score) = (game["outcome"]["seed"].as_str().unwrap(), &game["outcome"]["score"]);
    let bench = play(&format!("2048 bench --level easy --games 1 --seed {seed}"), "");
    assert_has(&bench, &format!("mean points: {score}"));
    assert!(game["result"] == "win" && score.as_u64() > Some(500), "it plays on after the win");
    assert_has(&play("match maze --level hard --player1 best --games 3", ""), "wins: 3\n");
    assert_has(&play("match sudoku --level expert --player1 best --games 3", ""), "wins: 3\n");
    assert_has(&play("match minesweeper --no-guess --player1 best --games 20", ""), "wins: 20\n");
}

#[test]
fn more_games_than_may_wait_at_once_come_in_order() {
    let games = objects(&play(
        "match connect4 --player1 easy --level easy --games 3000 --jobs 4 --json",
        "",
    ));
    assert!(games.iter().map(|game| game["number"].as_u64().unwrap()).eq(1..=3000));
}

#[test]
fn what_makes_no_match_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("life --player1 best", "no goal"),
        ("connect4", "--player1"),
        ("connect4 --player1 human", "not human"),
        ("connect4 --player1 exec:", "exec:COMMAND"),
        ("connect4 --player1 gtp:gnugo", "GTP cannot play this game"),
        ("2048 --player1 easy --player2 easy", "--player2"),
        ("go --player1 easy --games 0", "--games"),
        ("go --player easy", "at least twice"),
        ("go --player easy --player auto", "not human"),
        ("go --player easy --player 12", "no such level"),
        ("go --player easy --player 2 --level 3", "--level"),
        ("go --player a=easy --player a=2", "two players are named 'a'"),
        ("go --player 1 --player 2 --player 3 --sprt 0,5", "exactly two"),
        ("go --player1 easy --sprt 5,0", "a lower Elo and then a higher"),
        ("go --player1 easy --sprt nan,5", "a lower Elo and then a higher"),
        ("2048 --player easy --player hard --sprt 0,5", "for games for two"),
        ("go --player1 easy --resume", "--records"),
        ("go --player1 easy --clock 1+0 --move-time 5", "--move-time"),
    ] {
        assert_has(&sandbox.error(&format!("match {arguments}"), "", 2), cause);
    }
    sandbox.write("taken", "");
    assert_has(&sandbox.error("match go --player1 easy --records taken", "", 1), "error: taken: ");
}

#[test]
fn a_maze_match_deals_maps_unless_one_is_named() {
    for (map, count) in [("", 4), ("garden", 1)] {
        let sandbox = Sandbox::new();
        sandbox.play(&format!("match maze {map} --player1 best --games 4 --records ."), "");
        let start = |name: String| sandbox.read(&name).split('[').nth(1).unwrap().to_owned();
        assert_eq!(BTreeSet::from_iter(sandbox.files().into_iter().map(start)).len(), count);
    }
}

#[test]
fn records_never_replace_a_file() {
    let sandbox = Sandbox::new();
    let series = |level| format!("match connect4 --player1 {level} --games 2 --seed 1 --records .");
    sandbox.play(&series("easy"), "");
    let first = sandbox.read("connect4-1-1.save");
    sandbox.write("connect4-1-run2-1.save", "precious").play(&series("2"), "");
    let names = ["1", "2", "run2-1", "run3-1", "run3-2"].map(|it| format!("connect4-1-{it}.save"));
    assert_eq!(sandbox.files(), names);
    assert_eq!([sandbox.read(&names[0]), sandbox.read(&names[2])], [&first, "precious"]);
}

/// Searching the folder at each write made a long match quadratic. A draft that appears meanwhile is
/// removed only by such a search.
#[cfg(unix)]
#[test]
fn records_search_their_folder_only_once() {
    let sandbox = Sandbox::new();
    sandbox.write(".cli-games-1.draft", "");
    let bot = "exec:touch .cli-games-2.draft; while read -r line; do echo down; done";
    sandbox.run_with("match maze example --games 1 --seed 1 --records . --player1", bot, "");
    assert_eq!(sandbox.files(), [".cli-games-2.draft", "maze-1-1.save"]);
}
