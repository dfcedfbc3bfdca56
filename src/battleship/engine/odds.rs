//! The chance that each ship lies on each cell.
//!
//! Every way to explain the hits is listed exactly. The ships that an explanation leaves free are
//! nearly independent: each of their berths is weighed by the room that it leaves each other ship.

use std::sync::LazyLock;

use crate::battleship::fleet::{CELLS, Cells, SHIPS, Ship};
use crate::battleship::view::View;
use crate::engine_kit::bits::ones;

const MAX_BERTHS: usize = 192;

/// A bit for each of one ship's berths.
#[derive(Clone, Copy, Default)]
struct Berths([u64; 3]);

impl Berths {
    fn of(berths: &[Cells], suits: impl Fn(Cells) -> bool) -> Self {
        let mut set = Self::default();
        for (index, &cells) in berths.iter().enumerate() {
            set.0[index / 64] |= u64::from(suits(cells)) << (index % 64);
        }
        set
    }

    fn and(self, other: Self) -> Self {
        Self([0, 1, 2].map(|word| self.0[word] & other.0[word]))
    }

    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn indices(self) -> impl Iterator<Item = usize> {
        (0..3).flat_map(move |word| ones(self.0[word]).map(move |bit| 64 * word + bit))
    }
}

struct Chart {
    /// Each berth's cells.
    berths: Vec<Cells>,
    /// By cell.
    through: Vec<Berths>,
    /// By berth and other ship: that ship's berths that keep clear of it.
    clear: Vec<[Berths; SHIPS]>,
}

static CHARTS: LazyLock<[Chart; SHIPS]> = LazyLock::new(|| {
    let all = Ship::ALL
        .map(|ship| ship.berths().filter_map(|berth| berth.cells(ship)).collect::<Vec<_>>());
    all.each_ref().map(|berths| Chart {
        berths: berths.clone(),
        through: (0..CELLS)
            .map(|cell| Berths::of(berths, |cells| cells >> cell & 1 == 1))
            .collect(),
        clear: berths
            .iter()
            .map(|own| all.each_ref().map(|other| Berths::of(other, |cells| cells & own == 0)))
            .collect(),
    })
});

/// By ship, the berths that it may have, each with its chance. The view is of a real fleet.
pub fn berth_chances(view: &View) -> [Vec<(Cells, f64)>; SHIPS] {
    let allowed = Ship::ALL.map(|ship| {
        Berths::of(&CHARTS[ship.index()].berths, |cells| match view.sinkings[ship.index()] {
            Some(sinking) => cells & !sinking.hits_by_then == 0 && cells >> sinking.cell & 1 == 1,
            None => cells & view.misses == 0 && cells & !view.hits != 0,
        })
    });
    let mut tally = Tally { charts: &CHARTS, weights: [[0.0; MAX_BERTHS]; SHIPS] };
    tally.explain(view.hits, allowed, (1 << SHIPS) - 1);
    std::array::from_fn(|ship| {
        let total: f64 = tally.weights[ship].iter().sum();
        let berths =
            CHARTS[ship].berths.iter().zip(tally.weights[ship]).filter(|&(_, weight)| weight > 0.0);
        berths.map(|(&cells, weight)| (cells, weight / total)).collect()
    })
}

struct Tally<'a> {
    charts: &'a [Chart; SHIPS],
    weights: [[f64; MAX_BERTHS]; SHIPS],
}

impl Tally<'_> {
    /// The number of fleets in which the `free` ships cover these hits.
    fn explain(&mut self, hits: Cells, allowed: [Berths; SHIPS], free: u16) -> f64 {
        if ones(free).any(|ship| allowed[ship].0 == [0; 3]) {
            return 0.0;
        }
        let Some(hit) = ones(hits).next() else { return self.spread(allowed, free) };
        let mut fleets = 0.0;
        for ship in ones(free) {
            let chart = &self.charts[ship];
            for berth in allowed[ship].and(chart.through[hit]).indices() {
                let left =
                    std::array::from_fn(|other| allowed[other].and(chart.clear[berth][other]));
                let with_it = self.explain(hits & !chart.berths[berth], left, free ^ 1 << ship);
                self.weights[ship][berth] += with_it;
                fleets += with_it;
            }
        }
        fleets
    }

    /// Exact for up to two ships.
    fn spread(&mut self, allowed: [Berths; SHIPS], free: u16) -> f64 {
        let mut fleets: f64 = ones(free).map(|ship| f64::from(allowed[ship].count())).product();
        let (mut own, mut sums) = ([[0.0; MAX_BERTHS]; SHIPS], [0.0; SHIPS]);
        for ship in ones(free) {
            let mut pairs = [0; SHIPS];
            for berth in allowed[ship].indices() {
                let mut weight = 1.0;
                for other in ones(free ^ 1 << ship) {
                    let room = allowed[other].and(self.charts[ship].clear[berth][other]).count();
                    pairs[other] += room;
                    weight *= f64::from(room);
                }
                own[ship][berth] = weight;
                sums[ship] += weight;
            }
            for other in ones(free).filter(|&other| other > ship) {
                fleets *= f64::from(pairs[other])
                    / f64::from(allowed[ship].count() * allowed[other].count());
            }
            if sums[ship] == 0.0 {
                return 0.0;
            }
        }
        for ship in ones(free) {
            let scale = fleets / sums[ship];
            self.weights[ship]
                .iter_mut()
                .zip(own[ship])
                .for_each(|(total, weight)| *total += weight * scale);
        }
        fleets
    }
}
