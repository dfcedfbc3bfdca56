//! The save format. `README.md` in the folder above describes it.

mod reading;
mod writing;

use std::fmt::Display;
use std::str::FromStr;

use crate::files::Fault;
use crate::model::{History, Rules, Seed, Side};
pub use reading::{Save, Summary, peek};
pub use writing::{check_size, compose, write_file};

const SIGNATURE: &str = "cli-games save";
const VERSION: u64 = 1;
/// The largest start that any game allows takes under 340 MB.
const MAX_BYTES: usize = 384 << 20;

const OPENING: &str = "random opening";
const NOTES: &str = "notes";
const START: &str = "[start]";
const MOVES: &str = "[moves]";
const UNDONE: &str = "[undone]";
const CHECK: &str = "check:";
const END: &str = "end";

/// A game's options, which last from one match to the next: how they start one, and how it is saved.
pub trait Setup: Clone + Sync + 'static {
    /// A move's text is one lower-case line of a save.
    type State: Rules<Move: Display + FromStr, Illegal: Display>;

    /// Its name in saves, on the command line and in the menu.
    const NAME: &str;
    /// The options that play can change, and that so do not tell two games apart.
    const CHANGING_OPTIONS: &[&str] = &[];
    /// The number of `player` lines. A game that was released with none keeps to that.
    const SAVED_SEATS: usize = Self::State::SIDES;

    /// Lays out a match. `number` counts those before it, for a game that has a file to play first.
    fn start(&mut self, seed: Seed, number: usize) -> History<Self::State>;

    /// What a save needs besides the seed, the seats and the moves.
    fn save(&self, _start: &Self::State) -> SavedStart {
        SavedStart::default()
    }

    fn restore(save: &Save) -> Result<(Self, Self::State), Fault>;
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

/// 32-bit FNV-1a, blind to what editors and mail change: white space and letter case.
pub fn checksum(text: &str) -> u32 {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace()).fold(0x811c_9dc5_u32, |hash, byte| {
        (hash ^ u32::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0193)
    })
}
