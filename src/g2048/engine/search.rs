//! Expectimax over the learned values, deepened until a budget of boards is spent.

use super::network::Network;
use super::packed::{Packed, Slides};

/// A move that looks this many points worse than the best one gets no deeper look.
const HOPELESS: f32 = 2000.0;
/// Each round costs about this many times all before it.
const GROWTH: u64 = 4;
const MAX_DEPTH: u32 = 12;

#[derive(Clone, Copy, Default)]
struct Remembered {
    slid: Packed,
    value: f32,
    depth: u32,
}

struct Search<'a> {
    network: &'a Network,
    slides: &'a Slides,
    cache: Vec<Remembered>,
    boards_valued: u64,
}

/// The points that each move is expected to lead to, in the order of `Slides::of`. Only the
/// `legal` ones are searched, and the others are minus infinity.
pub fn expectations(network: &Network, board: Packed, legal: [bool; 4], budget: u64) -> [f32; 4] {
    let cache = vec![Remembered::default(); (budget as usize / 8).next_power_of_two()];
    let mut search = Search { network, slides: Slides::get(), cache, boards_valued: 0 };
    let moves = search.slides.of(board);
    let mut values = [f32::NEG_INFINITY; 4];
    let mut in_the_running = legal;
    for depth in 0..=MAX_DEPTH {
        for (index, (slid, points)) in moves.into_iter().enumerate() {
            if in_the_running[index] {
                values[index] = points + search.expected(slid, depth);
            }
        }
        // A shallow look can miss a danger, so the first rounds drop fewer moves.
        let margin = HOPELESS * [f32::INFINITY, 10.0, 3.0].get(depth as usize).unwrap_or(&1.0);
        let least = values.into_iter().fold(0.0, f32::max) - margin;
        in_the_running = std::array::from_fn(|index| legal[index] && values[index] >= least);
        let is_decided = in_the_running.iter().filter(|&&running| running).count() < 2;
        if is_decided || search.boards_valued * GROWTH > budget {
            break;
        }
    }
    values
}

impl Search<'_> {
    /// The mean, over every new tile, of the best move that follows it.
    fn expected(&mut self, slid: Packed, depth: u32) -> f32 {
        let empty = slid.empty_cells();
        if depth == 0 || empty == 0 {
            self.boards_valued += 1;
            return self.network.value(slid);
        }
        let place =
            (slid.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.cache.len() - 1);
        let known = self.cache[place];
        if known.slid == slid && known.depth >= depth {
            return known.value;
        }
        let (mut sum, mut cells) = (0.0, empty);
        while cells != 0 {
            let two = cells & cells.wrapping_neg();
            cells ^= two;
            // A 4 is rare enough to get a shallower look.
            sum += 0.9 * self.best(Packed(slid.0 | two), depth - 1);
            sum += 0.1 * self.best(Packed(slid.0 | two << 1), depth.saturating_sub(2));
        }
        let value = sum / empty.count_ones() as f32;
        self.cache[place] = Remembered { slid, value, depth };
        value
    }

    /// Nothing, if the board is stuck.
    fn best(&mut self, board: Packed, depth: u32) -> f32 {
        let moves = self.slides.of(board);
        let mut glances = [f32::NEG_INFINITY; 4];
        for (glance, (slid, points)) in glances.iter_mut().zip(moves) {
            if slid != board {
                self.boards_valued += 1;
                *glance = points + self.network.value(slid);
            }
        }
        if depth == 0 {
            return glances.into_iter().fold(0.0, f32::max);
        }
        let mut best: f32 = 0.0;
        while let Some(index) = (0..4).max_by(|&a, &b| glances[a].total_cmp(&glances[b]))
            && glances[index] >= best - HOPELESS
        {
            best = best.max(moves[index].1 + self.expected(moves[index].0, depth));
            glances[index] = f32::NEG_INFINITY;
        }
        best
    }
}
