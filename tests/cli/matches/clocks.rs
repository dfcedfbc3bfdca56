//! A program's start, and its time.

use crate::programs::{BOT, FIRST_ACTION, passing_engine, with_bot};
use crate::sandbox::{Sandbox, assert_ends, assert_has, objects};

#[test]
fn a_program_that_cannot_be_started_is_an_error_and_loses_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("big", sandbox.play("maze generate --rows 500 --cols 500", "")).write("text", "");
    for (game, player, code) in [
        ("match connect4 --records out", "exec:no-such-bot", 127),
        ("match connect4 --jobs 2", "exec:./text 2>/dev/null", 126),
        ("match go", "gtp:echo 'No model.' >&2; exit 2", 2),
        ("match go", "exec:sh -c 'echo No model. >&2; exit 1' 2>/dev/null", 1),
        ("match maze big", "exec:no-such-bot", 127),
        ("connect4 --json", "exec:no-such-bot", 127),
    ] {
        let run = sandbox.run_with(&format!("{game} --player1"), player, "");
        assert_eq!((run.code, &*run.stdout), (1, ""));
        assert_ends(
            &run.stderr,
            &format!("error: player 1 could not be started: it exited with code {code}\n"),
        );
    }
    assert_eq!(sandbox.files(), ["big", "text"]);
    let run = sandbox.run_with("connect4 --player2", "exec:no-such-bot", "4\n");
    assert!(run.code == 1 && !run.stdout.contains("wins"), "{run:?}");
}

#[test]
fn a_program_that_fails_after_reading_has_started_and_forfeits() {
    let run = Sandbox::new().run_with(
        "match connect4 --games 2 --player1",
        "exec:read l; no-such-step",
        "",
    );
    assert!(run.code == 0 && run.stdout.contains("\nforfeits: 2\n"), "{run:?}");
}

#[test]
fn a_slow_start_is_allowed_for_and_costs_no_time_on_the_clock() {
    let (sandbox, slow) = (with_bot(), "exec:sleep 4; sh bot.sh");
    let run =
        sandbox.run_with("match connect4 --games 1 --seed 1 --clock 0.05+100 --player1", slow, "");
    assert_eq!(run.stderr, "");
    let heard = objects(&sandbox.read("heard"));
    assert_eq!([&heard[0]["time_left"], &heard[1]["time_left"]], [3000, 103_000]);
    let run = sandbox.run_with(
        "match connect4 --games 1 --move-time 50 --start-time 70 --player1",
        slow,
        "",
    );
    assert_eq!(run.stderr, "game 1: player 1 forfeits: it gave no answer within 120 ms\n");
}

#[test]
fn the_clock_is_a_bank_that_each_game_fills_anew() {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", FIRST_ACTION.replace("line=${", "sleep 0.2; line=${"));
    let run = sandbox.run_with(
        "match reversi --games 2 --seed 1 --clock 0.01+0 --level easy --player1",
        BOT,
        "",
    );
    let causes = [1, 2].map(|game| format!("game {game}: player 1 forfeits: it ran out of time\n"));
    assert_eq!(run.stderr, causes.concat());
    let left = Vec::from_iter(
        objects(&sandbox.read("heard")).iter().map(|it| it["time_left"].as_u64().unwrap()),
    );
    assert!(left.iter().filter(|&&it| it == 600).count() == 4 && left.len() <= 20, "{left:?}");
}

#[test]
fn a_gtp_engine_is_told_its_clock() {
    let sandbox = Sandbox::new();
    let series =
        "match go --size 5 --games 1 --opening 0 --seed 1 --clock 10+100 --level easy --player1";
    assert_eq!(sandbox.run_with(series, &passing_engine('='), "").stderr, "");
    let heard = sandbox.read("heard");
    assert_has(&heard, "time_settings 600 0 0\ntime_left black 600 0\ngenmove black\n");
    let second = heard.split("time_left black ").nth(2).unwrap().split(' ').next().unwrap();
    assert!((601..=700).contains(&second.parse().unwrap()), "{heard}");
}
