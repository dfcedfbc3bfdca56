//! The game that `bench` and `tune` play: uniform pieces, straight drops, and no hold or preview.

use std::convert::Infallible;

use super::stack::Columns;
use super::{Placement, TUNED, best_placement};
use crate::model::{Match, Position, Seed, SeededRng};
use crate::tetris::piece::Piece;

#[derive(Clone, Default)]
pub struct StraightDrops {
    columns: Columns,
    pub lines: u64,
    pub pieces: u64,
}

impl Position for StraightDrops {
    type Move = Placement;
    type Illegal = Infallible;

    fn play(&mut self, placement: Placement) -> Result<(), Infallible> {
        self.lines += u64::from(placement.apply(&mut self.columns).0);
        self.pieces += 1;
        Ok(())
    }
}

pub fn bench_game(height: u32, max_lines: u64, seed: Seed) -> StraightDrops {
    let weights = &*TUNED;
    play(max_lines, &mut seed.start_rng(), |columns, piece| {
        best_placement(columns, piece, height, weights)
    })
}

/// Plays until `choose` finds no place for a piece, or `max_lines` are cleared.
pub fn play(
    max_lines: u64,
    pieces: &mut SeededRng,
    choose: impl Fn(&Columns, Piece) -> Option<Placement>,
) -> StraightDrops {
    // All the chance is in `pieces`, so the match's own seed is never used.
    Match::play_out_with(StraightDrops::default(), Seed(0), |game| {
        let StraightDrops { columns, lines, .. } = game.state();
        (*lines < max_lines).then(|| choose(columns, Piece::ALL[pieces.below(7)]))?
    })
}
