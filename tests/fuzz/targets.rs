//! Each reader of files, protocols and keys has a fuzz target here.

use std::fs;

use super::program::{play, run, run_arguments};
use crate::GAMES;
use crate::console::{Decoder, Event, Key};
use crate::front::Entry;
use crate::records::save::checksum;
use crate::records::{Day, Schedule};

pub struct Target {
    pub name: &'static str,
    /// The files in these folders of the project are seeds too.
    pub samples: &'static [&'static str],
    pub run: fn(&[u8]),
}

pub const TARGETS: &[Target] = &[
    Target { name: "maps", samples: &["maps"], run: maps },
    Target { name: "import", samples: &["tests/cases/maze"], run: import },
    Target { name: "saves", samples: &["tests/saves/1"], run: saves },
    Target { name: "records", samples: &[], run: records },
    Target { name: "settings", samples: &[], run: settings },
    Target { name: "share", samples: &[], run: share },
    Target { name: "sgf", samples: &["tests/cases/go"], run: sgf },
    Target { name: "problems", samples: &["tests/cases/go"], run: problems },
    Target { name: "positions", samples: &[], run: positions },
    Target { name: "openings", samples: &[], run: openings },
    Target { name: "resume", samples: &[], run: resume },
    Target { name: "reversi", samples: &["tests/cases/reversi"], run: reversi },
    Target { name: "life", samples: &["tests/cases/life"], run: life },
    Target { name: "sudoku", samples: &["tests/cases/sudoku"], run: sudoku },
    Target { name: "gtp", samples: &[], run: gtp },
    Target { name: "nboard", samples: &[], run: nboard },
    Target { name: "bot", samples: &[], run: bot },
    Target { name: "keys", samples: &[], run: keys },
];

fn write(name: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all("cli-games").unwrap();
    fs::write(name, bytes).unwrap();
}

