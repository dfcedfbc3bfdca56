//! The game that `bench` and `tune` play: uniform pieces, straight drops, and no hold or preview.

use super::stack::Columns;
use super::{Placement, TUNED, best_placement};
use crate::model::{Seed, SeededRng};
use crate::tetris::piece::Piece;

#[derive(Default)]
pub struct StraightDrops {
    columns: Columns,
    pub lines: u64,
    pub pieces: u64,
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
    let mut game = StraightDrops::default();
    while game.lines < max_lines
        && let Some(placement) = choose(&game.columns, Piece::ALL[pieces.below(7)])
    {
        game.lines += u64::from(placement.apply(&mut game.columns).0);
        game.pieces += 1;
    }
    game
}
