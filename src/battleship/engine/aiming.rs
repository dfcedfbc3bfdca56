//! Where each level shoots.

use std::sync::LazyLock;

use super::odds::berth_chances;
use crate::battleship::fleet::{CELLS, Cells, SIDE, SIZE, Ship};
use crate::battleship::view::View;
use crate::engine_kit::bits::ones;
use crate::model::Level;
use crate::model::SeededRng;
use crate::model::grid::Direction;

/// What finding each ship is worth. Long ones turn up anyway, in the hunt for short ones.
const FINDING: [f64; 5] = [0.5, 0.75, 1.0, 1.0, 1.0];
const FINDING_THE_SHORTEST: f64 = 3.0;
/// A ship that has been hit can wait for a shot that may also find another.
const FINISHING: f64 = 0.7;
/// For a cell on the lattice that is sure to find the shortest ship, if that is the destroyer.
const ON_THE_LATTICE: f64 = 0.6;

/// The game is not over.
pub fn aim(view: &View, level: Level, rng: &mut SeededRng) -> usize {
    let scores = match level {
        Level::Easy => near_hits(view, rng.percent(50)),
        Level::Medium => near_hits(view, true),
        Level::Hard => hit_chances(view),
        Level::Best => usefulness(view),
    };
    let open = || (0..CELLS).filter(|cell| view.shots() >> cell & 1 == 0);
    // The slack keeps cells that are alike by symmetry level, whatever the rounding.
    let least = open().map(|cell| scores[cell]).fold(0.0, f64::max) - 1e-9;
    rng.pick(&open().filter(|&cell| scores[cell] >= least).collect::<Vec<_>>())
        .expect("a ship is afloat")
}

/// For each cell that has not been shot at.
pub fn hit_chances(view: &View) -> [f64; CELLS] {
    let mut chances = [0.0; CELLS];
    for (cells, chance) in berth_chances(view).into_iter().flatten() {
        ones(cells & !view.shots()).for_each(|cell| chances[cell] += chance);
    }
    chances
}

/// Prefers cells beside a hit while a ship is damaged but afloat, and most of all in line with two.
fn near_hits(view: &View, pays_attention: bool) -> [f64; CELLS] {
    let sunk_cells: usize = Ship::ALL
        .iter()
        .filter(|ship| view.sinkings[ship.index()].is_some())
        .map(|ship| ship.length())
        .sum();
    if !pays_attention || view.hits.count_ones() as usize == sunk_cells {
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

/// The game ends when the hardest ship is found, so the likeliest hit is not always the best shot.
fn usefulness(view: &View) -> [f64; CELLS] {
    let (chances, mut scores, mut shortest_hidden) =
        (berth_chances(view), [0.0; CELLS], [0.0; CELLS]);
    let Some(shortest) = view.afloat().last() else { return scores };
    for ship in view.afloat() {
        let finding =
            FINDING[ship.index()] * if ship == shortest { FINDING_THE_SHORTEST } else { 1.0 };
        for &(cells, chance) in &chances[ship.index()] {
            let is_hidden = cells & view.hits == 0;
            for cell in ones(cells & !view.shots()) {
                scores[cell] += chance * if is_hidden { finding } else { FINISHING };
                shortest_hidden[cell] += if is_hidden && ship == shortest { chance } else { 0.0 };
            }
        }
    }
    let lattices = LATTICES[shortest.length()]
        .iter()
        .map(|&lattice| (sweeping_time(lattice, &shortest_hidden), lattice));
    let least = lattices.clone().map(|(time, _)| time).fold(f64::MAX, f64::min) + 1e-9;
    let quickest =
        lattices.filter(|&(time, _)| time <= least).fold(0, |all, (_, lattice)| all | lattice);
    let bonus = if shortest.length() == 2 { ON_THE_LATTICE } else { ON_THE_LATTICE / 2.0 };
    ones(quickest).for_each(|cell| scores[cell] += bonus * shortest_hidden[cell]);
    scores
}

/// By a ship's length: the sets of diagonals that cross each of its berths exactly once.
static LATTICES: LazyLock<[Vec<Cells>; 6]> = LazyLock::new(|| {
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
fn sweeping_time(lattice: Cells, chances: &[f64; CELLS]) -> f64 {
    let mut chances: Vec<f64> = ones(lattice).map(|cell| chances[cell]).collect();
    chances.sort_unstable_by(|a, b| b.total_cmp(a));
    chances.iter().enumerate().map(|(misses, chance)| misses as f64 * chance).sum()
}
