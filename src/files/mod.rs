//! Reading text files as people really save them, and replacing files safely.

mod atomic;
mod fault;
mod text_file;
mod utf16;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use atomic::{Durability, replace, write_over, write_whole};
pub use fault::Fault;
pub use text_file::{TextFile, data_line, read_whole};

/// A file, or stdin for `-`, and what to call it in errors.
pub fn open_or_stdin(path: &Path) -> (Result<Box<dyn Read + Send>, Fault>, String) {
    if path == Path::new("-") {
        return (Ok(Box::new(io::stdin())), "stdin".to_owned());
    }
    let file = File::open(path).map_err(Fault::from);
    (file.map(|file| Box::new(file) as _), path.display().to_string())
}

/// A path typed at a prompt, where no shell removes quotes or expands `~`.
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
