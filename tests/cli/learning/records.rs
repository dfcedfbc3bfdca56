//! `stats`, `history`, `--daily`, and what a terminal keeps for them.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::sandbox::{EXAMPLE_ROUTE, Sandbox, assert_has, fixture, lines_of, objects, pipe};
use crate::terminal::Terminal;

/// Types the lines on a terminal, and then `quit`. Returns all that it showed.
pub fn typed(sandbox: &Sandbox, arguments: &str, lines: &str) -> String {
    let mut terminal = Terminal::start(sandbox.command(&format!("{arguments} --color never")));
    terminal.press(&format!("{lines}quit\n"));
    assert_eq!(terminal.finish().code(), Some(0), "{}", terminal.unread);
    std::mem::take(&mut terminal.unread)
}

pub fn stats(sandbox: &Sandbox) -> Vec<Value> {
    objects(&sandbox.play("stats --json", ""))
}

/// The first row's `played`, `won` and `helped`.
pub fn counts(sandbox: &Sandbox) -> [u64; 3] {
    let row = &stats(sandbox)[0];
    ["played", "won", "helped"].map(|key| row[key].as_u64().unwrap())
}

pub fn kept(sandbox: &Sandbox, name: &str) -> PathBuf {
    sandbox.state_folder().join("cli-games").join(name)
}

fn with_samples() -> Sandbox {
    let (sandbox, samples) =
        (Sandbox::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records/1"));
    for folder in ["", "finished", "unfinished"] {
        fs::create_dir_all(kept(&sandbox, folder)).unwrap();
        for file in
            fs::read_dir(samples.join(folder)).unwrap().flatten().filter(|it| it.path().is_file())
        {
            fs::copy(file.path(), kept(&sandbox, folder).join(file.file_name())).unwrap();
        }
    }
    sandbox
}

#[test]
fn only_a_terminal_records_and_a_game_counts_once() {
    let sandbox = Sandbox::new();
    sandbox.play("maze example", EXAMPLE_ROUTE);
    assert_has(&sandbox.play("stats", ""), "No game has been recorded yet.");
    assert!(!sandbox.state_folder().exists());
    let shown = typed(&sandbox, "maze example", EXAMPLE_ROUTE);
    assert_has(&shown, "Time 0:");
    assert_has(&sandbox.play("history go", ""), "No game of go has been recorded yet.");
    assert_has(&shown, "Tip: type review ");
    assert_eq!(counts(&sandbox), [1, 1, 0]);
    typed(&sandbox, "history open 1", "undo\nright\nundo\nright\n");
    assert_eq!(counts(&sandbox), [1, 1, 1]);
    assert!(stats(&sandbox)[0]["best_time"].is_number());
    assert_eq!(sandbox.play("history", "").lines().count(), 1);
}

#[test]
fn looking_back_at_a_finished_game_leaves_it_as_it_ended() {
    let sandbox = Sandbox::new();
    typed(&sandbox, "maze example", EXAMPLE_ROUTE);
    let listed = sandbox.play("history", "");
    assert_has(&typed(&sandbox, "history open 1", "undo\nq\nstats\n"), "Type menu first");
    assert!(sandbox.play("history", "").starts_with(&listed));
    assert_eq!((counts(&sandbox), &stats(&sandbox)[0]["streak"]), ([1, 1, 0], &1.into()));
}

#[test]
fn neither_a_save_from_elsewhere_nor_a_game_for_two_sets_a_record() {
    let sandbox = Sandbox::new();
    sandbox.play("2048 --target 16 --seed 1", "y\nsave won\n");
    for (arguments, lines) in [
        ("resume won --player1 human", "continue\nq\n".to_owned()),
        ("connect4", lines_of("1212121")),
    ] {
        assert!(!typed(&sandbox, arguments, &lines).contains("record"));
    }
    assert!(stats(&sandbox).iter().all(|row| row["won"] == 1 && row["best_score"].is_null()));
}

#[test]
fn each_kind_of_help_is_counted_and_sets_no_record() {
    for (arguments, lines) in [
        ("maze example", format!("hint\n{EXAMPLE_ROUTE}")),
        ("maze example", format!("up\nundo\n{EXAMPLE_ROUTE}")),
        (
            "maze example",
            format!("left\nq\nreview\nundo\n{}", EXAMPLE_ROUTE.replace("left 3", "left 2")),
        ),
        ("sudoku", "check\nmark a1 1\nmark b1 1\nmark c1 1\nmark d1 1\nmark e5 1\nq\n".to_owned()),
    ] {
        let sandbox = Sandbox::new();
        assert!(!typed(&sandbox, &format!("{arguments} --seed 1"), &lines).contains("record"));
        assert_eq!(counts(&sandbox)[2], 1, "{lines}");
        assert!(stats(&sandbox)[0]["best_time"].is_null());
    }
}

#[test]
fn the_ais_own_games_are_counted_apart_from_its_help() {
    let sandbox = Sandbox::new();
    for (arguments, lines) in [("--watch", ""), ("", "ai\n")] {
        let mut terminal =
            Terminal::start(sandbox.command(&format!("maze example --delay 0 {arguments}")));
        terminal.press(lines);
        terminal.wait_for("Play again?");
    }
    assert_eq!((counts(&sandbox), &stats(&sandbox)[0]["ai_played"]), ([1, 1, 1], &1.into()));
}

#[test]
fn connect4_keeps_its_records_by_board() {
    let sandbox = Sandbox::new();
    for options in ["", "--rows 5 --cols 8", "--rows 6 --cols 7"] {
        typed(&sandbox, &format!("connect4 {options}"), "1\n2\n1\n2\n1\n2\n1\n");
    }
    assert_eq!(Vec::from_iter(stats(&sandbox).iter().map(|it| it["played"].clone())), [2, 1]);
    assert_has(&sandbox.play("history connect4", ""), "connect4 5x8");
}

#[test]
fn a_win_that_is_announced_after_giving_up_is_recorded_as_one() {
    let sandbox = Sandbox::new();
    assert_has(&typed(&sandbox, "connect4 --names Ann,Bob", "4\nq\n"), "Ann wins!");
    typed(&sandbox, "connect4", "4\nq\n");
    assert_eq!(counts(&sandbox), [2, 1, 0]);
}

#[test]
fn a_command_that_waits_for_a_file_from_the_terminal_says_so() {
    for command in ["connect4 solve", "sudoku solve", "2048 move", "reversi solve", "go score"] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::start(sandbox.command(command));
        terminal.press("\x04");
        terminal.finish();
        assert_has(&terminal.unread, "Type or paste ");
    }
}

