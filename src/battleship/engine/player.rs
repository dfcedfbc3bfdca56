//! The engine as every front end meets it.

use super::opponents::{aim, hit_chances};
use crate::battleship::fleet::CELLS;
use crate::battleship::moves::{Action, Move};
use crate::battleship::state::State;
use crate::battleship::view::{PlayerView, View};
use crate::engine_kit::Sorting;
use crate::model::{Engine, Level, Rating, Seed, Thinking};

#[derive(Default)]
pub struct Player;

impl Engine<State> for Player {
    fn choose(&mut self, seen: &PlayerView, mut thinking: Thinking) -> Option<Action> {
        Some(Move::Shoot(aim(&seen.shots[0], thinking.level, &mut thinking.rng)).into())
    }

    /// The chance of a hit, which is exact once two ships are left.
    fn rate(seen: &PlayerView) -> Vec<Rating<Action>> {
        let (chances, cells) = advised_shots(&seen.shots[0]);
        let is_exact = seen.shots[0].afloat().count() <= 2;
        let rating =
            |cell| Rating { action: Move::Shoot(cell).into(), value: chances[cell], is_exact };
        cells.into_iter().map(rating).collect()
    }
}

/// Each cell's chance of a hit; and the best shot, followed by the others that may hit, likeliest first.
pub fn advised_shots(view: &View) -> ([f64; CELLS], Vec<usize>) {
    let (chances, best) = (hit_chances(view), aim(view, Level::Best, &mut Seed(0).engine_rng(0)));
    let mut cells = Vec::from_iter((0..CELLS).filter(|&cell| cell != best && chances[cell] > 0.0));
    cells.order_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    cells.insert(0, best);
    (chances, cells)
}
