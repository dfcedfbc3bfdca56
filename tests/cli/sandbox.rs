//! A scratch folder and environment for each test, and piped runs in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use tempfile::TempDir;

pub const EXAMPLE: &str = include_str!("../../maps/example.txt");
pub const EXAMPLE_ROUTE: &str = "left 3 up 2 right 2 up right 2 down right\n";

/// `CLI_GAMES_PROGRAM` names another build to test, such as one for another processor.
pub fn program() -> PathBuf {
    std::env::var_os("CLI_GAMES_PROGRAM").map_or(env!("CARGO_BIN_EXE_cli-games").into(), Into::into)
}

pub struct Sandbox(TempDir);

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        fs::create_dir(sandbox.path("")).unwrap();
        sandbox
    }

    /// Within the program's current folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("current").join(name)
    }

    pub fn state_folder(&self) -> PathBuf {
        self.0.path().join("state")
    }

    pub fn settings_folder(&self) -> PathBuf {
        self.0.path().join("settings")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names of the files in the current folder and below it, in order.
    pub fn files(&self) -> Vec<String> {
        let (mut names, mut folders) = (Vec::new(), vec![String::new()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(self.path(&folder)).unwrap().map(Result::unwrap) {
                let name = format!("{folder}{}", entry.file_name().display());
                match entry.file_type().unwrap().is_dir() {
                    true => folders.push(name + "/"),
                    false => names.push(name),
                }
            }
        }
        names.sort();
        names
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.command_of(&program(), arguments)
    }

    pub fn command_of(&self, program: &Path, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.path(""));
        command
            .env("XDG_STATE_HOME", self.state_folder())
            .env("XDG_CONFIG_HOME", self.settings_folder())
            .env("TERM", "xterm")
            .env_remove("NO_COLOR");
        command
    }

    /// A shell script, in which `$0` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Command {
        let mut command = self.command_of(Path::new("sh"), "-c");
        command.arg(script).arg(program());
        command
    }

    /// As `run`, with a `player` that may have spaces as the last argument.
    pub fn run_with(&self, arguments: &str, player: &str, input: &str) -> Outcome {
        let mut command = self.command(arguments);
        command.arg(player);
        pipe(command, input.as_bytes())
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        pipe(self.command(arguments), input.as_ref())
    }

    /// The output of a run that must succeed in silence.
    #[track_caller]
    pub fn play(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let Outcome { code, stdout, stderr } = self.run(arguments, input);
        assert_eq!((code, stderr.as_str()), (0, ""), "{stdout}");
        stdout
    }

    /// The error of a run that must exit with `code` and print nothing else.
    #[track_caller]
    pub fn error(&self, arguments: &str, input: impl AsRef<[u8]>, code: i32) -> String {
        let outcome = self.run(arguments, input);
        assert_eq!((outcome.code, outcome.stdout.as_str()), (code, ""), "{}", outcome.stderr);
        outcome.stderr
    }
}

pub fn pipe(mut command: Command, input: &[u8]) -> Outcome {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may leave before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

#[track_caller]
pub fn play(arguments: &str, input: impl AsRef<[u8]>) -> String {
    Sandbox::new().play(arguments, input)
}

/// A JSON object a line.
#[track_caller]
pub fn objects(printed: &str) -> Vec<serde_json::Value> {
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each character as a line of its own.
pub fn lines_of(moves: &str) -> String {
    moves.chars().flat_map(|letter| [letter, '\n']).collect()
}

/// A file under `tests/`.
pub fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)).unwrap()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "missing:\n{part}\nfrom:\n{text}");
}

#[track_caller]
pub fn assert_ends(text: &str, end: &str) {
    assert!(text.ends_with(end), "missing:\n{end}\nfrom the end of:\n{text}");
}