#[test]
fn a_game_given_up_by_a_slip_is_opened_and_won_without_blemish() {
    let sandbox = Sandbox::new();
    typed(&sandbox, "maze example", "left 3\nq\n");
    assert_has(&sandbox.play("history maze", ""), "maze example: given up after 3 moves");
    typed(&sandbox, "", &format!("history open 1\nundo\n{}", &EXAMPLE_ROUTE[7..]));
    assert!(stats(&sandbox)[0]["best_time"].is_number());
    assert_eq!(counts(&sandbox), [1, 1, 0]);
    assert_has(&sandbox.error("history open 2", "", 1), "the history has no such game");
}

#[test]
fn playing_on_after_a_review_is_help_also_from_the_history() {
    let sandbox = Sandbox::new();
    typed(&sandbox, "maze example", "left 3\nq\nreview\n");
    typed(&sandbox, "history open 1", &format!("undo\n{}", &EXAMPLE_ROUTE[7..]));
    assert_eq!(counts(&sandbox), [1, 1, 1]);
}

#[test]
fn time_and_help_outlast_resuming_from_the_list_or_from_a_file() {
    for (before, resume, after, helped) in
        [("", "resume", "\n", 0), ("", "resume game", "", 0), ("hint\n", "resume", "\n", 1)]
    {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::start(sandbox.command("maze example"));
        terminal.wait_for("move: ");
        thread::sleep(Duration::from_millis(300));
        terminal.press(&format!("left 3\n{before}save game\nquit\n"));
        terminal.finish();
        typed(&sandbox, resume, &format!("{after}{}", &EXAMPLE_ROUTE[7..]));
        assert_eq!(counts(&sandbox), [1, 1, helped]);
        assert!(objects(&sandbox.play("history --json", ""))[0]["time"].as_f64() >= Some(0.3));
        // Going back to the save is as good as undo, and makes no second game.
        typed(&sandbox, "resume game", &EXAMPLE_ROUTE[7..]);
        assert_eq!(counts(&sandbox), [1, 1, 1]);
        assert!(!sandbox.read("game").contains("notes"));
    }
}

