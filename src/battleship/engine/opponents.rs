//! Where each level shoots: hunt and target at the lower two, and probability density above them.

use std::sync::LazyLock;

use super::odds::placement_chances;
use crate::battleship::fleet::{CELLS, Cells, SIDE, SIZE};
use crate::battleship::view::View;
use crate::engine_kit::Sorting;
use crate::engine_kit::bits::ones;
use crate::model::Level;
use crate::model::SeededRng;
use crate::model::grid::Direction;

/// The worth of finding each ship. Long ships turn up anyway, in the hunt for short ones.
const FIND_WEIGHTS: [f64; 5] = [0.5, 0.75, 1.0, 1.0, 1.0];
const SHORTEST_SHIP_FACTOR: f64 = 3.0;
/// The worth of hitting a damaged ship again. That can wait for a shot that may also find another.
const FINISH_WEIGHT: f64 = 0.7;
/// The bonus for a cell on the best parity lattice. It is halved once the destroyer is sunk.
const PARITY_BONUS: f64 = 0.6;

/// Chooses the cell to shoot at. The game must not be over.
pub fn aim(view: &View, level: Level, rng: &mut SeededRng) -> usize {
    let scores = match level {
        Level::Easy => hunt_and_target(view, rng.percent(50)),
        Level::Medium => hunt_and_target(view, true),
        Level::Hard => hit_chances(view),
        Level::Best | Level::Numbered(_) => weighted_density(view),
    };
    let open = || (0..CELLS).filter(|cell| view.shots() >> cell & 1 == 0);
    // The tolerance keeps symmetric cells tied, whatever the rounding.
    let least = open().map(|cell| scores[cell]).fold(0.0, f64::max) - 1e-9;
    rng.pick(&open().filter(|&cell| scores[cell] >= least).collect::<Vec<_>>())
        .expect("a ship is afloat")
}

/// The chance of a hit on each cell that has not been shot at.
pub fn hit_chances(view: &View) -> [f64; CELLS] {
    let mut chances = [0.0; CELLS];
    for (cells, chance) in placement_chances(view).into_iter().flatten() {
        ones(cells & !view.shots()).for_each(|cell| chances[cell] += chance);
    }
    chances
}

/// Scores cells by hunt and target. While a ship is damaged but afloat, cells beside a hit score
/// well, and those in line with two hits score best.
fn hunt_and_target(view: &View, follows_up: bool) -> [f64; CELLS] {
    if !follows_up || !view.has_damaged_ship() {
        return [0.0; CELLS];
    }
    let old_hits =
        view.sinkings.iter().flatten().fold(0, |all, sinking| all | sinking.hits_by_then);
    let is_hit = |square: &_| view.hits >> SIZE.index(*square) & 1 == 1;
    std::array::from_fn(|cell| {
        let lines = Direction::ALL.map(|direction| {
            let line = std::iter::successors(SIZE.step(SIZE.square(cell), direction), |&at| {
                SIZE.step(at, direction)
            });
            line.take_while(is_hit)
                .take(2)
                .map(|hit| if old_hits >> SIZE.index(hit) & 1 == 1 { 1.0 } else { 3.0 })
                .sum()
        });
        lines.into_iter().fold(0.0, f64::max)
    })
}

/// Scores each cell for `best`. The game ends when the hardest ship is found, so the likeliest hit
/// is not always the best shot.
fn weighted_density(view: &View) -> [f64; CELLS] {
    let (chances, mut scores, mut shortest_hidden) =
        (placement_chances(view), [0.0; CELLS], [0.0; CELLS]);
    let Some(shortest) = view.afloat().last() else { return scores };
    for ship in view.afloat() {
        let find_weight =
            FIND_WEIGHTS[ship.index()] * if ship == shortest { SHORTEST_SHIP_FACTOR } else { 1.0 };
        for &(cells, chance) in &chances[ship.index()] {
            let is_hidden = cells & view.hits == 0;
            for cell in ones(cells & !view.shots()) {
                scores[cell] += chance * if is_hidden { find_weight } else { FINISH_WEIGHT };
                shortest_hidden[cell] += if is_hidden && ship == shortest { chance } else { 0.0 };
            }
        }
    }
    let lattices = PARITY_LATTICES[shortest.length()]
        .iter()
        .map(|&lattice| (expected_misses(lattice, &shortest_hidden), lattice));
    let least = lattices.clone().map(|(misses, _)| misses).fold(f64::MAX, f64::min) + 1e-9;
    let quickest =
        lattices.filter(|&(misses, _)| misses <= least).fold(0, |all, (_, lattice)| all | lattice);
    let bonus = if shortest.length() == 2 { PARITY_BONUS } else { PARITY_BONUS / 2.0 };
    ones(quickest).for_each(|cell| scores[cell] += bonus * shortest_hidden[cell]);
    scores
}

/// The parity lattices for each ship length: sets of diagonals that cross each placement just once.
static PARITY_LATTICES: LazyLock<[Vec<Cells>; 6]> = LazyLock::new(|| {
    std::array::from_fn(|length| {
        let lattice = |slope: usize, offset: usize| {
            (0..CELLS)
                .filter(|cell| (cell / SIDE + slope * (cell % SIDE)) % length == offset)
                .map(|cell| 1 << cell)
                .sum()
        };
        (0..length).flat_map(|offset| [lattice(1, offset), lattice(length - 1, offset)]).collect()
    })
});

/// The misses to expect from shooting a lattice's cells, likeliest first.
fn expected_misses(lattice: Cells, chances: &[f64; CELLS]) -> f64 {
    let mut chances: Vec<f64> = ones(lattice).map(|cell| chances[cell]).collect();
    chances.order_by(|a, b| b.total_cmp(a));
    chances.iter().enumerate().map(|(misses, chance)| misses as f64 * chance).sum()
}
