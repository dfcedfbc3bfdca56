//! Learns the weights by playing: TD(λ) on afterstates, with temporal coherence learning.

use super::bitboard::{Bitboard, SlideTable};
use super::n_tuples::{self, FAMILIES, LAST_CELL, PATTERNS, PER_BOARD};
use super::network::{self, MAX_FILE_BYTES};
use crate::engine_kit::memory::{ask_for_huge_pages, prefetch};
use crate::model::{Seed, SeededRng};

/// For this many moves, each family of patterns shares one weight. That learns sooner, and leaves a
/// fair value for the patterns that are rarely met.
const COARSE_MOVES: u64 = 100_000_000;
/// After this many moves, the rate drops to `LATE_RATE`, so that the noise in the weights dies down.
const FULL_RATE_MOVES: u64 = 1_500_000_000;
const LATE_RATE: f32 = 0.25;
/// A lost game is restarted from halfway up to this many times, to practise the hard parts.
const RESTARTS: usize = 8;
const SHORTEST_RESTART: usize = 10;
/// The λ of TD(λ): how much of a board's target comes from later in the game than the next move.
const LAMBDA: f32 = 0.5;

pub struct Trainer {
    weights: Vec<f32>,
    /// For temporal coherence, each weight's sum of errors and sum of absolute errors. A weight
    /// learns quickly while its errors agree in sign, and slowly once they cancel out.
    errors: Vec<[f32; 2]>,
    pub moves: u64,
    ignored: u32,
    rate: f32,
    seed: Seed,
    rng: SeededRng,
}

impl Trainer {
    pub fn new(seed: Seed) -> Self {
        let (weights, errors) = (vec![0.0; PATTERNS], vec![[0.0; 2]; PATTERNS]);
        ask_for_huge_pages(&weights);
        ask_for_huge_pages(&errors);
        Self {
            weights,
            errors,
            moves: 0,
            ignored: LAST_CELL,
            rate: 1.0,
            seed,
            rng: seed.engine_rng(u64::MAX),
        }
    }

    /// Plays and learns from one game and its restarts. Returns the points of the first try.
    pub fn practise(&mut self) -> f32 {
        if self.moves >= COARSE_MOVES {
            self.refine();
        }
        if self.moves >= FULL_RATE_MOVES && self.rate != LATE_RATE {
            (self.rate, self.rng) = (LATE_RATE, self.seed.engine_rng(u64::MAX - 1));
        }
        let (mut game, mut first_points) = (Vec::new(), None);
        for _ in 0..=RESTARTS {
            let kept = game.len();
            self.play_on(&mut game);
            self.learn(&game[kept.saturating_sub(1)..]);
            self.moves += (game.len() - kept) as u64;
            first_points.get_or_insert_with(|| game.iter().map(|&(_, points)| points).sum());
            if game.len() - kept < SHORTEST_RESTART {
                break;
            }
            game.truncate(kept.midpoint(game.len()));
        }
        first_points.unwrap_or_default()
    }

    pub fn weights_file(&self) -> Vec<u8> {
        network::pack(&self.weights, |slot| self.errors[slot][1], MAX_FILE_BYTES)
    }

    /// Gives each pattern a weight of its own, if it has none yet.
    fn refine(&mut self) {
        if std::mem::take(&mut self.ignored) != 0 {
            for family in (0..FAMILIES).map(n_tuples::family) {
                let shared = self.weights[family[0]];
                family.iter().for_each(|&slot| self.weights[slot] = shared);
                // The shared weight's record of errors shrinks to one use, so it hardly slows the
                // learning.
                let was_used = self.errors[family[0]][1] > 0.0;
                self.errors[family[0]] = [f32::from(was_used); 2];
            }
        }
    }

    /// Plays greedily until the game is lost. `game` lists each afterstate, with its slide's points.
    fn play_on(&mut self, game: &mut Vec<(Bitboard, f32)>) {
        let slides = SlideTable::get();
        loop {
            let afterstate = match game.last() {
                Some(&(afterstate, _)) => afterstate,
                None => Bitboard::default().with_random_tile(&mut self.rng),
            };
            let board = afterstate.with_random_tile(&mut self.rng);
            let moves = slides.of(board).map(|(afterstate, points)| {
                let slots = n_tuples::slots(afterstate, self.ignored);
                if afterstate != board {
                    slots.iter().for_each(|&slot| {
                        prefetch(&self.weights[..PATTERNS][slot as usize % PATTERNS])
                    });
                }
                (afterstate, points, slots)
            });
            let valued = moves.iter().filter(|(afterstate, ..)| *afterstate != board);
            let valued = valued.map(|(afterstate, points, slots)| {
                (points + self.value(slots), (*afterstate, *points))
            });
            match valued.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, best)) => game.push(best),
                None => return,
            }
        }
    }

    /// Updates the weights from the end of the game back, so that each target is already corrected.
    fn learn(&mut self, game: &[(Bitboard, f32)]) {
        let (ignored, mut target) = (self.ignored, 0.0);
        let mut turns = game
            .iter()
            .rev()
            .map(|&(afterstate, points)| (n_tuples::slots(afterstate, ignored), points))
            .peekable();
        while let Some((slots, points)) = turns.next() {
            for &slot in turns.peek().map_or(&slots, |(next, _)| next) {
                prefetch(&self.errors[..PATTERNS][slot as usize % PATTERNS]);
                prefetch(&self.weights[..PATTERNS][slot as usize % PATTERNS]);
            }
            let mut value = self.value(&slots);
            let error = target - value;
            let (weights, errors) = (&mut self.weights[..PATTERNS], &mut self.errors[..PATTERNS]);
            for slot in slots.map(|slot| slot as usize % PATTERNS) {
                let [sum, absolute_sum] = errors[slot];
                let step = self.rate * error / PER_BOARD as f32 * (sum.abs() + 1e-3)
                    / (absolute_sum + 1e-3);
                weights[slot] += step;
                value += step;
                errors[slot] = [sum + error, absolute_sum + error.abs()];
            }
            target = points + LAMBDA * target + (1.0 - LAMBDA) * value;
        }
    }

    #[inline(always)]
    fn value(&self, slots: &[u32; PER_BOARD]) -> f32 {
        let (weights, mut sums) = (&self.weights[..PATTERNS], [0.0; 4]);
        for (index, &slot) in slots.iter().enumerate() {
            sums[index % 4] += weights[slot as usize % PATTERNS];
        }
        sums.iter().sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn practice_improves_play() {
        let mut trainer = Trainer::new(Seed(1));
        let mut points = |games| (0..games).map(|_| trainer.practise()).sum::<f32>() / games as f32;
        let (early, _, late) = (points(20), points(300), points(50));
        assert!(late > 3.0 * early, "{early} {late}");
    }
}
