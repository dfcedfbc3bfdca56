//! The learned value of a position: a sum of weights, one for each pattern.

use std::sync::LazyLock;

use super::patterns::{ENTRIES, Features, PATTERNS, Patterns};
use crate::engine_kit::exp_golomb::unpack_bytes;
use crate::engine_kit::lanes::Lanes;
use crate::reversi::board::Board;

/// Values and weights count in eighths of a disc.
pub const DISC: i32 = 8;
/// Each stretch of six moves has weights of its own.
pub const STAGES: usize = 10;

/// Unpacked, the file is a signed byte for each weight, stage by stage from the end of the game. Each
/// is its change from the stage before, which packs smaller.
pub static BUILT_IN: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(&unpack_bytes(include_bytes!("weights.bin"))));

pub struct Weights {
    pub patterns: &'static Patterns,
    stages: Vec<[i8; ENTRIES]>,
}

impl Weights {
    pub fn read(file: &[u8]) -> Self {
        let patterns = &*PATTERNS;
        let mut stages = vec![[0; ENTRIES]; STAGES];
        let mut weights = vec![0_u8; patterns.weight_count];
        for (stage, changes) in stages.iter_mut().zip(file.chunks(patterns.weight_count)) {
            for (weight, &change) in weights.iter_mut().zip(changes) {
                *weight = weight.wrapping_add(change);
            }
            for (entry, &number) in stage.iter_mut().zip(&patterns.weight_numbers) {
                *entry = weights[number as usize] as i8;
            }
        }
        Self { patterns, stages }
    }

    /// The mover's likely final margin, short of a wipe-out.
    #[inline(always)]
    pub fn value<L: Lanes>(&self, board: Board, features: &Features) -> i32 {
        let (weights, mut sum) = (&self.stages[stage(board)], 0_i32);
        for entry in self.patterns.entries::<L>(board, features) {
            sum = sum.wrapping_add(weights[entry as usize % ENTRIES].into());
        }
        sum.clamp(-63 * DISC, 63 * DISC)
    }
}

#[inline(always)]
pub fn stage(board: Board) -> usize {
    (board.empty_count() as usize / 6).min(STAGES - 1)
}
