//! A match that is stopped, its records, and `--resume`.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::programs::{FIRST_ACTION, with_bot};
use crate::sandbox::{Sandbox, assert_has, fixture};

const SERIES: &str = "match connect4 --player 2 --player easy --games 6 --records out";

fn contents(sandbox: &Sandbox) -> Vec<(String, String)> {
    let records = sandbox.files().into_iter().filter(|name| name.starts_with("out/"));
    records.map(|name| (sandbox.read(&name), name)).collect()
}

/// The bot stops for good in the sixth game that it is asked about, until the file `go` is there.
#[test]
fn after_ctrl_c_or_a_kill_a_match_goes_on_as_if_unbroken() {
    let stall = r#"case $line in *'"outcome":{'*) n=$((n+1));; *) [ "$n" != 5 ] || [ -e go ] || { echo >stalled; sleep 600; };; esac; case $line in "#;
    let bot = FIRST_ACTION.replace("case $line in ", stall);
    let series = |sandbox: &Sandbox, options: &str| {
        let mut command = sandbox.command(&format!("{SERIES} --move-time 600000 {options}"));
        command.args(["--player", "exec:sh bot.sh"]).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    };
    let whole = Sandbox::new();
    whole.write("bot.sh", &bot).write("go", "");
    let unbroken = series(&whole, "--seed 7").output().unwrap();
    for signal in [Signal::INT, Signal::KILL] {
        let sandbox = Sandbox::new();
        assert!(sandbox.write("bot.sh", &bot).shell("mkfifo stalled").status().unwrap().success());
        let child = series(&sandbox, "--seed 7").spawn().unwrap();
        fs::read(sandbox.path("stalled")).unwrap();
        // Only a record can tell the resumed match its seed.
        while !sandbox.path("out/connect4-7-01.save").exists() {
            std::thread::yield_now();
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        let stopped = child.wait_with_output().unwrap();
        assert_eq!(stopped.status.signal(), Some(signal.as_raw()));
        if signal == Signal::INT {
            let report = String::from_utf8(stopped.stdout).unwrap();
            assert!(
                report.starts_with("games: 9\nseed: 7\nRank") && !report.contains("Forfeit"),
                "{report}"
            );
            assert_eq!(stopped.stderr, b"stopped after 9 of 18 games; --resume goes on\n");
        }
        sandbox.write("go", "");
        assert_eq!(series(&sandbox, "--resume --jobs 2").output().unwrap(), unbroken);
        assert_eq!(contents(&sandbox), contents(&whole));
    }
}

#[test]
fn any_records_may_be_missing_or_damaged_in_every_kind_of_match() {
    for series in [
        "go --size 5 --player 5 --player 1 --games 4",
        "battleship --player easy --player medium --games 4",
        "minesweeper --player easy --player best --games 2",
        "2048 --size 3 --player easy --games 4",
        "connect4 --player 4 --player 1 --sprt 0,200",
    ] {
        let (sandbox, series) =
            (Sandbox::new(), format!("match {series} --records out --resume --json"));
        let (unbroken, records) = (sandbox.play(&series, ""), contents(&sandbox));
        [0, 2].into_iter().for_each(|at| fs::remove_file(sandbox.path(&records[at].1)).unwrap());
        assert_eq!(
            (sandbox.play(&series, ""), contents(&sandbox)),
            (unbroken.clone(), records.clone())
        );
        let run = sandbox.write(&records[0].1, &records[0].0[..40]).run(&series, "");
        assert_eq!((run.stdout, sandbox.read(&records[0].1).len()), (unbroken, 40));
        assert_has(
            &run.stderr,
            "the save is cut off: it has no 'end' line; its game was played again",
        );
    }
}

#[test]
fn another_match_is_refused_with_its_difference_and_nothing_is_played() {
    let sandbox = Sandbox::new();
    sandbox.play(&format!("{SERIES} --seed 1"), "");
    let before = contents(&sandbox);
    for (old, new, difference) in [
        ("easy", "3", "has other players, names or commands"),
        ("easy", "low=easy", "has other players, names or commands"),
        ("games 6", "games 8", "has --games 6"),
        ("connect4", "reversi", "is one of connect4"),
        ("out", "out --rows 5", "has other options of the game"),
        ("out", "out --seed 2", "has --seed 1"),
        ("out", "out --opening 2", "has --opening 0"),
        ("out", "out --sprt 0,5", "has no --sprt"),
        ("--games 6", "--sprt 0,5", "has no --sprt"),
        ("out", "out --clock 1+0", "has --move-time 10000"),
    ] {
        let error = sandbox.error(&format!("{} --resume", SERIES.replace(old, new)), "", 1);
        assert_eq!(
            error,
            format!("error: out: the match there {difference}, so this one cannot go on from it\n")
        );
    }
    assert_eq!(contents(&sandbox), before);
}

#[test]
fn an_edited_bot_does_not_inherit_its_earlier_games() {
    let (sandbox, series) = (with_bot(), format!("{SERIES} --resume --player"));
    let first = sandbox.run_with(&series, "exec:sh bot.sh heard", "");
    assert_eq!(sandbox.run_with(&series, "exec:sh bot.sh heard", ""), first);
    let run = sandbox.write("bot.sh", format!("{FIRST_ACTION}\n")).run_with(
        &series,
        "exec:sh bot.sh heard",
        "",
    );
    assert_eq!((first.code, run.code, &*run.stdout), (0, 1, ""));
    assert_has(&run.stderr, "the match there was played before a program's file changed");
}

#[test]
fn the_right_match_is_found_among_others() {
    let (sandbox, other) = (Sandbox::new(), SERIES.replace("easy", "3"));
    let reports = [SERIES, &other].map(|series| sandbox.play(&format!("{series} --seed 1"), ""));
    fs::remove_file(sandbox.path("out/connect4-1-run2-6.save")).unwrap();
    assert_eq!(
        [SERIES, &other].map(|series| sandbox.play(&format!("{series} --resume"), "")),
        reports
    );
    assert_eq!(sandbox.files().len(), 12);
}

#[test]
fn a_record_tells_of_its_match_but_holds_no_command() {
    let (sandbox, bot) = (with_bot(), "New=exec:echo >>ran; read l; echo Oops # secret");
    let series = "match connect4 --games 1 --seed 1 --records . --resume --player 3 --player";
    let first = sandbox.run_with(series, bot, "").stdout;
    assert_eq!(sandbox.read("connect4-1-1.save"), fixture("records/match-1.save"));
    assert!(!sandbox.read("connect4-1-1.save").contains("secret"));
    let review = sandbox.play("review connect4-1-1.save", "");
    assert_has(&review, "Player 1: 3\nPlayer 2: New\nOpening: 4, 4, 1, 4\n");
    assert_has(&review, "Player 2 forfeits: it answered 'Oops': Please enter a valid column!\n");
    sandbox.play("resume connect4-1-1.save", "4\n");
    assert_eq!(
        (sandbox.run_with(series, bot, "").stdout, sandbox.read("ran")),
        (first, "\n".into())
    );
}
