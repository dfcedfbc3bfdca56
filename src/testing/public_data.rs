//! Public test sets, which are no part of the project. `.ci/run` says where they are.

use std::path::PathBuf;
use std::{env, fs};

pub fn path(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("CLI_GAMES_DATA").expect("CLI_GAMES_DATA names the sets' folder"))
        .join(name)
}

/// A set's lines, without comments and blank ones. There is at least one.
pub fn lines(name: &str) -> Vec<String> {
    let text = fs::read_to_string(path(name)).unwrap();
    let is_data = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let lines: Vec<String> = text.lines().filter(is_data).map(str::to_owned).collect();
    assert!(!lines.is_empty(), "{name} is empty");
    lines
}
