//! The engine as every front end meets it.

use super::opponents::{aim, hit_chances};
use crate::battleship::fleet::CELLS;
use crate::battleship::moves::{Action, Move};
use crate::battleship::state::State;
use crate::battleship::view::PlayerView;
use crate::engine_kit::Sorting;
use crate::model::{Engine, Level, Query, Rating, Seed, Thinking};

#[derive(Default)]
pub struct Player;

impl Engine<State> for Player {
    fn choose(&mut self, seen: &PlayerView, mut thinking: Thinking) -> Option<Action> {
        if seen.is_placing {
            return Some(Move::Ready.into());
        }
        Some(Move::Shoot(aim(&seen.shots[0], thinking.level, &mut thinking.rng)).into())
    }

    /// A value is the chance of a hit, which is exact once two ships are left. The best shot is
    /// followed by the others that may hit, likeliest first.
    fn rate(&mut self, seen: &PlayerView, _: Query<Action>) -> Vec<Rating<Action>> {
        if seen.is_placing {
            return vec![Rating { action: Move::Ready.into(), value: 0.0, is_exact: false }];
        }
        let view = &seen.shots[0];
        let (chances, best) =
            (hit_chances(view), aim(view, Level::Best, &mut Seed(0).engine_rng(0)));
        let mut cells =
            Vec::from_iter((0..CELLS).filter(|&cell| cell != best && chances[cell] > 0.0));
        cells.order_by(|&a, &b| chances[b].total_cmp(&chances[a]));
        let is_exact = view.afloat().count() <= 2;
        let rating =
            |cell| Rating { action: Move::Shoot(cell).into(), value: chances[cell], is_exact };
        [best].into_iter().chain(cells).map(rating).collect()
    }
}
