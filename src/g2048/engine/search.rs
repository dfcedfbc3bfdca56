//! Expectimax over the n-tuple network, with iterative deepening until a budget of boards is spent.

use super::bitboard::{Bitboard, SlideTable};
use super::n_tuples::{self, Slots};
use super::network::NTupleNetwork;
use crate::engine_kit::array_of;
use crate::engine_kit::processor::with_avx2_if_available;

/// A move whose value looks this much lower than the best one's gets no deeper look.
const PRUNING_MARGIN: f32 = 0.01;
/// From this budget on, a look at more moves is worth more than a still deeper look at a few.
const LARGE_BUDGET: u64 = 50_000;
const WIDE_PRUNING_MARGIN: f32 = 0.035;
/// Each iteration costs about this many times as much as all those before it.
const GROWTH: f32 = 3.0;
const MAX_DEPTH: u32 = 20;
/// A board whose value the next tile moves by this much gets the usual budget.
const USUAL_SPREAD: f32 = 0.01;
/// A board gets between these two shares of the usual budget.
const LEAST_SHARE: f32 = 0.1;
const MOST_SHARE: f32 = 4.0;
/// A board has at most four slides after a 2 and four after a 4, in each of 15 cells.
const MAX_SUCCESSORS: usize = 120;

#[derive(Clone, Copy, Default)]
struct TableEntry {
    afterstate: Bitboard,
    value: f32,
    depth: u32,
}

struct Search<'a> {
    network: &'a NTupleNetwork,
    slides: &'a SlideTable,
    /// The table also keeps the network's own values, at depth 0.
    transposition_table: Vec<TableEntry>,
    /// The afterstates that wait for the network, each with its place among the successors.
    batch: Vec<(Slots, usize)>,
    boards_valued: u64,
    pruning_margin: f32,
}

/// For each new tile, a 2 and then a 4 in each empty cell, the four slides and their values. A slide
/// that changes nothing has the value zero.
struct Successors {
    afterstates: [Bitboard; MAX_SUCCESSORS],
    values: [f32; MAX_SUCCESSORS],
    cells: usize,
}

/// The value of each move, in the order of `SlideTable::of`. Only the `legal` ones are searched, and
/// the others are minus infinity.
pub fn values(network: &NTupleNetwork, board: Bitboard, legal: [bool; 4], budget: u64) -> [f32; 4] {
    let (slides, batch) = (SlideTable::get(), Vec::new());
    let transposition_table = vec![TableEntry::default(); 1];
    let pruning_margin = if budget < LARGE_BUDGET { PRUNING_MARGIN } else { WIDE_PRUNING_MARGIN };
    let mut search =
        Search { network, slides, transposition_table, batch, boards_valued: 0, pruning_margin };
    let (moves, mut values) = (slides.of(board), [f32::NEG_INFINITY; 4]);
    let (mut is_candidate, mut budget) = (legal, budget as f32);
    for depth in 0..=MAX_DEPTH {
        for way in (0..4).filter(|&way| is_candidate[way]) {
            values[way] = search.chance_node(moves[way], depth);
        }
        // A shallow search can miss a danger, so the first iterations drop fewer moves.
        let margin = pruning_margin * [f32::INFINITY, 8.0, 3.0].get(depth as usize).unwrap_or(&1.5);
        let best = (0..4).fold(0, |best, way| if values[way] > values[best] { way } else { best });
        is_candidate = array_of(|way| legal[way] && values[way] >= values[best] - margin);
        if depth == 1 {
            budget *=
                (search.value_spread(moves[best]) / USUAL_SPREAD).clamp(LEAST_SHARE, MOST_SHARE);
            let entries = (budget as usize / 2).next_power_of_two();
            search.transposition_table = vec![TableEntry::default(); entries];
        }
        let is_decided = is_candidate.iter().filter(|&&candidate| candidate).count() < 2;
        if is_decided || search.boards_valued as f32 * GROWTH > budget {
            break;
        }
    }
    values
}

