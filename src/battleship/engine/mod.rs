//! The computer aims by what its own shots have shown.

mod odds;
mod opponents;
mod player;

use super::fleet::Fleet;
use super::view::View;
use crate::model::{Level, Seed};
pub use odds::placement_chances;
pub use player::Player;

/// Plays the game that `bench` measures: one side shoots at a uniformly random fleet until it is sunk.
pub fn shots_to_win(level: Level, seed: Seed) -> u32 {
    let (fleet, mut view) = (Fleet::random(&mut seed.start_rng()), View::default());
    let mut rng = seed.engine_rng(0);
    while !view.has_won() {
        view.shoot(opponents::aim(&view, level, &mut rng), &fleet);
    }
    view.shots().count_ones()
}

#[cfg(test)]
mod tests {
    use super::opponents::{aim, hit_chances};
    use super::*;
    use crate::battleship::fleet::{CELLS, Cells, Ship};

    #[test]
    fn each_level_needs_fewer_shots_than_the_one_below() {
        let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Best];
        let totals =
            levels.map(|level| (0..80).map(|seed| shots_to_win(level, Seed(seed))).sum::<u32>());
        assert!(
            totals[0] > totals[1] && totals[1] > totals[2] + 400 && totals[3] < 80 * 46,
            "{totals:?}"
        );
    }

    /// Counts fleets one ship at a time, by replaying the shots at each placement.
    fn plain_count(
        shots: &[usize],
        view: &View,
        ships: &[Ship],
        taken: Cells,
        counts: &mut [f64; CELLS],
    ) -> f64 {
        let Some((&ship, others)) = ships.split_first() else {
            let fits = view.hits & !taken == 0;
            crate::engine_kit::bits::ones(taken)
                .filter(|_| fits)
                .for_each(|cell| counts[cell] += 1.0);
            return f64::from(fits);
        };
        let sunk_by = |cells: Cells| {
            shots.iter().copied().filter(|shot| cells >> shot & 1 == 1).nth(ship.length() - 1)
        };
        let placements = ship
            .placements()
            .filter_map(|placement| placement.cells(ship))
            .filter(|cells| cells & (taken | view.misses) == 0);
        let fitting = placements.filter(|&cells| {
            sunk_by(cells) == view.sinkings[ship.index()].map(|sinking| sinking.cell)
        });
        fitting.map(|cells| plain_count(shots, view, others, taken | cells, counts)).sum()
    }

    #[test]
    fn odds_are_exact_for_two_ships_and_close_for_three() {
        for seed in 0..12 {
            let (mut rng, mut view, mut shots) =
                (Seed(seed).start_rng(), View::default(), Vec::new());
            let (fleet, afloat) = (Fleet::random(&mut rng), 2 + seed as usize % 2);
            while view.afloat().count() > afloat
                || (view.afloat().count() == afloat && !rng.percent(25))
            {
                shots.push(aim(&view, Level::Easy, &mut rng));
                view.shoot(shots[shots.len() - 1], &fleet);
            }
            let (mut ships, mut counts) = (Ship::ALL, [0.0; CELLS]);
            ships.sort_by_key(|ship| view.sinkings[ship.index()].is_none());
            let (fleets, chances) =
                (plain_count(&shots, &view, &ships, 0, &mut counts), hit_chances(&view));
            let tolerance = if view.afloat().count() <= 2 { 1e-9 } else { 0.01 };
            for cell in (0..CELLS).filter(|cell| !shots.contains(cell)) {
                assert!((chances[cell] - counts[cell] / fleets).abs() < tolerance, "{seed}");
            }
        }
    }
}