#[test]
fn the_high_score_of_2048_lasts_only_in_stats() {
    let sandbox = Sandbox::new();
    typed(&sandbox, "2048 --seed 1", &format!("n\n{}q\n", lines_of(&"asd".repeat(9))));
    let best = stats(&sandbox)[0]["high_score"].as_u64().unwrap();
    assert!(best >= 16);
    assert!(
        !typed(&sandbox, "2048 --seed 1", "n\na\nq\n").contains(&format!("High score: {best}"))
    );
    assert_has(&sandbox.play("stats 2048", ""), &format!("High score {best}."));
}

#[test]
fn retry_leaves_the_finished_game_and_a_review_feeds_practice_and_stats() {
    let sandbox = Sandbox::new();
    typed(&sandbox, "maze example", &format!("right\nq\nreview\nretry 1\n{EXAMPLE_ROUTE}"));
    let history = objects(&sandbox.play("history --json", ""));
    assert_eq!([&history[0]["result"], &history[1]["result"]], ["given-up", "won"]);
    assert_eq!((counts(&sandbox), &stats(&sandbox)[0]["reviews"]), ([1, 0, 0], &1.into()));
    assert!(!sandbox.play("practice", "").contains("your own mistake"));
    assert_has(&typed(&sandbox, "practice", "right\n"), "Not quite. Here left was better");
    assert_has(&typed(&sandbox, "practice", "left\n"), "Right! Here you played left");
    assert_has(&typed(&sandbox, "practice", ""), "Practice 1: connect4, easy");
}

#[test]
fn auto_follows_the_history_on_a_terminal_only() {
    let sandbox = Sandbox::new();
    typed(&sandbox, "connect4 --level auto", "1\nq\n");
    assert_has(&typed(&sandbox, "connect4 --level auto", "save seen\n"), "at level 1 of 11.");
    sandbox.play("connect4 --level auto", "save piped\n");
    assert_has(&sandbox.read("seen"), "player 2: 1\n");
    assert_has(&sandbox.read("piped"), "player 2: 2\n");
    assert_eq!(stats(&sandbox)[0]["level"], "2");
}

#[test]
fn the_daily_game_has_the_date_as_its_seed_and_ends_with_a_line_to_share() {
    let sandbox = Sandbox::new();
    let today = || pipe(sandbox.shell("date +%Y%m%d"), b"").stdout.trim().to_owned();
    let (date, daily) = (today(), sandbox.play("minesweeper --daily", "e5\nq\n"));
    if date == today() {
        let line = daily.lines().find(|line| line.starts_with("cli-games daily ")).unwrap();
        assert_has(
            line,
            &format!("{}-{}-{}, minesweeper beginner: ", &date[..4], &date[4..6], &date[6..]),
        );
        assert!(!line.contains("e5"));
        let seeded = sandbox.play(&format!("minesweeper --seed {date}"), "e5\nq\n");
        assert_eq!(daily.replace(&format!("{line}\n"), ""), seeded);
    }
    assert_eq!(
        sandbox.play("maze --daily", "up\nq\ny\nup\nq\n").matches("cli-games daily").count(),
        1
    );
    for (arguments, lines) in
        [("connect4 --daily", "4\nq\nmenu\nconnect4\n4\nq\n"), ("--daily", "connect4\n4\nq\n")]
    {
        assert_eq!(sandbox.play(arguments, lines).matches("cli-games daily").count(), 1);
    }
    assert_has(&sandbox.error("go --daily --seed 1", "", 2), "cannot be used with");
}

