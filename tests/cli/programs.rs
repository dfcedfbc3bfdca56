//! Other programs as players: `exec:` and `gtp:`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::sandbox::{Sandbox, assert_ends, assert_has, objects, pipe};

const PROGRAM: &str = env!("CARGO_BIN_EXE_cli-games");

/// Plays the first listed action, and keeps what it is told in `heard`.
pub const FIRST_ACTION: &str = r#"echo started >> starts
while read -r line; do
    printf '%s\n' "$line" >> heard
    case $line in *'"outcome":null'*) line=${line#*'"actions":["'}; echo "${line%%'"'*}";; esac
done"#;
pub const BOT: &str = "exec:sh bot.sh";

pub fn with_bot() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", FIRST_ACTION);
    sandbox
}

#[test]
fn a_bot_lives_from_game_to_game_and_hears_every_action_and_outcome() {
    let sandbox = with_bot();
    let run = sandbox.run_with("match connect4 --games 4 --json --player1", BOT, "");
    let (games, mut turn, mut ends) = (objects(&run.stdout), 0, Vec::new());
    for object in objects(&sandbox.read("heard")) {
        turn += object["played"].as_array().unwrap().len();
        assert_eq!([&object["turn"], &object["side"]], [turn, 1 + ends.len() % 2]);
        if !object["outcome"].is_null() {
            ends.push(object["outcome"].clone());
            turn = 0;
        }
    }
    assert_eq!(ends, Vec::from_iter(games.iter().map(|game| game["outcome"].clone())));
    assert_eq!((sandbox.read("starts").as_str(), ends.len()), ("started\n", 4));
}

#[test]
fn a_person_plays_a_bot_with_undo() {
    let sandbox = with_bot();
    let shown = sandbox.run_with("connect4 --player2", BOT, "4\nundo\n5\nmoves\n").stdout;
    assert_has(&shown, "Player 2 plays 1.\n");
    assert_has(&shown, "2 moves so far: 5, 1.\n");
    assert_eq!(objects(&sandbox.read("heard"))[1]["played"], json!([{"side": 1, "action": "5"}]));
}

#[test]
fn a_save_never_makes_a_program_run() {
    let sandbox = with_bot();
    sandbox.run_with("connect4 --player2", BOT, "4\nsave game\n");
    let saved = sandbox.read("game");
    assert_has(&saved, "player 2: human\n");
    let lines = saved.lines().filter(|line| !line.starts_with("check:"));
    sandbox
        .write("edited", Vec::from_iter(lines).join("\n").replace("2: human", "2: exec:touch ran"));
    for file in ["game", "edited"] {
        assert_ends(&sandbox.play(&format!("resume {file}"), "4\n"), "Enter player 2's move: \n");
    }
    assert!(!sandbox.path("ran").exists() && sandbox.read("starts") == "started\n");
    assert_has(&sandbox.run_with("resume game --player2", BOT, "4\n").stdout, "Player 2 plays 1.");
}

#[test]
fn a_bad_bot_forfeits_each_game_with_its_cause() {
    for (command, cause) in [
        ("exit 3", "it exited with code 3"),
        ("kill -9 $$", "it was killed by a signal"),
        ("read l; exec <&-; echo 4; sleep 60", "it closed its stdin"),
        ("read l; exec >&-; sleep 60", "it closed its stdout"),
        ("cat /dev/zero", "it sent a line of over 64 KiB"),
        (
            r"while read l; do printf '4\n5\n'; done",
            "it answered twice: '5' came before it was asked again",
        ),
        ("yes undo", "it answered 'undo': That is a command, not an action!"),
        ("yes 'save x'", "it answered 'save x': That is a command, not an action!"),
        ("yes ''", "it answered '': Please enter an action!"),
        (r"read l; printf '\033[2J\n'", "it answered '^[[2J': Please enter a valid column!"),
        (r"read l; printf '\377\n'", "it sent a line that is not UTF-8"),
    ] {
        let sandbox = Sandbox::new();
        let run = sandbox.run_with(
            "match connect4 --games 2 --seed 1 --opening 0 --player1",
            &format!("exec:{command}"),
            "",
        );
        let causes = [1, 2].map(|game| format!("game {game}: player 1 forfeits: {cause}\n"));
        assert_eq!((run.code, run.stderr), (0, causes.concat()));
        assert_has(&run.stdout, "losses: 2\nforfeits: 2\nopponent's forfeits: 0\n");
        assert!(sandbox.files().is_empty());
    }
}

