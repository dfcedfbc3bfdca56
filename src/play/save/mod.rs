//! The save format. `README.md` in the folder above describes it.

mod reading;
mod writing;

pub use reading::{Save, Summary, peek};
pub use writing::{check_size, compose, write_file};

const SIGNATURE: &str = "cli-games save";
const VERSION: u64 = 1;
/// The largest start, a Life pattern at its limits, takes under 340 MB.
const MAX_BYTES: usize = 384 << 20;

const START: &str = "[start]";
const MOVES: &str = "[moves]";
const UNDONE: &str = "[undone]";
const CHECK: &str = "check:";
const END: &str = "end";

/// A game's own part of a save.
#[derive(Default)]
pub struct SavedStart {
    /// Lower-case keys and their values.
    pub options: Vec<(&'static str, String)>,
    /// Whole lines that give the first position, if it varies.
    pub position: String,
}

fn player_key(side: usize) -> String {
    format!("player {}", side + 1)
}

fn too_large() -> String {
    format!("a save holds at most {} MiB", MAX_BYTES >> 20)
}

/// 32-bit FNV-1a, blind to what editors and mail change: white space and letter case.
fn checksum(text: &str) -> String {
    let hash = text
        .bytes()
        .filter(|byte| !byte.is_ascii_whitespace())
        .fold(0x811c_9dc5_u32, |hash, byte| {
            (hash ^ u32::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0193)
        });
    format!("{hash:08x}")
}
