//! Holds the program to what a release printed and wrote. `tests/released/README.md` has the format.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::{Outcome, Sandbox, pipe, play, program};

/// Names a program whose output replaces the recordings.
const RECORD_FROM: &str = "CLI_GAMES_RECORD_FROM";

/// The recordings in one folder under `tests/`.
fn recordings(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt")).collect()
}

fn section(title: &str, body: &str) -> String {
    let ending = if body.is_empty() || body.ends_with('\n') { "" } else { "\n=== no newline\n" };
    format!("=== {title}\n{body}{ending}")
}

/// Turns each `\xNN` into its byte.
fn unescaped(text: &str) -> Vec<u8> {
    let mut pieces = text.split("\\x");
    let mut bytes = pieces.next().unwrap().as_bytes().to_vec();
    for (digits, rest) in pieces.map(|piece| piece.split_at(2)) {
        bytes.push(u8::from_str_radix(digits, 16).unwrap());
        bytes.extend(rest.as_bytes());
    }
    bytes
}

/// The cost of a benchmark differs from run to run, so only its key and its unit are compared.
fn without_timings(stdout: &str) -> String {
    let lines = stdout.split_inclusive('\n').map(|line| match line.split_once(": ") {
        Some((key, value)) if key.contains("cpu ") || key.ends_with("time a move") => {
            format!("{key}: N{}", value.replacen(value.split_whitespace().next().unwrap(), "", 1))
        }
        _ => line.to_owned(),
    });
    lines.collect()
}

/// An SGF file names the version that wrote it.
fn without_version(text: &str) -> String {
    let Some((before, rest)) = text.split_once("AP[cli-games:") else { return text.to_owned() };
    format!("{before}AP[cli-games:N]{}", rest.split_once(']').unwrap().1)
}

/// The sections that tell what one command did.
fn run(sandbox: &Sandbox, program: &Path, arguments: &str, input: &str) -> String {
    let contents = || sandbox.files().into_iter().map(|name| (sandbox.read(&name), name));
    let before = Vec::from_iter(contents());
    let mut command = sandbox.command_of(program, arguments);
    // A recording gives and sees the records and settings as files under `cli-games/`.
    command.envs(["XDG_STATE_HOME", "XDG_CONFIG_HOME"].map(|name| (name, sandbox.path(""))));
    let Outcome { code, stdout, stderr } = pipe(command, &unescaped(input));
    let streams = [("stdout", without_timings(&stdout)), ("stderr", stderr)];
    let printed = streams.iter().filter(|(_, text)| !text.is_empty());
    let written = contents().filter(|file| !before.contains(file) && !file.1.ends_with(".lock"));
    printed
        .map(|(name, text)| section(name, text))
        .chain(
            written.map(|(text, name)| section(&format!("wrote {name}"), &without_version(&text))),
        )
        .chain([section(&format!("exit {code}"), "")])
        .collect()
}

/// The recording as it would be if `program` had made it.
fn replayed(recording: &str, program: &Path) -> String {
    let (sandbox, mut replay) = (Sandbox::new(), String::new());
    let mut lines = recording.split_inclusive('\n').peekable();
    while let Some(title) = lines.next() {
        let body: String =
            std::iter::from_fn(|| lines.next_if(|line| !line.starts_with("=== "))).collect();
        if let Some(name) = title.strip_prefix("=== given ") {
            sandbox.write(name.trim_end(), unescaped(&body));
            replay.extend([title, &body]);
        } else if let Some(arguments) = title.strip_prefix("=== cli-games") {
            replay.extend([title, &body, &run(&sandbox, program, arguments, &body)]);
        }
    }
    replay
}

fn assert_repeated(folder: &str) {
    for path in recordings(folder) {
        let recording = fs::read_to_string(&path).unwrap();
        if let Some(program) = std::env::var_os(RECORD_FROM) {
            fs::write(&path, replayed(&recording, Path::new(&program))).unwrap();
            continue;
        }
        let replay = replayed(&recording, &program());
        for (number, (now, released)) in (1..).zip(replay.split('\n').zip(recording.split('\n'))) {
            assert_eq!(now, released, "{}:{number}", path.display());
        }
        assert_eq!(replay, recording, "{}", path.display());
    }
}

#[test]
fn what_is_promised_repeats_byte_for_byte() {
    assert_repeated("released");
}

#[test]
fn what_may_improve_changes_only_on_purpose() {
    assert_repeated("released/may-improve");
}

#[test]
fn every_game_has_a_recording() {
    for row in play("", "").lines().take_while(|line| !line.is_empty()) {
        let name = format!("{}.txt", row.split_whitespace().nth(1).unwrap());
        assert!(recordings("released").iter().any(|path| path.ends_with(&name)), "{name}");
    }
}