/// Splits off the first line, which chooses among the ways to run a target.
fn with_choice(bytes: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

fn maps(bytes: &[u8]) {
    write("input", bytes);
    let is_sound = run("maze check input", "").is_some();
    if let Some(fixed) = run("maze check --fix input", "") {
        write("fixed", &fixed);
        assert_eq!(run("maze check --fix fixed", ""), Some(fixed));
    }
    if let Some(route) = run("maze solve input", "") {
        let played = run("maze input", route).expect("a map with a route can be played");
        let has_too_few_moves = !is_sound && played.contains("You ran out of moves");
        assert!(played.contains("You win") || has_too_few_moves, "{played}");
    }
    play("maze input", "hint\nread\ns\nundo\n");
}

/// Whatever is imported must be a sound map with no move to spare.
fn import(bytes: &[u8]) {
    write("input", bytes);
    for option in ["", "--wall 0", "--wall 1"] {
        if let Some(map) = run(&format!("maze import input {option}"), "") {
            write("imported", &map);
            let report = run("maze check imported", "");
            assert!(report.is_some_and(|it| it.ends_with("with 0 to spare\n")), "{map}");
        }
    }
}

/// No strong level may take a seat, or the time would go to its search.
fn saves(bytes: &[u8]) {
    write("input", bytes);
    let is_for_two = run("resume input --player1 human --player2 easy --json", "").is_some();
    let opponent = if is_for_two { "--player2 easy" } else { "" };
    play(&format!("resume input --player1 human {opponent}"), "moves\nread\nredo 9\nundo 2\n");
}

/// A line that ends in `check=` gets its checksum, which a fuzzer would never find.
fn records(bytes: &[u8]) {
    let lines = bytes.split(|&byte| byte == b'\n').map(|line| {
        let text = str::from_utf8(line).ok().and_then(|line| line.strip_suffix(" check="));
        let sum = text.map_or(String::new(), |text| format!("{:08x}", checksum(text)));
        [line, sum.as_bytes(), b"\n"].concat()
    });
    let journal = Vec::from_iter(lines.flatten());
    write("cli-games/history.txt", &journal);
    for command in ["stats", "stats --json", "stats reversi", "history", "history --json"] {
        run(command, "");
    }
    write("cli-games/practice.txt", &journal);
    if let Ok(schedule) = Schedule::read() {
        schedule.due(Day(20_000));
    }
}

/// A line that ends in `check=` gets the checksum that would follow from all before it.
fn share(bytes: &[u8]) {
    let (mut text, mut check) = (Vec::new(), None);
    for line in bytes.split(|&byte| byte == b'\n') {
        text.extend(line);
        if let Some(entry) = str::from_utf8(line).ok().and_then(|it| it.strip_suffix(" check=")) {
            let start = String::from_utf8_lossy(&text[..text.len() - line.len()]).into_owned();
            let earlier =
                check.unwrap_or_else(|| checksum(start.split_once('\n').unwrap_or_default().1));
            let sum = *check.insert(checksum(&format!("{earlier:08x}{entry}")));
            text.extend(format!("{sum:08x}").bytes());
        }
        text.push(b'\n');
    }
    write("input", text);
    if run("join input --side 1", "moves\nread\nundo\nq\nnew\n").is_some() {
        run("join input --side 2 --json", "").expect("whatever is written can be read");
    }
}

fn settings(bytes: &[u8]) {
    write("cli-games/settings.txt", bytes);
    if run("settings color never", "").is_some() {
        let shown = run("settings color", "");
        assert!(shown.as_ref().is_some_and(|it| it.contains("never")), "{shown:?}");
    }
}

fn sgf(bytes: &[u8]) {
    write("input", bytes);
    play("go input --player2 human", "moves\nundo 2\nredo\n");
    play("go input --game 2 --player2 human", "moves\n");
    fs::remove_file("written.sgf").ok();
    let shown = run("go input --player2 human", "sgf written.sgf\nsgf written.sgf\n");
    assert!(!shown.is_some_and(|it| it.contains("would be lost")), "its own SGF is not recognised");
    run("go gtp", "loadsgf input\nshowboard\nundo\nloadsgf input 2\n");
}

fn problems(bytes: &[u8]) {
    write("input", bytes);
    run("practice go input --json", "hint\nb1\na1\nundo\npass\nnew\nnew\n");
    run("practice go input", "b1\n\nhint\n\n");
}

fn positions(bytes: &[u8]) {
    let (choice, position) = with_choice(bytes);
    let is_chosen = |game: &&Entry| game.facts.has_goal && choice == game.name.as_bytes();
    let Some(game) = GAMES.iter().find(is_chosen) else { return };
    write("input", position);
    let opponent = if game.facts.sides == 2 { "--player2 easy" } else { "" };
    play(&format!("{} --from input --player1 human {opponent}", game.name), "read\nundo\n");
}

fn openings(bytes: &[u8]) {
    let (choice, lines) = with_choice(bytes);
    let is_chosen = |game: &&Entry| game.facts.sides == 2 && choice == game.name.as_bytes();
    let Some(game) = GAMES.iter().find(is_chosen) else { return };
    write("input", lines);
    let series = format!("match {} --player1 easy --level easy --games 1", game.name);
    run_arguments(&format!("{series} --openings input --json"));
}

/// The first record of a match is whatever is given, and the second is sound.
fn resume(bytes: &[u8]) {
    fs::remove_dir_all("out").ok();
    let series = "match connect4 --player 1 --player 2 --games 2 --opening 2 --records out";
    run_arguments(series).expect("the match is played");
    write("out/connect4-1-1.save", bytes);
    run_arguments(&format!("{series} --resume"));
    run("review out/connect4-1-1.save", "");
}

fn reversi(bytes: &[u8]) {
    write("input", bytes);
    play("reversi input --player2 human", "transcript\nundo 2\nredo\n");
    play("reversi input --game 2 --player2 human", "transcript\n");
}

fn life(bytes: &[u8]) {
    write("input", bytes);
    let population = |file: &str, more: &str| {
        run(&format!("life run {file} --generations 0 --memory 64 {more}"), "")
    };
    for written in ["written.rle", "written.mc"] {
        fs::remove_file(written).ok();
        if let Some(before) = population("input", &format!("--output {written}")) {
            assert_eq!(population(written, ""), Some(before));
        }
    }
    play("life input", "step\n");
}

fn sudoku(bytes: &[u8]) {
    write("input", bytes);
    run("sudoku solve input", "");
    play("sudoku input", "read\n");
}

fn gtp(bytes: &[u8]) {
    let (choice, commands) = with_choice(bytes);
    let game = if choice == b"# reversi" { "reversi" } else { "go" };
    run(&format!("{game} gtp --level 1"), commands).expect("no command ends the session");
}

/// The depth is set back after each line, or the time would go to searches.
fn nboard(bytes: &[u8]) {
    let lines = bytes.split(|&byte| byte == b'\n').map(|line| [b"set depth 1\n", line, b"\n"]);
    let commands = Vec::from_iter(lines.flatten().flatten().copied());
    run("reversi nboard", commands).expect("no command ends the session");
}

/// This bot answers each question with a reply from `input`, and exits when they run out. In GTP, a
/// reply goes on to the empty line after its status.
const BOT: &str = r#"exec 3<input
while read -r question; do
    case $question in time_*) printf '?\n\n'; continue;; esac
    status=
    while IFS= read -r reply <&3 || exit; do
        printf '%s\n' "$reply"
        case $1$status:$reply in exec:*|gtp=:) break;; *[=?]*) status==;; esac
    done
done"#;

fn bot(bytes: &[u8]) {
    let (choice, replies) = with_choice(bytes);
    let choice = String::from_utf8_lossy(choice);
    let Some(game) = GAMES.iter().find(|game| choice.starts_with(game.name)) else { return };
    write("input", [replies, b"\n\n"].concat());
    write("bot.sh", BOT);
    let protocol = if choice.ends_with("gtp") { "gtp" } else { "exec" };
    let player = format!("'{protocol}:exec sh bot.sh {protocol}'");
    if cfg!(unix) {
        let alone = format!("{} --player1 {player}", game.name);
        let opponent = if ["connect4", "battleship", "reversi", "go"].contains(&game.name) {
            "--player2 easy"
        } else {
            ""
        };
        run(&format!("{alone} {opponent}"), "");
    }
}

/// A zero byte also stands for a silence. Whatever came before, a key is read after enough of it.
fn keys(bytes: &[u8]) {
    let mut decoder = Decoder::default();
    for &byte in bytes {
        if let Some(Event::Key(Key::Char(symbol))) = decoder.feed(byte) {
            assert!(!symbol.is_ascii_control(), "{symbol:?}");
        }
        if byte == 0 && decoder.timeout().is_some() {
            decoder.on_timeout();
        }
    }
    let last = b"\x1b[201~\x1b[201~x".iter().map(|&byte| decoder.feed(byte)).last();
    assert_eq!(last, Some(Some(Event::Key(Key::Char('x')))));
}
