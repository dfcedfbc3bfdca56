//! The save format. `README.md` in this folder describes it.

mod match_notes;
mod reader;
mod writer;

use crate::model::{Clocks, Names, Seats, Seed, Side};
pub use match_notes::MatchNotes;
pub use reader::{Save, Summary, peek};
pub use writer::{check_size, compose, write_file};

const SIGNATURE: &str = "cli-games save";
const VERSION: u64 = 1;
/// The largest start that any game allows takes under 340 MB.
const MAX_BYTES: usize = 384 << 20;

const OPENING: &str = "random opening";
const SET_UP: &str = "from a position";
const NAMES: &str = "names";
const CLOCKS: &str = "clocks";
const TWO_PEOPLE: &str = "two people";
const NOTES: &str = "notes";
const START: &str = "[start]";
const MOVES: &str = "[moves]";
const UNDONE: &str = "[undone]";
const CHECK: &str = "check:";
const END: &str = "end";

/// The part of a save that is alike in every game.
pub struct Header {
    pub seed: Seed,
    pub seats: Seats,
    pub played: usize,
    /// The number of first moves that were nobody's choice, as when a match drew them at random.
    pub opening: usize,
    pub is_set_up: bool,
    pub names: Option<Names>,
    pub clocks: Option<Clocks>,
    /// In a game with secrets, this tells a person as player 2 from a program, which is also saved
    /// as `human`.
    pub has_two_people: bool,
    pub match_notes: Option<MatchNotes>,
}

/// A game's own part of a save.
#[derive(Default)]
pub struct SavedStart {
    /// Lower-case keys and their values.
    pub options: Vec<(&'static str, String)>,
    /// Whole lines that give the first position, if it varies.
    pub position: String,
}

fn player_key(side: Side) -> String {
    format!("player {side}")
}

fn too_large() -> String {
    format!("a save holds at most {} MiB", MAX_BYTES >> 20)
}

/// Hashes by 32-bit FNV-1a, without the white space and letter case that editors may change.
pub fn checksum(text: &str) -> u32 {
    let kept = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    fnv_1a(kept.map(|byte| byte.to_ascii_lowercase()))
}

fn fnv_1a(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