#[test]
fn an_action_that_the_rules_refuse_forfeits() {
    let bot = "exec:while read l; do echo 4; done";
    let run = Sandbox::new().run_with("connect4 --player2", bot, "4\n4\n4\n1\n");
    assert_eq!(run.stderr, "player 2 forfeits: it answered '4': Column 4 is full!\n");
}

#[test]
fn silence_forfeits_and_so_does_leaving_an_object_unread() {
    let sandbox = Sandbox::new();
    let run = sandbox.run_with(
        "match maze --games 1 --move-time 50 --start-time 0 --player1",
        "exec:sleep 60",
        "",
    );
    assert_eq!(run.stderr, "game 1: player 1 forfeits: it gave no answer within 50 ms\n");
    sandbox.write("big", sandbox.play("maze generate --rows 500 --cols 500", ""));
    let run = sandbox.run_with(
        "match maze big --games 1 --move-time 50 --start-time 0 --player1",
        "exec:sleep 60",
        "",
    );
    assert_eq!(run.stderr, "game 1: player 1 forfeits: it does not read its input\n");
}

#[test]
fn a_slip_after_an_outcome_is_named_as_one() {
    let sandbox = Sandbox::new();
    for slip in ["exit", "echo bye"] {
        sandbox.write("bot.sh", FIRST_ACTION.replace(";; esac", &format!(";; *) {slip};; esac")));
        let stderr = sandbox.run_with("match connect4 --games 2 --player1", BOT, "").stderr;
        assert!(stderr.starts_with("game 2: player 1 forfeits: "), "{stderr}");
        assert_ends(&stderr, " (after an outcome, a program must neither answer nor exit)\n");
    }
}

#[test]
fn a_bot_hands_life_back_at_last() {
    let run = with_bot().run_with("life blinker --json --player1", BOT, "");
    let first = &objects(&run.stdout)[0];
    assert_eq!([&first["turn"], &first["outcome"]], [&json!(1000), &json!(null)]);
}

#[test]
fn after_a_forfeit_a_person_can_undo_and_the_bot_starts_anew() {
    let bot =
        "exec:read l; if [ -e ran ]; then echo 7; read l; else touch ran; echo 'oh\u{1b}' >&2; fi";
    let run = Sandbox::new().run_with("connect4 --player2", bot, "4\nundo\n3\nmoves\n");
    assert_eq!(run.stderr, "oh^[\nplayer 2 forfeits: it exited with code 0\n");
    assert_has(&run.stdout, "Player 1 wins by forfeit!\nPlay again?");
    assert_has(&run.stdout, "2 moves so far: 3, 7.");
}

#[test]
fn a_bot_that_goes_nowhere_loses() {
    let bot = "exec:while read l; do echo 'mark a1 1'; done";
    let run = Sandbox::new().run_with("match sudoku --seed 1 --games 1 --player1", bot, "");
    assert_eq!(
        run.stderr,
        "game 1: player 1 loses: it has taken 2000 actions, and the game is not over\n"
    );
    assert_has(&run.stdout, "losses: 1\nforfeits: 0\n");
}

#[test]
fn a_bot_hears_nothing_of_how_its_enemys_fleet_was_moved() {
    let sandbox = with_bot();
    sandbox.run_with("battleship --player2", BOT, "shuffle\na1\n");
    assert_eq!(objects(&sandbox.read("heard"))[0]["played"], json!([{"side": 1, "action": "a1"}]));
}

#[test]
fn games_between_two_bots_vary_in_pairs() {
    let sandbox = with_bot();
    let mut series = sandbox.command("match reversi --games 8 --seed 1 --json");
    series.args(["--player1", BOT, "--player2", BOT]);
    let games = objects(&pipe(series, b"").stdout);
    let scores = Vec::from_iter(games.iter().map(|game| game["outcome"]["score"].to_string()));
    assert!(games.iter().all(|game| game["forfeit"].is_null()));
    assert!(
        scores.chunks(2).all(|pair| pair[0] == pair[1]) && BTreeSet::from_iter(&scores).len() > 2
    );
}

#[test]
fn a_gtp_engine_plays_whole_games_with_passes_and_handicaps() {
    for (game, options) in [("reversi", "--games 20"), ("go", "--games 2 --size 7 --handicap 2")] {
        let engine = format!("gtp:'{PROGRAM}' {game} gtp --level easy --seed 1");
        let series = format!("match {game} {options} --level medium --seed 1 --player1");
        let run = Sandbox::new().run_with(&series, &engine, "");
        assert_eq!(run.stderr, "");
        assert_has(&run.stdout, "\nforfeits: 0\n");
    }
}