#[test]
fn version_1_samples_open_whole_also_from_an_editor() {
    let (sandbox, history) = (with_samples(), fixture("records/1/history.txt"));
    let utf16 = |text: &str| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    for bytes in [
        history.clone().into(),
        history.trim_end().replace('\n', " \r\n\r\n").into(),
        utf16(&history),
    ] {
        fs::write(kept(&sandbox, "history.txt"), bytes).unwrap();
        let printed = ["stats --json", "history"].map(|command| sandbox.play(command, "")).concat();
        assert_eq!(printed, fixture("records/1.out"));
        typed(&sandbox, "connect4", "1\nq\n");
        assert_eq!(
            sandbox.play("history", "").lines().count(),
            printed.lines().filter(|it| it.starts_with(' ')).count() + 1
        );
    }
    assert_has(&sandbox.play("history open 1", "review\n"), "Move 1: ");
    assert_has(&typed(&sandbox, "practice maze", ""), "maze, your own mistake");
    typed(&sandbox, "resume", &format!("\n{}", &EXAMPLE_ROUTE[7..]));
    assert!(
        objects(&sandbox.play("history --json", "")).pop().unwrap()["time"].as_f64() >= Some(61.0)
    );
}

#[test]
fn a_damaged_line_is_reported_and_skipped_and_stays() {
    let (sandbox, history) = (with_samples(), fixture("records/1/history.txt"));
    let games = sandbox.play("history", "").lines().count();
    let damaged = history.replacen("moves=", "moves=9", 1) + "\x1b[2J\nended date=2026-";
    fs::write(kept(&sandbox, "history.txt"), &damaged).unwrap();
    typed(&sandbox, "connect4", "1\nq\n");
    assert!(
        fs::read_to_string(kept(&sandbox, "history.txt"))
            .unwrap()
            .starts_with(&format!("{damaged}\nended "))
    );
    let listed = sandbox.run("history", "");
    assert_eq!(
        (listed.code, listed.stdout.lines().count(), listed.stderr.lines().count()),
        (0, games, 3)
    );
    assert_has(&listed.stderr, "history.txt: line 2: it is damaged, and was skipped\n");
}

#[test]
fn a_newer_history_is_left_alone_and_the_game_stays_on_offer() {
    let sandbox = with_samples();
    fs::write(kept(&sandbox, "history.txt"), "cli-games history 2\n").unwrap();
    assert_has(&sandbox.error("stats", "", 1), "it has format 2, from a newer cli-games");
    assert_has(&typed(&sandbox, "connect4", "1\nq\n"), "warning: cannot record this game: ");
    assert_eq!(fs::read_to_string(kept(&sandbox, "history.txt")).unwrap(), "cli-games history 2\n");
    assert_has(&sandbox.play("resume", ""), "connect4, 1 move");
}

#[test]
fn a_write_that_is_cut_short_leaves_the_earlier_records_as_they_were() {
    let sandbox = with_samples();
    // The limit on a file's size, in blocks of 512 bytes, falls within the next line.
    let history = fixture("records/1/history.txt");
    let history = history.clone() + &"\n".repeat(4096 - 20 - history.len());
    fs::write(kept(&sandbox, "history.txt"), &history).unwrap();
    let mut terminal =
        Terminal::start(sandbox.shell("trap '' XFSZ; ulimit -f 8; exec \"$0\" connect4"));
    terminal.press("1\nq\n");
    terminal.wait_for("warning: cannot record this game: ");
    assert_eq!(fs::read_to_string(kept(&sandbox, "history.txt")).unwrap(), history);
}

#[test]
fn several_windows_lose_no_game_though_each_is_killed() {
    let sandbox = Sandbox::new();
    let mut windows = [(); 4].map(|()| Terminal::start(sandbox.command("connect4")));
    windows.iter_mut().for_each(|window| window.press(&"1\nq\ny\n".repeat(25)));
    for window in &mut windows {
        (0..25).for_each(|_| drop(window.wait_for("Play again?")));
    }
    drop(windows);
    assert_eq!(counts(&sandbox), [100, 0, 0]);
    assert_has(&typed(&sandbox, "", "history\n"), "history --all lists 80 more");
}