impl Search<'_> {
    /// The mean, over every new tile, of the best move that follows it.
    fn chance_node(&mut self, afterstate: Bitboard, depth: u32) -> f32 {
        if depth == 0 || afterstate.empty_cells() == 0 {
            self.boards_valued += 1;
            return self.network.value(&n_tuples::slots(afterstate));
        }
        let entry = *self.entry(afterstate);
        if entry.afterstate == afterstate && entry.depth >= depth {
            return entry.value;
        }
        let (mut next, mut sum) = (self.successors(afterstate), 0.0);
        for cell in 0..next.cells {
            // A 4 is rare enough to get a shallower look.
            sum += 0.9 * self.max_node(&mut next, 2 * cell, depth - 1);
            sum += 0.1 * self.max_node(&mut next, 2 * cell + 1, depth.saturating_sub(2));
        }
        let value = sum / next.cells as f32;
        *self.entry(afterstate) = TableEntry { afterstate, value, depth };
        value
    }

    /// The value of the best move after one new tile, or zero if the board is stuck.
    #[inline(always)]
    fn max_node(&mut self, next: &mut Successors, tile: usize, depth: u32) -> f32 {
        let (values, mut best) = (&mut next.values[4 * tile..][..4], 0.0_f32);
        if depth == 0 {
            return values[0].max(values[1]).max(values[2].max(values[3]));
        }
        loop {
            let way =
                (1..4).fold(0, |best, way| if values[way] > values[best] { way } else { best });
            if values[way] <= (best - self.pruning_margin).max(0.0) {
                return best;
            }
            best = best.max(self.chance_node(next.afterstates[4 * tile + way], depth));
            values[way] = 0.0;
        }
    }

    /// The spread of the best move's value over all new tiles. The spread is large when the board
    /// is crowded and much is at stake, as it is before each merge of large tiles.
    fn value_spread(&mut self, afterstate: Bitboard) -> f32 {
        let mut next = self.successors(afterstate);
        let tiles = (0..2 * next.cells).map(|tile| self.max_node(&mut next, tile, 0));
        let (least, most) = tiles.fold((1.0_f32, 0.0_f32), |(a, b), it| (a.min(it), b.max(it)));
        most - least
    }

    /// Values all the successors in one batch, so that their weights come from memory together.
    #[inline(always)]
    fn successors(&mut self, afterstate: Bitboard) -> Successors {
        let (afterstates, values) = ([Bitboard(0); MAX_SUCCESSORS], [0.0; MAX_SUCCESSORS]);
        let mut next = Successors { afterstates, values, cells: 0 };
        with_avx2_if_available(
            #[inline(always)]
            || {
                let mut empty = afterstate.empty_cells();
                self.batch.clear();
                while empty != 0 {
                    let two = empty & empty.wrapping_neg();
                    self.add_slides(Bitboard(afterstate.0 | two), 8 * next.cells, &mut next);
                    self.add_slides(
                        Bitboard(afterstate.0 | two << 1),
                        8 * next.cells + 4,
                        &mut next,
                    );
                    (empty, next.cells) = (empty ^ two, next.cells + 1);
                }
                for index in 0..self.batch.len() {
                    let (slots, place) = &self.batch[index];
                    let (afterstate, value) = (next.afterstates[*place], self.network.value(slots));
                    next.values[*place] = value;
                    let entry = self.entry(afterstate);
                    if entry.depth == 0 {
                        *entry = TableEntry { afterstate, value, depth: 0 };
                    }
                }
            },
        );
        self.boards_valued += self.batch.len() as u64;
        next
    }

    #[inline(always)]
    fn add_slides(&mut self, board: Bitboard, first_place: usize, next: &mut Successors) {
        for (place, afterstate) in (first_place..).zip(self.slides.of(board)) {
            next.afterstates[place] = afterstate;
            if afterstate == board {
                continue;
            }
            let entry = self.entry(afterstate);
            if entry.afterstate == afterstate {
                next.values[place] = entry.value;
            } else {
                let slots = n_tuples::slots(afterstate);
                self.network.prefetch(&slots);
                self.batch.push((slots, place));
            }
        }
    }

    #[inline(always)]
    fn entry(&mut self, afterstate: Bitboard) -> &mut TableEntry {
        let hash = (afterstate.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        let index = hash & (self.transposition_table.len() - 1);
        &mut self.transposition_table[index]
    }
}
