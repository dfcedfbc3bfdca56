//! Reads text files as people really save them, and replaces files safely.

mod appending;
mod atomic;
mod common_file;
mod file_error;
mod output;
mod text_file;
mod utf16;

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use crate::console::{Source, file_source, stdin_source};
pub use appending::{append_line, lock_file, make_folders_for};
pub use atomic::{
    Durability, remove_abandoned_drafts, replace, write_new, write_over, write_whole,
};
pub use common_file::CommonFile;
pub use file_error::FileError;
pub use output::Output;
pub use text_file::{TextFile, data_line, read_stdin_as_file, read_whole};

pub fn open(path: &Path) -> io::Result<File> {
    open_with(File::options().read(true), path)
}

/// Opens a file, and names a folder as the cause where Windows would say "permission denied".
pub fn open_with(options: &OpenOptions, path: &Path) -> io::Result<File> {
    let name_folder =
        |error| if path.is_dir() { io::ErrorKind::IsADirectory.into() } else { error };
    options.open(path).map_err(name_folder)
}

/// Opens a file, or stdin for `-`, and gives the name to use for it in errors.
pub fn open_or_stdin(path: &Path) -> (Result<Source, FileError>, String) {
    if path == Path::new("-") {
        return (Ok(stdin_source()), "stdin".to_owned());
    }
    let file = open(path).map_err(FileError::from);
    (file.map(file_source), path.display().to_string())
}

/// Lists a folder's paths. A folder that cannot be read counts as empty.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Parses a path typed at a prompt, where no shell has removed quotes or expanded `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = ['"', '\'']
        .iter()
        .find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    }
}