#[test]
fn a_gtp_engine_is_set_up_anew_after_undo_and_may_resign() {
    let sandbox = Sandbox::new();
    let engine = r"gtp:while read l; do echo $l >> heard; case $l in gen*) printf '= %s\n\n' ${m:-E3}; m=Resign;; *) printf '=\n\n';; esac; done";
    let run = sandbox.run_with("reversi --player2", engine, "d3\nundo\nf5\n");
    let game = |square| format!("boardsize 8\nclear_board\nplay black {square}\ngenmove white\n");
    let heard = sandbox.read("heard");
    let untimed = heard.split_inclusive('\n').filter(|line| !line.starts_with("time_"));
    assert_eq!(String::from_iter(untimed), game("d3") + &game("f5") + "quit\n");
    assert_has(&run.stdout, "Player 2 resigns.\n");
}

/// An engine for Go that passes, keeps what it is told in `heard`, and gives `time_` commands this status.
pub fn passing_engine(status: char) -> String {
    format!(
        r"gtp:while read l; do echo $l >> heard; case $l in gen*) printf '= pass\n\n\n';; time_*) printf '{status}\n\n';; *) printf '=\n\n';; esac; done"
    )
}

#[test]
fn a_gtp_engine_is_told_its_time_in_whole_seconds() {
    let sandbox = Sandbox::new();
    sandbox.run_with("go --move-time 600900 --player2", &passing_engine('='), "d4\ne5\n");
    let heard = sandbox.read("heard");
    let lines = Vec::from_iter(heard.lines().skip_while(|line| !line.starts_with("time_")));
    let ["time_settings 0 600 1", first, "genmove white", _, second, "genmove white", "quit"] =
        lines[..]
    else {
        panic!("{heard}")
    };
    for line in [first, second] {
        let seconds = line.strip_prefix("time_left white ").unwrap().strip_suffix(" 1").unwrap();
        assert!((500..=600).contains(&seconds.parse().unwrap()), "{line}");
    }
}

#[test]
fn a_gtp_engine_that_knows_no_time_commands_plays_on() {
    let sandbox = Sandbox::new();
    let run = sandbox.run_with("go --player2", &passing_engine('?'), "d4\ne5\n");
    assert_eq!((run.stderr.as_str(), sandbox.read("heard").matches("time_").count()), ("", 1));
}

#[test]
fn a_gtp_engine_is_told_the_rules_and_may_not_know_the_command() {
    let (sandbox, engine) = (Sandbox::new(), passing_engine('?').replace("time_*", "kgs-*"));
    let run = sandbox.run_with("go --rules japanese --player2", &engine, "d4\n");
    assert_eq!(run.stderr, "");
    assert!(sandbox.read("heard").starts_with("kgs-rules japanese\nboardsize 9\n"));
}

#[test]
fn a_gtp_engine_that_answers_twice_is_told() {
    let engine = passing_engine('=').replace(r"= pass\n\n", r"= pass\n\n= a1\n\n");
    assert_eq!(
        Sandbox::new().run_with("go --player2", &engine, "d4\ne5\n").stderr,
        "player 2 forfeits: it answered twice: '= a1' came before it was asked again\n"
    );
}

#[test]
fn a_gtp_engine_that_refuses_or_babbles_forfeits() {
    for (command, cause) in [
        (r"read l; printf '? no\n\n'", "it answered 'boardsize 9' with '? no'"),
        ("yes", "it sent 'y', which is not GTP"),
        ("yes =", "it sent a response of over 1000 lines"),
    ] {
        let run =
            Sandbox::new().run_with("match go --games 1 --player1", &format!("gtp:{command}"), "");
        assert_eq!(run.stderr, format!("game 1: player 1 forfeits: {cause}\n"));
    }
}

#[test]
fn a_bot_that_starts_anew_after_a_forfeit_hears_the_whole_game() {
    let (sandbox, slip) = (
        Sandbox::new(),
        r#"*'"turn":3,'*) [ -e slipped ] || { : > slipped; echo junk; continue; };; esac; case $line in "#,
    );
    sandbox
        .write("bot.sh", FIRST_ACTION.replace("case $line in ", &format!("case $line in {slip}")));
    sandbox.run_with("connect4 --player2", BOT, "4\n5\nundo\n6\n");
    let heard = objects(&sandbox.read("heard"));
    assert_eq!(sandbox.read("starts"), "started\nstarted\n");
    assert_eq!(heard[2]["played"].as_array().unwrap().len(), 3, "{heard:?}");
}
