//! Expectimax over the n-tuple network, with iterative deepening until a budget of boards is spent.

use super::bitboard::{Bitboard, SlideTable};
use super::network::NTupleNetwork;

/// A move that looks this many points worse than the best one gets no deeper look.
const PRUNING_MARGIN: f32 = 2000.0;
/// Each iteration costs about this many times as much as all those before it.
const GROWTH: u64 = 4;
const MAX_DEPTH: u32 = 12;

#[derive(Clone, Copy, Default)]
struct TableEntry {
    afterstate: Bitboard,
    value: f32,
    depth: u32,
}

struct Search<'a> {
    network: &'a NTupleNetwork,
    slides: &'a SlideTable,
    transposition_table: Vec<TableEntry>,
    boards_valued: u64,
}

/// The points that each move is expected to lead to, in the order of `SlideTable::of`. Only the
/// `legal` ones are searched, and the others are minus infinity.
pub fn expectations(
    network: &NTupleNetwork,
    board: Bitboard,
    legal: [bool; 4],
    budget: u64,
) -> [f32; 4] {
    let transposition_table =
        vec![TableEntry::default(); (budget as usize / 8).next_power_of_two()];
    let mut search =
        Search { network, slides: SlideTable::get(), transposition_table, boards_valued: 0 };
    let moves = search.slides.of(board);
    let mut values = [f32::NEG_INFINITY; 4];
    let mut is_candidate = legal;
    for depth in 0..=MAX_DEPTH {
        for (index, (afterstate, points)) in moves.into_iter().enumerate() {
            if is_candidate[index] {
                values[index] = points + search.chance_node(afterstate, depth);
            }
        }
        // A shallow search can miss a danger, so the first iterations drop fewer moves.
        let margin =
            PRUNING_MARGIN * [f32::INFINITY, 10.0, 3.0].get(depth as usize).unwrap_or(&1.0);
        let least = values.into_iter().fold(0.0, f32::max) - margin;
        is_candidate = std::array::from_fn(|index| legal[index] && values[index] >= least);
        let is_decided = is_candidate.iter().filter(|&&candidate| candidate).count() < 2;
        if is_decided || search.boards_valued * GROWTH > budget {
            break;
        }
    }
    values
}

impl Search<'_> {
    /// The mean, over every new tile, of the best move that follows it.
    fn chance_node(&mut self, afterstate: Bitboard, depth: u32) -> f32 {
        let empty = afterstate.empty_cells();
        if depth == 0 || empty == 0 {
            self.boards_valued += 1;
            return self.network.value(afterstate);
        }
        let index = (afterstate.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
            & (self.transposition_table.len() - 1);
        let entry = self.transposition_table[index];
        if entry.afterstate == afterstate && entry.depth >= depth {
            return entry.value;
        }
        let (mut sum, mut cells) = (0.0, empty);
        while cells != 0 {
            let two = cells & cells.wrapping_neg();
            cells ^= two;
            // A 4 is rare enough to get a shallower look.
            sum += 0.9 * self.max_node(Bitboard(afterstate.0 | two), depth - 1);
            sum += 0.1 * self.max_node(Bitboard(afterstate.0 | two << 1), depth.saturating_sub(2));
        }
        let value = sum / empty.count_ones() as f32;
        self.transposition_table[index] = TableEntry { afterstate, value, depth };
        value
    }

    /// The value of the best move, or zero if the board is stuck.
    fn max_node(&mut self, board: Bitboard, depth: u32) -> f32 {
        let moves = self.slides.of(board);
        let mut static_values = [f32::NEG_INFINITY; 4];
        for (static_value, (afterstate, points)) in static_values.iter_mut().zip(moves) {
            if afterstate != board {
                self.boards_valued += 1;
                *static_value = points + self.network.value(afterstate);
            }
        }
        if depth == 0 {
            return static_values.into_iter().fold(0.0, f32::max);
        }
        let mut best: f32 = 0.0;
        while let Some(index) =
            (0..4).max_by(|&a, &b| static_values[a].total_cmp(&static_values[b]))
            && static_values[index] >= best - PRUNING_MARGIN
        {
            best = best.max(moves[index].1 + self.chance_node(moves[index].0, depth));
            static_values[index] = f32::NEG_INFINITY;
        }
        best
    }
}
