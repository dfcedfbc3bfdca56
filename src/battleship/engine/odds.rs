//! The chance that each ship lies on each cell.
//!
//! Every way to explain the hits is listed exactly. The ships that an explanation leaves free are
//! nearly independent: each placement of one is weighed by the room that it leaves each of the
//! others.

use std::sync::LazyLock;

use crate::battleship::fleet::{CELLS, Cells, SHIPS, Ship};
use crate::battleship::view::View;
use crate::engine_kit::array_of;
use crate::engine_kit::bits::ones;
use crate::engine_kit::processor::with_avx2_if_available;

const MAX_PLACEMENTS: usize = 192;

/// A bit for each of one ship's placements.
#[derive(Clone, Copy, Default)]
struct PlacementSet([u64; 3]);

impl PlacementSet {
    fn of(placements: &[Cells], is_member: impl Fn(Cells) -> bool) -> Self {
        let mut set = Self::default();
        for (index, &cells) in placements.iter().enumerate() {
            set.0[index / 64] |= u64::from(is_member(cells)) << (index % 64);
        }
        set
    }

    fn and(self, other: Self) -> Self {
        Self(array_of(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()
    }

    fn indices(self) -> impl Iterator<Item = usize> {
        (0..3).flat_map(move |word| ones(self.0[word]).map(move |bit| 64 * word + bit))
    }
}

struct PlacementTable {
    /// The cells that each placement covers.
    placements: Vec<Cells>,
    /// For each cell, the placements that cover it.
    covering: Vec<PlacementSet>,
    /// For each placement and each other ship, the placements of that ship which do not overlap it.
    disjoint: Vec<[PlacementSet; SHIPS]>,
}

static TABLES: LazyLock<[PlacementTable; SHIPS]> = LazyLock::new(|| {
    let all = Ship::ALL.map(|ship| {
        ship.placements().filter_map(|placement| placement.cells(ship)).collect::<Vec<_>>()
    });
    all.each_ref().map(|placements| PlacementTable {
        placements: placements.clone(),
        covering: (0..CELLS)
            .map(|cell| PlacementSet::of(placements, |cells| cells >> cell & 1 == 1))
            .collect(),
        disjoint: placements
            .iter()
            .map(|own| {
                all.each_ref().map(|other| PlacementSet::of(other, |cells| cells & own == 0))
            })
            .collect(),
    })
});

/// Each ship's possible placements, with their chances. The view must be of a real fleet.
pub fn placement_chances(view: &View) -> [Vec<(Cells, f64)>; SHIPS] {
    let allowed = Ship::ALL.map(|ship| {
        PlacementSet::of(&TABLES[ship.index()].placements, |cells| view.allows(ship, cells))
    });
    let mut counter = FleetCounter { tables: &TABLES, weights: [[0.0; MAX_PLACEMENTS]; SHIPS] };
    counter.explain_hits(view.hits, allowed, (1 << SHIPS) - 1);
    std::array::from_fn(|ship| {
        let total: f64 = counter.weights[ship].iter().sum();
        let placements = TABLES[ship]
            .placements
            .iter()
            .zip(counter.weights[ship])
            .filter(|&(_, weight)| weight > 0.0);
        placements.map(|(&cells, weight)| (cells, weight / total)).collect()
    })
}

struct FleetCounter<'a> {
    tables: &'a [PlacementTable; SHIPS],
    weights: [[f64; MAX_PLACEMENTS]; SHIPS],
}

impl FleetCounter<'_> {
    /// Counts the fleets in which the `free` ships cover these hits, and adds them to `weights`.
    fn explain_hits(&mut self, hits: Cells, allowed: [PlacementSet; SHIPS], free: u16) -> f64 {
        if ones(free).any(|ship| allowed[ship].0 == [0; 3]) {
            return 0.0;
        }
        let Some(hit) = ones(hits).next() else {
            // Most of the work is counting bits, for which newer processors have an instruction.
            return with_avx2_if_available(
                #[inline(always)]
                || self.place_free_ships(allowed, free),
            );
        };
        let mut fleets = 0.0;
        for ship in ones(free) {
            let table = &self.tables[ship];
            for placement in allowed[ship].and(table.covering[hit]).indices() {
                let left = array_of(|other| allowed[other].and(table.disjoint[placement][other]));
                let with_it =
                    self.explain_hits(hits & !table.placements[placement], left, free ^ 1 << ship);
                self.weights[ship][placement] += with_it;
                fleets += with_it;
            }
        }
        fleets
    }

    /// Counts the ways to place the `free` ships once every hit is explained, and adds them to
    /// `weights`. The count is exact for up to two ships.
    #[inline(always)]
    fn place_free_ships(&mut self, allowed: [PlacementSet; SHIPS], free: u16) -> f64 {
        let mut fleets: f64 = ones(free).map(|ship| f64::from(allowed[ship].count())).product();
        let (mut own, mut sums) = ([[0.0; MAX_PLACEMENTS]; SHIPS], [0.0; SHIPS]);
        for ship in ones(free) {
            let mut pairs = [0; SHIPS];
            for placement in allowed[ship].indices() {
                let mut weight = 1.0;
                for other in ones(free ^ 1 << ship) {
                    let room =
                        allowed[other].and(self.tables[ship].disjoint[placement][other]).count();
                    pairs[other] += room;
                    weight *= f64::from(room);
                }
                own[ship][placement] = weight;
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
                .zip(&own[ship])
                .for_each(|(total, weight)| *total += weight * scale);
        }
        fleets
    }
}
