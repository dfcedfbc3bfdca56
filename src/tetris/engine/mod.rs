//! The bot, which weighs the stack that each straight drop would leave.

mod benchmark;
mod placement;
mod player;
mod stack;
#[cfg(feature = "training")]
pub mod tuner;

use std::sync::LazyLock;

use super::piece::Piece;
use crate::engine_kit::Sorting;
use crate::engine_kit::processor::with_avx2_if_available;
pub use benchmark::bench_game;
use placement::Placement;
pub use player::{Player, best_line, rating_of};
use stack::{Columns, Weights};

/// These weights come from `tetris tune --seed 1`.
static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_list([90, 9, -214, 770, -127, 500, 24, 137, 0, 194, -22, 49, 31, 4, 39, 151])
});

const DANGER_ROWS: u32 = 2;
const CLOSE_CALL: i32 = 600;
/// The cost of a next piece that has no place.
pub const LOSING: i32 = 20_000;

/// The placements that stay within `ceiling` rows, cheapest first.
fn ranked(columns: &Columns, piece: Piece, ceiling: u32) -> Vec<Placement> {
    let mut ranked = Vec::new();
    placement::placements(columns, piece, ceiling, &TUNED, |placement| ranked.push(placement));
    ranked.order_by_key(|placement| placement.cost);
    ranked
}

fn two_cheapest(
    columns: &Columns,
    piece: Piece,
    ceiling: u32,
    weights: &Weights,
) -> [Option<Placement>; 2] {
    with_avx2_if_available(
        #[inline(always)]
        || {
            let (mut two, mut costs) = ([None; 2], [i32::MAX; 2]);
            placement::placements(columns, piece, ceiling, weights, |placement| {
                if placement.cost < costs[0] {
                    (two, costs) = ([Some(placement), two[0]], [placement.cost, costs[0]]);
                } else if placement.cost < costs[1] {
                    (two[1], costs[1]) = (Some(placement), placement.cost);
                }
            });
            two
        },
    )
}

fn best_placement(
    columns: &Columns,
    piece: Piece,
    ceiling: u32,
    weights: &Weights,
) -> Option<Placement> {
    match two_cheapest(columns, piece, ceiling, weights) {
        [Some(first), Some(second)]
            if prefers_second(columns, [first, second], ceiling, weights) =>
        {
            Some(second)
        }
        [first, _] => first,
    }
}

/// Chooses between the two cheapest placements, in play and in `bench` alike. Near the top, it
/// settles a close call by weighing both against every piece that might come next.
fn prefers_second(
    columns: &Columns,
    [first, second]: [Placement; 2],
    ceiling: u32,
    weights: &Weights,
) -> bool {
    let after = |placement: &Placement| {
        let mut after = *columns;
        placement.apply(&mut after);
        after
    };
    let outlook = |placement: &Placement| {
        let next =
            Piece::ALL.map(|next| two_cheapest(&after(placement), next, ceiling, weights)[0]);
        let costs = next.iter().map(|best| best.map_or(placement.cost + LOSING, |best| best.cost));
        costs.sum::<i32>() + 2 * placement.cost
    };
    let is_high =
        |placement| after(placement).iter().any(|column| column >> (ceiling - DANGER_ROWS) != 0);
    second.cost - first.cost < CLOSE_CALL && is_high(&first) && outlook(&second) < outlook(&first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;
    use crate::tetris::piece::Falling;
    use crate::tetris::well::Well;

    #[test]
    fn fast_drops_agree_with_the_plain_well() {
        let (mut rng, mut lines) = (Seed(1).start_rng(), 0);
        let mut well = Well::default();
        for _ in 0..3000 {
            let (piece, mut columns) = (Piece::ALL[rng.below(7)], well.columns());
            let choices = ranked(&columns, piece, 12);
            let Some(placement) = choices.get(rng.below(9) / 7) else {
                well = Well::default();
                continue;
            };
            let high = Falling { piece, turns: placement.shape.turns, corner: (0, 20) };
            let cleared = well
                .lock(well.ghost(high.shifted((placement.column as i32 - high.left_column(), 0))));
            assert_eq!(
                (placement.apply(&mut columns).0 as usize, columns),
                (cleared, well.columns())
            );
            lines += cleared;
        }
        assert!(lines > 500);
    }

    #[test]
    fn a_piece_that_sticks_out_is_no_choice_even_if_it_would_clear() {
        let columns = Well::drawn("#########. #########. #########.").columns();
        assert!(ranked(&columns, Piece::I, 3).is_empty());
        assert_eq!(ranked(&columns, Piece::I, 4)[0].column, 9);
    }

    #[test]
    fn the_tuned_weights_play_well() {
        let lines: u64 = (0..20).map(|seed| bench_game(8, 2000, Seed(seed)).lines).sum();
        assert!(lines > 20 * 300, "{lines}");
    }
}
