//! Reading text files as people really save them, and replacing files safely.

mod atomic;
mod fault;
mod text_file;
mod utf16;

use std::path::PathBuf;

pub use atomic::{Durability, replace, write_whole};
pub use fault::Fault;
pub use text_file::{TextFile, data_line};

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
