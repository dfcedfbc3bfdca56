//! Finds the folders in which each system keeps a user's state and settings.

use std::env;
use std::path::PathBuf;

pub const NO_HOME: &str = "there is no home folder";

pub fn state_folder() -> Option<PathBuf> {
    own_folder(["XDG_STATE_HOME", "LOCALAPPDATA"], ".local/state")
}

pub fn settings_folder() -> Option<PathBuf> {
    own_folder(["XDG_CONFIG_HOME", "APPDATA"], ".config")
}

fn own_folder([anywhere, on_windows]: [&str; 2], on_unix: &str) -> Option<PathBuf> {
    let variable = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let in_home = |folder| Some(env::home_dir().filter(|home| home.is_absolute())?.join(folder));
    let folder = variable(anywhere).or_else(|| match env::consts::OS {
        "windows" => variable(on_windows),
        "macos" => in_home("Library/Application Support"),
        _ => in_home(on_unix),
    });
    Some(folder?.join("cli-games"))
}
